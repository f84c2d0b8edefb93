"""Bouquet's board: the garden, the tray of the player at the screen, and the other two players."""
