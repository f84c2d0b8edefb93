"""The window, sound, the clipboard and file dialogs: everything that differs between systems."""
