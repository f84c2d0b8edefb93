"""The player's record, computed from the history."""
