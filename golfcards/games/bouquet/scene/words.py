"""What Bouquet's scene says: whose turn it is, what they can do, and what the others did."""

from collections.abc import Sequence
from itertools import groupby

from golfcards.core.cards import Card, label, labels
from golfcards.core.text import sentence
from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split
from golfcards.games.bouquet.rules.view import Event, View
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.table.scene import Shown

_LINKS = "Cards link by one colour or next ranks, with the higher card above."


def last_turn(view: View, seat: int) -> list[Event]:
    turns = [
        list(events) for mover, events in groupby(view.history, lambda event: event.seat) if mover == seat
    ]
    # A player who is the last with cards takes turn after turn.
    return [event for event in (turns[-1] if turns else []) if not isinstance(event.move, Drop)][-2:]


def _told(event: Event) -> list[str]:
    parts = []
    match event.move:
        case Place(card):
            parts.append(f"placed {label(card)}")
        case Plant(card):
            parts.append(f"planted {label(card)}")
        case Split(cards):
            parts.append(f"cut off {labels(cards[:2])} …" if len(cards) > 2 else f"cut off {labels(cards)}")
        case Join(card, _, onto):
            parts.append(f"joined {label(card)} to {label(onto)}")
    return [*parts, f"picked {labels(event.flowers)}"] if event.flowers else parts


def retell(events: Sequence[Event]) -> str:
    match events:
        case [Event(move=Place(first), flowers=()), Event(move=Place(second), flowers=())]:
            return f"Placed {label(first)} and {label(second)}"
    return sentence(", ".join(part for event in events for part in _told(event)))


def prompt(
    shown: Shown[View], chances: Chances, in_hand: Card | None, selected: Sequence[Card]
) -> tuple[str, str]:
    """The main line, and a quieter one beneath it."""
    view, seat = shown.view, shown.view.seat_to_move
    if seat is None:
        return "The hands are empty, and the bouquets are scored.", ""
    turn = f"{shown.names.whose(seat)} turn"
    if not shown.acting:
        return f"{turn}…", ""
    if view.must_drop:
        return (
            f"{turn}: a bouquet holds five, so drop a card.",
            "Under each card is the score that you would have without it.",
        )
    if in_hand and chances.may_plant:
        return f"{turn}: plant the {label(in_hand)} anywhere in the garden.", ""
    if in_hand:
        blooms = any(landing.flowers for landing in chances.places[in_hand])
        return (
            f"{turn}: put the {label(in_hand)} on a gold place.",
            "A place with a blossom closes a flower." if blooms else "Esc puts it back.",
        )
    if len(selected) > 1:
        return f"{turn}: split off {labels(selected)}, or choose more cards.", "Esc lets them go."
    if selected:
        joins = any(selected[0] in tree.spots and landings for tree, landings in chances.joins.items())
        return (
            f"{turn}: join this tree at a gold place." if joins else f"{turn}: this tree fits onto no other.",
            "To split along a loop, choose each card of one part.",
        )
    place = "no card fits, so plant one" if chances.may_plant else "place a card from your hand"
    if not chances.may_rearrange:
        return f"{turn}: {place}.", _LINKS
    others = [
        ("cut at a gold knot", any(tree.links() for tree in view.trees)),
        ("join two trees", chances.joinable),
    ]
    extra = "".join(f", or {words}" for words, possible in others if possible)
    if chances.buds:
        tip = "A pink bud has three leaves: the fourth makes it a flower."
    else:
        tip = "A tree with gold arrows can be dragged onto another." if chances.joinable else _LINKS
    return f"{turn}: {place}{extra}.", tip
