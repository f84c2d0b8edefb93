"""Plays by touch: with made-up finger events, or on a real X server's touchscreen."""
