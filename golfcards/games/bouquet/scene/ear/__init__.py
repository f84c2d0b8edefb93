"""Bouquet's table by ear. All of it is worked out from the view on screen, so it can tell no secret."""
