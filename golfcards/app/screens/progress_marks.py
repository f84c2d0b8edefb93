"""The marks of a player's progress that both Home and a game's page show."""

from pygame import Rect

from golfcards.app.screens.lobby import Lobby
from golfcards.core.club import MEMBERS
from golfcards.core.messages import Counted, Text, Words
from golfcards.core.phrases import dotted
from golfcards.progress import dailies
from golfcards.progress.tour import TourRecord
from golfcards.session.session import is_under_way
from golfcards.storage.slots import DAILY_SLOTS
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas


def lay_haul(canvas: Canvas, tour: TourRecord, rect: Rect, colour: theme.Colour) -> None:
    """Draws the trophies and the stars that have been won in a Tour, side by side."""
    trophies = Text("{won} of {total}", won=tour.trophies, total=len(MEMBERS))
    canvas.text(trophies, theme.BODY - 1, colour, True, rect.width * 0.6, midleft=rect.midleft)
    canvas.text(f"★ {tour.total_stars}", theme.BODY - 1, colour, True, midright=rect.midright)


def daily_state(lobby: Lobby, name: str) -> Words:
    """How it stands with the named game's daily, and the streak if there is one."""
    played, begun = lobby.standing.dailies.get(name, set()), lobby.store.saves.matches.get(DAILY_SLOTS[name])
    if begun and is_under_way(begun):
        return Text("Finish the daily")
    state = Text("Daily ✓") if lobby.today.isoformat() in played else Text("Today’s daily")
    streak = dailies.streak(played, lobby.today)
    return dotted(state, Counted("{count} day", "{count} days", streak) if streak > 1 else None)
