"""Colours, text, shapes and card pictures. Nothing here knows a game."""
