"""Turns keys into commands, and moves the focus."""
