"""Larger text on any screen that is not a table.

The screen is laid out as usual, but enlarged, onto a `Recorder`. `reading_order` finds the panels, rows and
columns in what was drawn, `flow` fits them to the window's width, and a `Scroller` shows the result.
"""
