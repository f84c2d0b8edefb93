"""How the coach's grades are worded and marked, in the review, the verdict, puzzles and the tutor."""

from collections.abc import Mapping

from golfcards.core.coaching import NEXT_PLAYER, Assessment, Grade, Scale
from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.core.messages import Counted, Text, Wording, Words
from golfcards.core.names import Names
from golfcards.core.phrases import listing, sentences
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas, Point

# As in a chess book, so that no grade is told by its colour alone.
_SIGNS = {
    Grade.BLUNDER: ("??", theme.RED, theme.IVORY),
    Grade.MISTAKE: ("?", "#f59a52", theme.INK),
    Grade.SLIP: ("?!", theme.BAND, theme.INK),
    Grade.FIND: ("!", theme.GAIN, theme.INK),
}


def sign(canvas: Canvas, grade: Grade, size: float = theme.SMALL, **anchor: Point) -> None:
    """Draws a grade's badge, such as "??" on red."""
    marks, fill, colour = _SIGNS[grade]
    canvas.pill(marks, fill, colour, size, **anchor)


def headline(assessment: Assessment, scale: Scale) -> Text:
    """A decision's grade and what it cost or saved, with no full stop."""
    cost = scale.amount(assessment.loss)
    match assessment.grade:
        case Grade.FIND:
            return Text("Good find: it saved {amount}", amount=scale.amount(assessment.other_loss))
        case Grade.BLUNDER:
            return Text("Blunder: it cost {amount}", amount=cost)
        case Grade.MISTAKE:
            return Text("Mistake: it cost {amount}", amount=cost)
        case _:
            return Text("Slip: it cost {amount}", amount=cost)


def name_unless_you(game: Game, seat: int) -> Words | None:
    """The name that the coach calls a seat by. None if only one person played, since it then says "you"."""
    seats = game.details.seats
    return Names(seats).name(seat) if len(people_at(seats)) > 1 else None


def comparison(assessment: Assessment, game: Game, seat: int) -> Wording:
    """Two sentences: the move that was made, and the better one. For a good find, the obvious one."""
    made, other = assessment.made, assessment.other_words
    name = name_unless_you(game, seat)
    return sentences(
        Text("{name}’s move: {move}.", name=name, move=made)
        if name
        else Text("Your move: {move}.", move=made),
        Text("The obvious move: {move}.", move=other)
        if assessment.grade == Grade.FIND
        else Text("Better: {move}.", move=other),
    )


def reason(assessment: Assessment, game: Game, seat: int) -> Words:
    """Why the other decision is better or worse, with the next player named."""
    names, following = Names(game.details.seats), (seat + 1) % game.options.seats
    return assessment.reason.replacing(NEXT_PLAYER, names.name(following)) if assessment.reason else ""


def tally(counts: Mapping[Grade, int]) -> Wording:
    """How many decisions got each grade, as in "1 blunder and 2 slips". False if none got any."""
    blunders, mistakes, slips, finds = (
        counts.get(grade, 0) for grade in (Grade.BLUNDER, Grade.MISTAKE, Grade.SLIP, Grade.FIND)
    )
    amounts = (
        (blunders, Counted("{count} blunder", "{count} blunders", blunders)),
        (mistakes, Counted("{count} mistake", "{count} mistakes", mistakes)),
        (slips, Counted("{count} slip", "{count} slips", slips)),
        (finds, Counted("{count} good find", "{count} good finds", finds)),
    )
    return listing(words for count, words in amounts if count)


def plays_like(handicap: float, scale: Scale) -> Text:
    """A whole sentence that gives the handicap and the level of bot that it matches."""
    level = scale.level_for(handicap)
    return Text("Handicap {handicap:.1f}: you play like level {level}.", handicap=handicap, level=level)
