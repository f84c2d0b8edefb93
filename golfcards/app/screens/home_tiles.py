"""The tiles of the home screen: each game's picture and caption, and the buttons that start it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Rect

from golfcards.app.screen import Screen
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button
from golfcards.core.club import member_at
from golfcards.core.messages import Counted, Joined, Text, TextFor, Words
from golfcards.core.phrases import dotted
from golfcards.core.spec import GameSpec
from golfcards.progress import dailies
from golfcards.progress.climbing import next_level
from golfcards.progress.standing import Standing
from golfcards.session.session import is_under_way
from golfcards.storage.saves import Saves
from golfcards.storage.slots import DAILY_SLOTS
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect

_TOP, _BOTTOM = 138, 506  # units
_WIDEST_CARD = 74
_ROW = 38  # Once any match has been played, a tile gains one for its opponent, and gives one to its daily.
_NEW_MATCH, _LESSON = Text("New match"), Text("Lesson")


@dataclass(frozen=True)
class GameTile:
    """Lays out one game's tile on the home screen."""

    home: Screen
    at: Callable[[float, float, float, float], Rect]  # from Home's units to the window's pixels
    go: Routes
    spec: GameSpec
    saves: Saves
    standing: Standing
    today: date

    def lay(self, x: float, width: float, is_first_visit: bool) -> None:
        """Draws a game's tile on the home screen, and adds the tile's buttons.

        On the player's first visit, the buttons to challenge a bot and to play the daily round are left out.
        """
        canvas, px, left, inner = self.home.canvas, self.home.px, x + 10, width - 20
        extra = 0 if is_first_visit else _ROW
        bottom = _BOTTOM - extra
        canvas.paper(self.at(x, _TOP, width, bottom - _TOP))
        y = bottom - 180 - extra  # of the title
        self._lay_picture(self.at(x + 8, _TOP + 8, width - 16, y - _TOP - 26))
        place = self.at(left + 2, y, 0, 0).topleft
        canvas.text(self.spec.title, theme.HEADING, theme.GREEN, True, px(inner), midleft=place)
        box = self.at(left + 2, y + 15, inner - 2, 76 if is_first_visit else 70)
        canvas.paragraph(
            self._caption(), box.width, theme.BODY - 1, theme.PENCIL, box.height, topleft=box.topleft
        )
        if not is_first_visit:
            self._lay_challenge(self.at(left, bottom - 132, inner, 36))
        self._lay_play_buttons(left, bottom - 88, inner)
        if not is_first_visit:
            self._lay_daily(self.at(x, bottom + 8, width, 32))

    def _caption(self) -> Words:
        """The tile's caption: the player's handicap if they have one, or else the game's blurb."""
        spec = self.spec.under(self.home.stage.settings.setup(self.spec.name).options)
        handicap = self.standing.handicaps.get(spec.record_name)
        if handicap is None or not spec.scale:
            return self.spec.tile.blurb
        level = Text("You play like level {level}.", level=spec.scale.level_for(handicap))
        if spec.scale.is_off_the_ladder(handicap):
            level = Text("You play below level 1.")
        return Joined("\n", (Text("Handicap {handicap:.1f}", handicap=handicap), level))

    def _add_button(
        self,
        kind: str,
        label: Words,
        rect: Rect,
        act: Callable[[], object],
        style: str = "paper",
        icon: str = "",
    ) -> None:
        """Adds one of the tile's buttons. Its name includes the game's, since all tiles are alike."""
        key, purpose = (kind, self.spec.name), dotted(self.spec.title, label)
        self.home.controls.append(Button(key, label, rect, act, style, icon=icon, purpose=purpose))

    def _lay_play_buttons(self, left: float, y: float, width: float) -> None:
        go, name = self.go, self.spec.name
        set_up, style = partial(go.set_up, name), "chosen" if self.saves.matches else "primary"
        upper, lower = self.at(left, y, width, 38), self.at(left, y + 46, width, 30)
        if saved := self.saves.of_game(name):
            label = Text("Continue") if len(saved) == 1 else Text("Continue…")
            self._add_button("play", label, upper, partial(go.matches.resume, name), style)
            first, lower = self._shared_row(left, y + 46, width)
            self._add_button("new", _NEW_MATCH, first, set_up)
        else:
            self._add_button("play", TextFor("start a match", "Play"), upper, set_up, style)
        self._add_button("lesson", _LESSON, lower, partial(go.lessons.start, name))

    def _shared_row(self, left: float, y: float, width: float) -> tuple[Rect, Rect]:
        """The places of "New match" and "Lesson", side by side. Long labels reach into the tile's margins."""
        painter = self.home.stage.painter
        new, lesson = (
            painter.width_of(each, theme.BODY - 1, True) / painter.scale + 4 for each in (_NEW_MATCH, _LESSON)
        )
        share = width * 0.56
        if new > share or lesson > width - share - 6:
            left, width = left - 6, width + 12
            share = (width - 6) * new / (new + lesson)
        return self.at(left, y, share, 30), self.at(left + share + 6, y, width - share - 6, 30)

    def _lay_challenge(self, rect: Rect) -> None:
        """Adds the button that starts a match against the next level of bot that the player has to beat."""
        member = member_at(next_level(self.standing.beaten.get(self.spec.name, 0)))
        label = Text("Play {name} ({level})", name=member.name, level=member.level)
        start = partial(self.go.matches.challenge, self.spec.name, member.level)
        self._add_button("challenge", label, rect, start, icon=member.face)

    def _lay_daily(self, rect: Rect) -> None:
        name = self.spec.name
        played, begun = self.standing.dailies.get(name, set()), self.saves.matches.get(DAILY_SLOTS[name])
        label: Words = Text("Daily ✓") if self.today.isoformat() in played else Text("Today’s daily")
        if begun and is_under_way(begun):
            label = Text("Finish the daily")
        elif (streak := dailies.streak(played, self.today)) > 1:
            label = dotted(label, Counted("{count} day", "{count} days", streak))
        self._add_button("daily", label, rect, partial(self.go.dailies.play, name), "felt")

    def _lay_picture(self, frame: Rect) -> None:
        canvas, px, tile = self.home.canvas, self.home.px, self.spec.tile
        canvas.box(frame, theme.FELTS[self.home.stage.settings.felt], 7)
        (across, down), room = tile.picture.size, frame.inflate(-px(18), -px(14))
        width = min(room.width / across, room.height / down / ASPECT, px(_WIDEST_CARD))

        def point(x: float, y: float) -> tuple[float, float]:
            return frame.centerx + (x - across / 2) * width, frame.centery + (y - down / 2) * width * ASPECT

        for card, x, y in tile.picture.cards:
            canvas.card(card, card_rect(width, topleft=point(x, y)), tile.picture.face)
        for icon, x, y in tile.icons:
            canvas.put(canvas.painter.icon(icon, width * 0.8), center=point(x, y))
