"""What the chain games' ladders share."""

from random import Random

from golfcards.core.cards import Cards
from golfcards.games.chain.rules import Draw, Move, Play, View


def before_chain(view: View) -> Cards:
    """The waste as it was when the chain in hand began."""
    return view.pile[: len(view.pile) - view.chain]


def novices_move(view: View, rng: Random, overlooked: float) -> Move:
    """Any card that fits, of those that it notices. With no stock left it looks until it finds one."""
    noticed = [card for card in view.playable if not view.stock or rng.random() >= overlooked]
    return Play(rng.choice(noticed)) if noticed else Draw()
