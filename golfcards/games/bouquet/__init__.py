"""Bouquet: cards grow into trees, and whoever closes a flower picks it."""
