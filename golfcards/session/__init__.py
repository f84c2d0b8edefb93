"""A match as people play it: who sits where, what is on show, undo. No files and no pygame."""
