"""Draws the cards, the icon and the garden's ornaments. Run `python -m tools.art` to write them."""
