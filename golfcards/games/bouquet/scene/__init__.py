"""Bouquet's screen: the garden where the trees lie, the viewing player's cards, and the two opponents."""

from golfcards.games.bouquet.scene.scene import BouquetScene

SCENE = BouquetScene
