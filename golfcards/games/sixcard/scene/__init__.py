"""Six-card Golf's table."""

from golfcards.games.sixcard.scene.scene import SixcardScene

SCENE = SixcardScene
