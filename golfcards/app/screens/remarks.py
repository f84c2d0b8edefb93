"""The coach's words and signs, the same wherever it speaks."""

from collections.abc import Mapping

from golfcards.core.coaching import NEXT_PLAYER, Assessment, Grade, Scale
from golfcards.core.game import Game
from golfcards.core.messages import Words
from golfcards.core.names import Names
from golfcards.core.text import listing, plural
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas, Point

NAMES = {Grade.BLUNDER: "blunder", Grade.MISTAKE: "mistake", Grade.SLIP: "slip", Grade.FIND: "good find"}
# As in a chess book, so that no grade is told by its colour alone.
_SIGNS = {
    Grade.BLUNDER: ("??", theme.RED, theme.IVORY),
    Grade.MISTAKE: ("?", "#f59a52", theme.INK),
    Grade.SLIP: ("?!", theme.BAND, theme.INK),
    Grade.FIND: ("!", theme.GAIN, theme.INK),
}


def sign(canvas: Canvas, grade: Grade, size: float = theme.SMALL, **anchor: Point) -> None:
    words, fill, colour = _SIGNS[grade]
    canvas.pill(words, fill, colour, size, **anchor)


def headline(assessment: Assessment, scale: Scale) -> str:
    if assessment.grade == Grade.FIND:
        return f"Good find: it saved {scale.amount(assessment.other_loss)}"
    return f"{NAMES[assessment.grade].capitalize()}: it cost {scale.amount(assessment.loss)}"


def whose(game: Game, seat: int) -> str:
    seats = game.details.seats
    return Names(seats).whose(seat) if sum(each.is_person for each in seats) > 1 else "Your"


def comparison(assessment: Assessment, game: Game, seat: int) -> str:
    other = "The obvious move" if assessment.grade == Grade.FIND else "Better"
    return f"{whose(game, seat)} move: {assessment.made}. {other}: {assessment.other_words}."


def reason(assessment: Assessment, game: Game, seat: int) -> Words:
    """Why the other decision is better or worse, with the next player named."""
    names, following = Names(game.details.seats), (seat + 1) % game.options.seats
    if isinstance(assessment.reason, str):  # TRANSITION
        return assessment.reason.replace(str(NEXT_PLAYER), str(names.name(following)))
    return assessment.reason.replacing(NEXT_PLAYER, names.name(following)) if assessment.reason else ""


def tally(counts: Mapping[Grade, int]) -> str:
    return listing([plural(counts[grade], name) for grade, name in NAMES.items() if counts.get(grade)])


def plays_like(handicap: float, scale: Scale) -> str:
    return f"Handicap {handicap:.1f}: you play like level {scale.level_for(handicap)}"
