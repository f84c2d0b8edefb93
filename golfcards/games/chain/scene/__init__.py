"""The code that draws the table and handles its input, shared by the chain games."""

from golfcards.games.chain.scene.scene import ChainScene

__all__ = ["ChainScene"]
