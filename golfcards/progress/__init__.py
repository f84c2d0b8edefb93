"""Decides what each match counts for, and computes the player's record from the history."""
