"""Runs a match as people play it: who sits where, which cards they may see, and undo.

This package uses neither files nor pygame.
"""
