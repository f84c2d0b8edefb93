"""The reasons that a Six-card hint can give for its move, one module for each kind of move.

A field named `rank` holds a card's rank as a number.
"""
