"""Draws Six-card Golf's table, and turns the player's clicks and keys into moves."""

from golfcards.games.sixcard.scene.scene import SixcardScene

SCENE = SixcardScene
