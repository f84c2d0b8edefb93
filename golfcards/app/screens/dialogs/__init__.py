"""Dialogs: a sheet of paper over the screen beneath."""
