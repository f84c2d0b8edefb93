"""Bouquet's table: the garden, the tray of the player at the screen, and the other two players."""

from golfcards.games.bouquet.scene.scene import BouquetScene

SCENE = BouquetScene
