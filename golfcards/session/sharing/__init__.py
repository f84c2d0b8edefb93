"""Sharing a match with a friend, as a short code in a message for a chat."""
