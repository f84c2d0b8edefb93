"""What the chain games' tables share."""

from golfcards.games.chain.scene.scene import ChainScene

__all__ = ["ChainScene"]
