"""What Bouquet's board says: whose turn it is, what they can do, and what the others did."""

from collections.abc import Sequence
from itertools import groupby

from golfcards.core.cards import Card, label, labels
from golfcards.games.bouquet.rules import Event, View
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.table.scene import Shown

_LINKS = "Cards link by one colour or next ranks, with the higher card above."
_VERBS = {"place": "placed", "plant": "planted", "split": "cut off", "join": "joined"}


def last_turn(view: View, seat: int) -> list[Event]:
    turns = [
        list(events) for mover, events in groupby(view.history, lambda event: event.seat) if mover == seat
    ]
    # A player who is the last with cards takes turn after turn.
    return [event for event in (turns[-1] if turns else []) if not event.move.startswith("drop")][-2:]


def retell(events: Sequence[Event]) -> str:
    parts = []
    for event in events:
        verb, *words = event.move.split()
        what = labels(words[:2]) + " …" * (len(words) > 2) if verb == "split" else label(words[0])
        parts.append(f"{_VERBS[verb]} {what}" + (f" to {label(words[2])}" if verb == "join" else ""))
        parts += [f"picked {labels(event.flowers)}"] * bool(event.flowers)
    if len(parts) == 2 and all(part.startswith("placed") for part in parts):
        parts = [f"{parts[0]} and{parts[1].removeprefix('placed')}"]
    sentence = ", ".join(parts)
    return sentence[:1].upper() + sentence[1:]


def prompt(
    shown: Shown[View], chances: Chances, in_hand: Card | None, selected: Sequence[Card]
) -> tuple[str, str]:
    """The main line, and a quieter one beneath it."""
    view, seat = shown.view, shown.view.seat_to_move
    if seat is None:
        return "The hands are empty, and the bouquets are scored.", ""
    turn = f"{shown.whose(seat)} turn"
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
