"""The sheet under a Tour's map, with the three events of the chosen course."""

from functools import partial

from pygame import Rect

from golfcards.app.screens.lobby import Lobby
from golfcards.app.screens.tour_map import course_state, course_title
from golfcards.core.messages import Text, Words
from golfcards.core.phrases import dotted
from golfcards.core.tour import MOST_STARS
from golfcards.progress.tour import TourRecord
from golfcards.session.tour import EVENTS_OF_A_COURSE, Event, Luck
from golfcards.table.paint import courses, theme
from golfcards.table.paint.canvas import Canvas

_INSET, _HEAD, _GAP, _FOOT = 12, 44, 8, 34  # units


def lay_course(page: Lobby, tour: TourRecord, level: int, coming: Event | None, rect: Rect) -> None:
    """Draws the sheet of this course, and adds a button for each event. `coming` is the one in gold."""
    canvas, px = page.canvas, page.px
    canvas.paper(rect)
    inner = rect.inflate(-px(2 * _INSET), 0)
    middle = rect.top + px(_HEAD / 2 + 1)
    title = course_title(level)
    written = canvas.text(
        title, theme.BODY + 3, theme.GREEN, True, inner.width / 2, midleft=(inner.left, middle)
    )
    room = inner.right - written.right - px(_GAP)
    canvas.text(
        course_state(tour, level), theme.BODY - 2, theme.PENCIL, width=room, midright=(inner.right, middle)
    )
    pitch = (inner.width + px(_GAP)) / EVENTS_OF_A_COURSE
    for at in range(EVENTS_OF_A_COURSE):
        event = Event(tour.game, level, at + 1)
        top = rect.top + px(_HEAD)
        place = Rect(inner.left + at * pitch, top, pitch - px(_GAP), rect.bottom - px(_INSET) - top)
        _lay_event(page, tour, event, event == coming, place)


def _title(event: Event) -> Words:
    return event.challenge.title if event.challenge else Text("Match with {name}", name=event.host.name)


def _aim(tour: TourRecord, event: Event) -> Words:
    if event.challenge:
        return event.challenge.goal.asks(1)
    if tour.is_won(event):
        return Text("The trophy is yours.")
    if event.dealt(Luck(1, 0)).spec.lowest_wins:
        return Text("The lowest total wins the trophy.")
    return Text("The highest total wins the trophy.")


def _what_opens(tour: TourRecord, event: Event) -> Words:
    if not tour.is_course_open(event.level):
        return Text("Opens with the course")
    return Text("Opens after both challenges") if event.is_match else Text("Opens after the first challenge")


def _lay_event(page: Lobby, tour: TourRecord, event: Event, is_next: bool, rect: Rect) -> None:
    px, is_open = page.px, is_next or tour.is_open(event)
    saved = page.store.saves.try_of(tour.game)
    call: Words = Text("Play again") if tour.is_won(event) or tour.tries_at(event) else Text("Play")
    if saved and saved.details.event == event.key:
        call = Text("Continue")
    elif not is_open:
        call = _what_opens(tour, event)
    name, style = dotted(_title(event), _aim(tour, event), call), "primary" if is_next else "paper"
    face = page.add_panel(
        ("event", event.number), name, rect, partial(page.go.tour.open, event), style, is_open
    )
    inner, ink = rect.inflate(-px(20), 0), theme.INK if is_open else theme.PENCIL
    face.text(_title(event), theme.BODY, ink, True, inner.width, midleft=(inner.left, rect.top + px(18)))
    foot = Rect(inner.left, rect.bottom - px(_FOOT + 4), inner.width, px(_FOOT))
    top = rect.top + px(32)
    face.paragraph(
        _aim(tour, event), inner.width, theme.BODY - 2, ink, foot.top - top, topleft=(inner.left, top)
    )
    left = _lay_prize(face, tour, event, foot, is_open)
    room = foot.right - left - px(4), foot.height
    if is_open:
        face.label(
            call, room, theme.BODY - 1, theme.INK if is_next else theme.GREEN, True, midright=foot.midright
        )
    else:
        face.label(call, room, theme.SMALL, ink, False, midleft=(left + px(4), foot.centery))


def _lay_prize(face: Canvas, tour: TourRecord, event: Event, foot: Rect, is_open: bool) -> int:
    """Draws the event's lock, or else its stars or trophy, won or not. Returns the x at which they end."""
    if not is_open:
        pictures, side = [courses.LOCK], 22
    elif event.is_match:
        pictures, side = [courses.place_at(event.level).trophy(tour.is_won(event))], _FOOT
    else:
        stars, side = tour.stars(event), 22
        pictures = [courses.STAR] * stars + [courses.EMPTY_STAR] * (MOST_STARS - stars)
        face.read_as(lambda: [Text("Stars: {stars} of {most}", stars=stars, most=MOST_STARS)])
    left = foot.left
    for picture in pictures:
        left = face.put(face.painter.icon(picture, face.painter.px(side)), midleft=(left, foot.centery)).right
    return left
