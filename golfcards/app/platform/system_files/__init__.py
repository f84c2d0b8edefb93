"""Shows the operating system's own dialog for opening or saving a file.

The dialog always runs in a separate process, so that the game's window does not freeze meanwhile.
"""
