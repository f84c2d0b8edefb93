"""Checks the prices of Bouquet's coach against paired play-outs, move by move."""
