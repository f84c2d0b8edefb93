"""What the chain games' ladders share."""

from random import Random

from golfcards.core.cards import Cards
from golfcards.core.ladder import Mix, ladder
from golfcards.core.spec import Policy
from golfcards.games.chain.rules import Draw, Move, Play, View


def chain_ladder(
    novice: Policy, easy: Policy, medium: Policy, counter: Policy, hard: Policy
) -> dict[str, Policy]:
    """`counter` is how levels 6 and 7 play the chains for which they count the cards."""
    return ladder(
        novice,
        easy,
        Mix(easy, medium, 1 / 3, _before_chain),
        Mix(easy, medium, 2 / 3, _before_chain),
        medium,
        Mix(medium, counter, 1 / 3, _before_chain),
        Mix(medium, counter, 2 / 3, _before_chain),
        hard,
    )


def _before_chain(view: View) -> Cards:
    """The waste as it was when the chain in hand began."""
    return view.pile[: len(view.pile) - view.chain]


def novices_move(view: View, rng: Random, overlooked: float) -> Move:
    """Any card that fits, of those that it notices. With no stock left it looks until it finds one."""
    noticed = [card for card in view.playable if not view.stock or rng.random() >= overlooked]
    return Play(rng.choice(noticed)) if noticed else Draw()
