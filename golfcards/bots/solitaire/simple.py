"""The levels that follow rules of thumb."""

from random import Random

from golfcards.bots.solitaire.chains import longest
from golfcards.rules.solitaire import View


def baseline(view: View, rng: Random) -> str:
    """Always the longest chain."""
    chain = longest(view.columns, view.waste, view.options.rules)
    return f"play {chain[0]}" if chain else "draw"


def easy(view: View, rng: Random) -> str:
    return view.legal_moves()[0]
