"""Decides which matches count in a player's record, and computes their statistics from past matches."""
