"""One true line on what a move achieves. Each claim is worked out from the move itself."""

from golfcards.core.cards import Card, label, labels
from golfcards.games.bouquet.bots.bits import NAMES, cards_in
from golfcards.games.bouquet.bots.position import Position
from golfcards.games.bouquet.bots.rivals import unseen_cards
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.rules.moves import Drop, Move, Place, Plant
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.view import PLAYERS, View


def explain(view: View, move: Move) -> str:
    after = _after(view, move)
    old, new = Position.of(view), Position.of(after)
    points = score_of(new.bouquet)
    if isinstance(move, Drop) and move.card:
        return f"Drops {label(move.card)}: the rest score {points}{_next_pick(view, new)}"
    if flowers := after.history[-1].flowers:
        picked = labels(flowers) if len(flowers) <= 3 else f"{len(flowers)} flowers"
        if points > score_of(old.bouquet):
            return f"Picks {picked}: your bouquet goes from {score_of(old.bouquet)} to {points}"
        return f"Picks {picked}{_next_pick(view, new) or ', so that nobody else can'}"
    if isinstance(move, Plant):
        return f"No hand card fits anywhere, so {label(move.card)} starts a new tree"
    return (
        (_set_up(old, new) if after.seat_to_move == view.seat else None)
        or _tending(old, new)
        or _pruning(old, new)
        or (
            _spending(move.card, new)
            if isinstance(move, Place)
            else "Uses an action without spending a hand card"
        )
    )


def _after(view: View, move: Move) -> View:
    """The seat's view after its move. The others' cards play no part, so its own stand in for them."""
    order = tuple(card for tree in view.trees for card in tree.spots)
    hands, bouquets = (view.hand,) * PLAYERS, (view.bouquet,) * PLAYERS
    hole = Hole(
        view.options, hands, bouquets, view.trees, order, view.seat, view.opening, view.actions, view.placed
    )
    return hole.play(move).view(view.seat, view.hole, view.totals)


def _best_pick(position: Position, cards: int) -> tuple[str, int] | None:
    """The one of these cards that would raise the score most, and the score with it."""
    scores = {card: score_of(position.bouquet | 1 << card) for card in cards_in(cards)}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] <= score_of(position.bouquet):
        return None
    return label(NAMES[best]), scores[best]


def _leaves(position: Position) -> dict[int, int]:
    return {card: 4 - len(gaps) for tree in position.trees for card, gaps in tree.gaps.items()}


def _next_pick(view: View, new: Position) -> str:
    pick = _best_pick(new, new.table | new.hand) or _best_pick(new, unseen_cards(view))
    return f"; with {pick[0]} too, your bouquet would score {pick[1]}" if pick and new.hand else ""


def _flowers_in_reach(position: Position) -> set[int]:
    return {position.after(move).bouquet ^ position.bouquet for move in position.closers()}


def _set_up(old: Position, new: Position) -> str | None:
    opened = sorted(_flowers_in_reach(new) - _flowers_in_reach(old))
    if not opened:
        return None
    flowers = max(opened, key=lambda each: score_of(old.bouquet | each))
    points, first = score_of(old.bouquet | flowers), label(NAMES[cards_in(flowers)[0]])
    gain = f", for a score of {points}" if points > score_of(old.bouquet) else ""
    return f"Sets up a flower: your second action can pick {first}{gain}"


def _tending(old: Position, new: Position) -> str | None:
    before, now = _leaves(old), _leaves(new)
    if not new.hand:
        return None
    if pick := _best_pick(new, sum(1 << card for card in before if now[card] > before[card])):
        return f"Gives {pick[0]} a leaf: picking it would raise your score to {pick[1]}"
    if pick := _best_pick(new, new.table ^ old.table):
        return f"Puts out {pick[0]} as a bud: picking it would raise your score to {pick[1]}"
    return None


def _pruning(old: Position, new: Position) -> str | None:
    before, now = _leaves(old), _leaves(new)
    pruned = [card for card in before if now[card] < before[card] >= 2]
    if not pruned:
        return None
    bud = max(pruned, key=before.__getitem__)
    return (
        f"Cuts {label(NAMES[bud])} back from {before[bud]} leaves to {now[bud]}: it is further from blooming"
    )


def _spending(card: Card, new: Position) -> str:
    if not new.hand:
        return f"Places your last card, {label(card)}"
    safe = "" if new.ripe_buds else ", and leaves no bud with three leaves"
    return f"{label(card)} would not raise your score{safe or ', so you can spare it'}"
