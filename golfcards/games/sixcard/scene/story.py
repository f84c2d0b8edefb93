"""What can be read from the public moves of a Six-card hole: which card went where, and how to say it."""

from collections.abc import Hashable
from dataclasses import dataclass

from golfcards.core.cards import label
from golfcards.core.text import number, plural
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Swap, Take
from golfcards.games.sixcard.rules.view import TURN_LIMIT, View
from golfcards.table.scene import Shown

_WARNING_TURNS = 5
_COUNTS = {1: "one", 2: "two", 3: "three"}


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
    grids: list[list[Hashable]] = [
        [(seat, slot) for slot in view.options.shape.slots] for seat in range(players)
    ]
    story = Story(grids, ["first"], [""] * players, [None] * players)
    source: Draw | Take | None = None  # of the card in this turn; None during the opening
    for at, event in enumerate(view.history):
        seat, card = event.seat, label(event.card) if event.card else ""
        match event.move:
            case Draw():
                story.held, source = at, event.move
                story.captions[seat], story.changed[seat] = "Drew a card", None
            case Take():
                story.held, source = story.pile.pop(), event.move
                story.captions[seat], story.changed[seat] = f"Took {card}", None
            case Swap(slot) if event.replaced:
                story.pile.append(grids[seat][slot])
                grids[seat][slot], story.held = story.held, None
                got = f"{'Drew' if source == Draw() else 'Took'} {'a card' if event.secret else card}"
                story.captions[seat], story.changed[seat] = f"{got}, threw {label(event.replaced)}", slot
            case Knock():
                story.captions[seat], story.changed[seat] = "Knocked", None
            case Discard():
                story.pile.append(story.held)
                story.held = None
                story.captions[seat] = f"Drew {card}, threw it" if source == Draw() else "Passed"
            case Flip(slot) if source:
                thrown = view.history[at - 1].card
                first = f"Threw {label(thrown)}" if thrown and source == Draw() else "Passed"
                story.captions[seat], story.changed[seat] = f"{first}, turned {card}", slot
        if event.reshuffled:
            story.pile = story.pile[-1:]
    return story


def prompt(shown: Shown[View], discard_lifted: bool) -> str:
    view, seat = shown.view, shown.view.seat_to_move
    if seat is None:
        return "The hole is over." if view.out is not None else f"Nobody went out in {TURN_LIMIT} turns."
    turn = f"{shown.names.whose(seat)} {'turn' if view.out is None else 'last turn'}"
    if not shown.acting:
        return f"{turn}…"
    if view.phase == "opening" and view.options.opening == "column":
        return f"{turn}: choose one of your columns to turn up."
    if view.phase == "opening":
        owed = view.options.shape.rows - view.sight[seat].count("face up")
        if owed < view.options.shape.rows:
            return f"{turn}: turn up {_COUNTS[owed]} more."
        return f"{turn}: turn up any {_COUNTS[owed]} of your cards."
    if view.phase == "flip":
        return f"{turn}: now turn up one of your face-down cards."
    if view.held:
        ending = ", or discard it" if view.may_discard else ""
        return f"{turn}: swap the {label(view.held)} with one of your cards{ending}."
    if discard_lifted and view.discard:
        return f"{turn}: swap the {label(view.discard)} with one of your cards, or put it back."
    other = f", or take the {label(view.discard)}" if view.may_take and view.discard else ""
    knock = "" if view.refusal(Knock()) else ", or knock"
    return f"{turn}: draw from the stock{other}{knock}."


def news(shown: Shown[View]) -> str:
    """The quieter line beneath the prompt."""
    view, options = shown.view, shown.view.options
    if view.seat_to_move is None:
        return ""
    if view.out is not None:
        did = "knocked" if any(event.move == Knock() for event in view.history) else "went out"
        so = "" if options.peeking else "all cards are up and "
        return f"{shown.names.name(view.out)} {did}, so {so}the others get one more turn."
    turns_left = TURN_LIMIT - view.turns // options.players
    if turns_left <= _WARNING_TURNS:
        return f"If nobody goes out, the hole ends in {plural(turns_left, 'turn')}."
    if any(event.reshuffled for event in view.history[-2 * options.players :]):
        return "The discards were shuffled into a new stock."
    if not shown.acting:
        return ""
    if options.peeking and all(event.seat != view.seat for event in view.history):
        return "You have looked at your bottom row. Every card stays face down until the scoring."
    match = "A pair" if options.shape.rows == 2 else "Three of a rank"
    joker = f", a joker {number(options.joker_points)}" if options.jokers else ""
    aim = (
        f"The lowest total wins once somebody has {options.target}."
        if options.target
        else "The lowest total wins."
    )
    return f"{aim} {match} in a column scores 0, a King 0{joker}."
