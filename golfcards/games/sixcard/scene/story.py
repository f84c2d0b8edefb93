"""What can be read from the public moves of a Six-card hole: which card went where, and how to say it."""

from collections.abc import Hashable
from dataclasses import dataclass

from golfcards.core.cards import label
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Swap, Take
from golfcards.games.sixcard.rules.view import View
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
    story = Story(grids, ["first"], [""] * players, [None] * players)
    source: Draw | Take | None = None  # of the card in this turn; None during the opening
    for number, event in enumerate(view.history):
        seat, card = event.seat, label(event.card) if event.card else ""
        match event.move:
            case Draw():
                story.held, source = number, event.move
                story.captions[seat], story.changed[seat] = "Drew a card", None
            case Take():
                story.held, source = story.pile.pop(), event.move
                story.captions[seat], story.changed[seat] = f"Took {card}", None
            case Swap(slot) if event.replaced:
                story.pile.append(grids[seat][slot])
                grids[seat][slot], story.held = story.held, None
                verb = "Drew" if source == Draw() else "Took"
                story.captions[seat], story.changed[seat] = (
                    f"{verb} {card}, threw {label(event.replaced)}",
                    slot,
                )
            case Discard():
                story.pile.append(story.held)
                story.held = None
                story.captions[seat] = f"Drew {card}, threw it" if source == Draw() else "Passed"
            case Flip(slot) if source:
                thrown = view.history[number - 1].card
                first = f"Threw {label(thrown)}" if thrown and source == Draw() else "Passed"
                story.captions[seat], story.changed[seat] = f"{first}, turned {card}", slot
        if event.reshuffled:
            story.pile = story.pile[-1:]
    return story


def prompt(shown: Shown[View], discard_lifted: bool) -> str:
    view, seat = shown.view, shown.view.seat_to_move
    if seat is None:
        return "The hole is over."
    turn = f"{shown.names.whose(seat)} {'turn' if view.out is None else 'last turn'}"
    if not shown.acting:
        return f"{turn}…"
    if view.phase == "opening" and view.options.opening == "column":
        return f"{turn}: choose one of your columns to turn up."
    if view.phase == "opening":
        return f"{turn}: turn up {'one more card' if any(view.grids[seat]) else 'any two of your cards'}."
    if view.phase == "flip":
        return f"{turn}: now turn up one of your face-down cards."
    if view.held:
        ending = ", or discard it" if view.may_discard else ""
        return f"{turn}: swap the {label(view.held)} with one of your cards{ending}."
    if discard_lifted and view.discard:
        return f"{turn}: swap the {label(view.discard)} with one of your cards, or put it back."
    other = f", or take the {label(view.discard)}" if view.may_take and view.discard else ""
    return f"{turn}: draw from the stock{other}."
