"""Telling a friend: a match as a short code, in a few lines for a chat."""
