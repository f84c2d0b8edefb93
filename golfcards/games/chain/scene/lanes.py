"""The race beside the stock: a lane for the player and one for the opponent, along which their faces run."""

from typing import NamedTuple, TypeVar

from pygame import Rect

from golfcards.core.messages import Counted, Text, Wording, Words
from golfcards.core.race import Race
from golfcards.core.text import number
from golfcards.games.chain.race import Split, draws_made, latest_split
from golfcards.games.chain.rules import View
from golfcards.table.faces import portrait
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.scene import Shown

V = TypeVar("V", bound=View)

SHORTEST, TALLEST = 62, 94  # units
_CAPTION, _NAME, _FIGURE, _TRACK = 14, 58, 32, 5  # units
_LANE_POINTS = 100  # that fill a lane, until somebody has more


class _Lane(NamedTuple):
    name: Words
    figure: int | None  # None while nothing is known
    share: float = 0  # of the lane that has been run
    is_current: bool = True


def lay_race(canvas: Canvas, shown: Shown[V], race: Race[V], room: Rect) -> Rect:
    """Draws both lanes and a line that says what they compare. Returns the place of the opponent's face."""
    px, (own, theirs, caption) = canvas.painter.px, _standing(shown, race)
    seats = shown.seats[0], race.opponent
    canvas.box(room, theme.WELL, 7)
    inner = room.inflate(-px(12), -px(4))
    height = (inner.height - px(_CAPTION)) // 2
    for seat, lane in enumerate((own, theirs)):
        middle, ink = inner.top + height * (seat + 0.5), theme.IVORY if lane.is_current else theme.MIST
        canvas.text(lane.name, theme.SMALL, ink, width=px(_NAME), midleft=(inner.left, middle))
        figure = "?" if lane.figure is None else number(lane.figure)
        canvas.text(figure, theme.BODY, ink, lane.is_current, px(_FIGURE), midright=(inner.right, middle))
        track = Rect(inner.left + px(_NAME) + height // 2, middle - px(_TRACK) / 2, 0, px(_TRACK))
        track.width = inner.right - px(_FIGURE) - height // 2 - track.left
        run = round(track.width * min(max(lane.share, 0), 1))
        canvas.box(track, theme.SHADE, _TRACK / 2)
        if run > track.height:
            canvas.box(Rect(track.topleft, (run, track.height)), theme.seat_colour(seat), _TRACK / 2)
        picture = portrait(canvas.painter, seats, seat, height)
        face = canvas.put(picture, center=(track.left + run, middle))
    foot = inner.left, inner.bottom - px(_CAPTION / 2)
    canvas.text(caption, theme.SMALL - 1, theme.MIST, width=inner.width, midleft=foot)
    return face


def _standing(shown: Shown[V], race: Race[V]) -> tuple[_Lane, _Lane, Wording]:
    view, split = shown.view, latest_split(race)
    own, theirs, is_current = _figure(view), _figure(split.theirs) if split else None, True
    caption: Wording
    if view.seat_to_move is None and shown.scorecard:
        own, theirs = (row.scores[view.hole] for row in shown.scorecard.rows[:2])
        caption = Text("The hole’s scores")
    elif split and split.draws == draws_made(view):
        caption = _level_caption(view)
    else:
        caption, is_current = _earlier_caption(split) if split else Text("Not in sight yet"), False

    def share(figure: int) -> float:
        if view.points is None:
            return 1 - figure / race.own[0].cards_left
        return figure / max(own, theirs or 0, _LANE_POINTS)

    opponents = _Lane(race.opponent.name, theirs, 0 if theirs is None else share(theirs), is_current)
    return _Lane(Text("You"), own, share(own)), opponents, caption


def _figure(view: View) -> int:
    return view.cards_left if view.points is None else view.points


def _level_caption(view: View) -> Wording:
    draws = draws_made(view)
    if view.points is not None:
        after = Counted("Points after {count} draw", "Points after {count} draws", draws)
        return after if draws else Text("Points before a draw")
    after = Counted("Cards left after {count} draw", "Cards left after {count} draws", draws)
    return after if draws else Text("Cards left before a draw")


def _earlier_caption(split: Split) -> Wording:
    own = number(_figure(split.own))
    if not split.draws:
        # Translators: under the opponent's figure, which is an old one. {own} is the player's at that time.
        return Text("Before a draw (you had {own})", own=own)
    return Counted(
        "After {count} draw (you had {own})", "After {count} draws (you had {own})", split.draws, own=own
    )
