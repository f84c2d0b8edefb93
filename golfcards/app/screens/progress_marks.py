"""The marks of a player's progress that both Home and a game's page show."""

from pygame import Rect

from golfcards.app.screens.lobby import Lobby
from golfcards.core.messages import Counted, Text, Words
from golfcards.core.phrases import dotted
from golfcards.core.placing import Placing
from golfcards.progress import dailies
from golfcards.progress.tour import TourRecord
from golfcards.session.session import is_under_way
from golfcards.storage.slots import DAILY_SLOTS
from golfcards.table.paint import courses, theme
from golfcards.table.paint.canvas import Canvas


def lay_haul(canvas: Canvas, tour: TourRecord, rect: Rect, colour: theme.Colour) -> None:
    """Draws the trophies and the stars that have been won in a Tour, side by side."""
    painter, gap = canvas.painter, canvas.painter.px(4)
    latest = courses.place_at(max(tour.trophies, 1)).trophy(won=tour.trophies > 0)
    figures = (
        (latest, f"{tour.trophies}/{len(courses.PLACES)}", 1),
        (courses.STAR, str(tour.total_stars), 0.75),
    )
    for half, (picture, figure, share) in enumerate(figures):
        place = rect.left + half * rect.width * 0.55, rect.centery
        icon = canvas.put(painter.icon(picture, rect.height * share), midleft=place)
        canvas.text(figure, theme.BODY, colour, True, midleft=(icon.right + gap, rect.centery))
    trophies = Counted("{count} trophy", "{count} trophies", tour.trophies)
    stars = Counted("{count} star", "{count} stars", tour.total_stars)
    canvas.read_as(lambda: [dotted(trophies, stars)], len(canvas.words) - len(figures))


def todays_place(lobby: Lobby, name: str) -> Placing | None:
    """Where the player came in today's daily of the named game, once that is known."""
    return lobby.standing.places.get(name, {}).get(lobby.today.isoformat())


def lay_medal(canvas: Canvas, placing: Placing | None, rect: Rect) -> int:
    """Draws the medal, if one was won, at the right end of `rect`. Returns the width that it takes."""
    if not (placing and placing.medal):
        return 0
    return canvas.put(canvas.painter.icon(placing.medal.picture, rect.height), midright=rect.midright).width


def daily_state(lobby: Lobby, name: str) -> Words:
    """How it stands with the named game's daily, and the streak if there is one."""
    played, begun = lobby.standing.dailies.get(name, set()), lobby.store.saves.matches.get(DAILY_SLOTS[name])
    if begun and is_under_way(begun):
        return Text("Finish the daily")
    state = Text("Daily ✓") if lobby.today.isoformat() in played else Text("Today’s daily")
    streak = dailies.streak(played, lobby.today)
    return dotted(state, Counted("{count} day", "{count} days", streak) if streak > 1 else None)
