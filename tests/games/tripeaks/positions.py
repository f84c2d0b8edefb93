"""TriPeaks holes for the tests."""

from golfcards import bot
from golfcards.core.cards import PACK
from golfcards.games.chain.rules import Play, fitting
from golfcards.games.tripeaks import SPEC
from golfcards.games.tripeaks.options import Options
from golfcards.games.tripeaks.rules import PLACES, Hole

TABLES = [{"rules": rules, "peaks": peaks} for rules in ("wrap", "standard") for peaks in ("hidden", "open")]


def numbered(deal, **options):
    return SPEC.numbered_hole(Options(**options), deal)


def position(cards, waste, stock, **options):
    """`cards` maps places, from 1, to their cards. The rest of the pack lies under the waste."""
    used = {*cards.values(), waste, *stock.split()}
    return Hole(
        options=Options(**options),
        peaks=tuple(cards.get(place + 1) for place in range(len(PLACES))),
        pile=(*(card for card in PACK if card not in used), waste),
        stock=tuple(stock.split()),
    )


def played(hole, level):
    """Every position of the hole as that level plays it, the first and the last included."""
    holes = [hole]
    while holes[-1].seat_to_move is not None:
        holes.append(holes[-1].play(bot("tripeaks", level).decide(holes[-1].view())))
    return holes


def seen_chain(hole, seen):
    """The length of the longest chain of these cards, by the rules alone."""
    cards = [card for card in fitting(hole.free_cards, hole.waste, hole.options.rules) if card in seen]
    return max((1 + seen_chain(hole.play(Play(card)), seen) for card in cards), default=0)
