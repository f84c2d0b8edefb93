"""The dialogs, each of which is a sheet of paper over another screen."""
