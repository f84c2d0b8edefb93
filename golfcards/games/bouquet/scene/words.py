"""What Bouquet's table says: whose turn it is, what they can do, and what the others did."""

from collections.abc import Sequence

from golfcards.core.cards import Card, label, labels
from golfcards.games.bouquet.rules.moves import Join, Place, Plant, Split
from golfcards.games.bouquet.rules.view import PLAYERS, Event, View
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.games.bouquet.turns import Turn
from golfcards.games.bouquet.worth import gains
from golfcards.table.scene import Shown

_LINKS = "Cards link by one colour or next ranks, with the higher card above."
_MOST_NAMED = 2  # cards of one cut, or flowers of one pick


def _some(cards: Sequence[Card], noun: str) -> str:
    return labels(cards) if len(cards) <= _MOST_NAMED else f"{len(cards)} {noun}"


def _told(event: Event) -> str:
    told = ""
    match event.move:
        case Place(card, _, onto):
            told = f"Placed {label(card)}" if event.flowers else f"Placed {label(card)} at {label(onto)}"
        case Plant(card):
            told = f"Planted {label(card)}"
        case Split(cards) if len(event.links) == 1:
            told = "Cut {} from {}".format(*map(label, event.links[0]))
        case Split(cards):
            told = f"Cut off {_some(cards, 'cards')}"
        case Join(card, _, onto):
            told = f"Joined {label(card)}" if event.flowers else f"Joined {label(card)} to {label(onto)}"
    return f"{told}, picked {_some(event.flowers, 'flowers')}" if event.flowers else told


def retell(turn: Turn) -> list[str]:
    """A line for each action."""
    first = turn.events[0].move
    if turn.start == 0 and isinstance(first, Plant):
        return [f"First card: {label(first.card)}"]
    return list(map(_told, turn.actions))


def _first_card(shown: Shown[View]) -> str:
    """Said during the opening, since nobody chose that card."""
    first = shown.view.history[0] if 0 < len(shown.view.history) <= PLAYERS else None
    if not first or not isinstance(first.move, Plant):
        return ""
    whose, card = shown.names.whose(first.seat), label(first.move.card)
    if shown.names.is_you(first.seat):
        return f"{whose} top card, the {card}, was laid for you to start the garden."
    return f"{whose} top card, the {card}, started the garden."


def _tip(shown: Shown[View], chances: Chances) -> str:
    view = shown.view
    if chances.buds:
        return "A pink bud has three leaves: whoever adds the fourth picks it."
    if any(card in gains(view.bouquet) for tree in view.trees for card in tree.spots):
        return "Green shows the points that picking a card would add. Cover its four corners to pick it."
    return "A tree with gold arrows can be dragged onto another." if chances.joinable else _LINKS


def prompt(
    shown: Shown[View], chances: Chances, in_hand: Card | None, selected: Sequence[Card]
) -> tuple[str, str]:
    """The main line, and a quieter one beneath it."""
    view, seat = shown.view, shown.view.seat_to_move
    if seat is None:
        return "The hands are empty, and the bouquets are scored.", ""
    turn = f"{shown.names.whose(seat)} turn"
    if not shown.acting:
        return f"{turn}…", _first_card(shown)
    if view.must_drop:
        return (
            f"{turn}: a bouquet holds five, so drop a card.",
            "Under each card is what dropping it would cost.",
        )
    if in_hand and chances.may_plant:
        return f"{turn}: click the garden to plant the {label(in_hand)}.", "Esc puts it back."
    if in_hand:
        blooms = any(landing.flowers for landing in chances.places[in_hand])
        return (
            f"{turn}: put the {label(in_hand)} on a gold place.",
            "A place with a blossom closes a flower." if blooms else "Esc puts it back.",
        )
    if len(selected) > 1:
        return f"{turn}: cut off {labels(selected)}, or choose more cards.", "Esc lets them go."
    if selected:
        joins = any(selected[0] in tree.spots and landings for tree, landings in chances.joins.items())
        return (
            f"{turn}: join this tree at a gold place." if joins else f"{turn}: this tree can join no other.",
            "To cut through a loop, choose each card of one part." if chances.may_cut else "Esc lets it go.",
        )
    choices = ["no card fits, so plant one" if chances.may_plant else "place a card from your hand"]
    if chances.knots:
        choices.append("cut at a gold knot")
    if chances.joinable:
        choices.append("join two trees")
    return f"{turn}: {', or '.join(choices)}.", _first_card(shown) or _tip(shown, chances)
