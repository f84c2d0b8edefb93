"""One true line on what a TriPeaks move achieves."""

from golfcards.core.cards import ACE, KING, Card, a_rank, label, rank
from golfcards.games.chain.rules import Move, Play, followers
from golfcards.games.tripeaks.bots.chains import after, longest, uncovered_by
from golfcards.games.tripeaks.bots.position import COVERED_BY
from golfcards.games.tripeaks.rules import FACE_DOWN, View


def explain(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return f"Play {label(move.card)}: {_playing(view, move.card)}"
    return _drawing(view)


def _drawing(view: View) -> str:
    cards = view.playable
    if not cards:
        return f"Draw: nothing fits on {label(view.waste)}"
    for card in cards:
        for other in view.peaks:
            if other and other != FACE_DOWN and rank(other) in followers(rank(card), view.options.rules):
                return f"Draw, and keep {label(card)}: it can link up with {label(other)} later"
    return f"Draw, and keep {label(cards[0])} for a later chain"


def _playing(view: View, card: Card) -> str:
    length = 1 + len(longest(after(view.peaks, (card,)), card, view.options.rules))
    if length == view.cards_left:
        return (
            "it clears the table" if length == 1 else f"it starts a chain of {length} that clears the table"
        )
    effect = _effect(view, card)
    if length > 1:
        chain = f"starts a chain of {length}"
        return f"it {effect} and {chain}" if effect else f"it {chain}"
    if effect:
        return f"it {effect}"
    if view.options.rules != "wrap" and rank(card) in (ACE, KING):
        (only,) = followers(rank(card), view.options.rules)
        return f"{a_rank(rank(card))} fits only on {a_rank(only)}, so take the chance"
    return "it saves a stroke, and leaves one card less in the way"


def _effect(view: View, card: Card) -> str | None:
    """What taking this one card does to the peaks, if that shows at once."""
    if not COVERED_BY[view.peaks.index(card)]:
        return "finishes a peak"
    freed = uncovered_by(view.peaks, (card,))
    if FACE_DOWN in freed:
        return "turns up a card" if len(freed) == 1 else "turns up two cards"
    return f"uncovers {' and '.join(map(label, freed))}" if freed else None
