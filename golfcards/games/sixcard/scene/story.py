"""What can be read from the public moves of a Six-card hole: which card went where, and how to say it."""

from collections.abc import Hashable
from dataclasses import dataclass

from golfcards.core.cards import label
from golfcards.games.sixcard.rules import View
from golfcards.table.scene import Shown


@dataclass
class Story:
    """A face-down card has no name and two decks have twins, so a card is known by where it started."""

    grids: list[list[Hashable]]
    pile: list[Hashable]
    captions: list[str]  # each player's last turn
    changed: list[int | None]  # the slot that it changed
    held: Hashable = None


def story_of(view: View) -> Story:
    players = view.options.players
    grids: list[list[Hashable]] = [[(seat, slot) for slot in range(6)] for seat in range(players)]
    story, verb = Story(grids, ["first"], [""] * players, [None] * players), ""
    for number, event in enumerate(view.history):
        seat, card = event.seat, label(event.card) if event.card else ""
        match event.move.split():
            case ["draw"]:
                story.held, verb = number, "Drew"
                story.captions[seat], story.changed[seat] = "Drew a card", None
            case ["take"]:
                story.held, verb = story.pile.pop(), "Took"
                story.captions[seat], story.changed[seat] = f"Took {card}", None
            case ["swap", slot] if event.replaced:
                story.pile.append(grids[seat][int(slot) - 1])
                grids[seat][int(slot) - 1], story.held = story.held, None
                story.captions[seat] = f"{verb} {card}, threw {label(event.replaced)}"
                story.changed[seat] = int(slot) - 1
            case ["discard"]:
                story.pile.append(story.held)
                story.held, story.captions[seat] = (
                    None,
                    f"Drew {card}, threw it" if verb == "Drew" else "Passed",
                )
            case ["flip", slot] if verb:
                story.captions[seat] = (
                    f"{story.captions[seat].replace('Drew', 'Threw').split(',')[0]}, turned {card}"
                )
                story.changed[seat] = int(slot) - 1
        if event.reshuffled:
            story.pile = story.pile[-1:]
    return story


def prompt(shown: Shown[View], discard_lifted: bool) -> str:
    view, seat = shown.view, shown.view.seat_to_move
    if seat is None:
        return "The hole is over."
    turn = f"{shown.whose(seat)} {'turn' if view.out is None else 'last turn'}"
    if not shown.acting:
        return f"{turn}…"
    if view.phase == "opening" and view.options.opening == "column":
        return f"{turn}: choose one of your columns to turn up."
    if view.phase == "opening":
        return f"{turn}: turn up {'one more card' if any(view.grids[seat]) else 'any two of your cards'}."
    if view.phase == "flip":
        return f"{turn}: now turn up one of your face-down cards."
    if view.held:
        ending = ", or discard it" if "discard" in view.legal_moves() else ""
        return f"{turn}: swap the {label(view.held)} with one of your cards{ending}."
    if discard_lifted and view.discard:
        return f"{turn}: swap the {label(view.discard)} with one of your cards, or put it back."
    other = f", or take the {label(view.discard)}" if view.may_take and view.discard else ""
    return f"{turn}: draw from the stock{other}."
