"""The rules of Bouquet."""
