"""The home screen: the players, the match to continue, and a tile for each game."""

from datetime import date
from functools import partial

from pygame import Rect

from golfcards.app.coaching import Coaching
from golfcards.app.screen import Screen, Stage
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.home_tiles import GameTile
from golfcards.app.screens.match_labels import match_label
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button, Stepper
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import face_picture
from golfcards.core.messages import Text
from golfcards.games import GAMES
from golfcards.progress.standing import NO_STANDING
from golfcards.storage.store import Store
from golfcards.table.action import Action
from golfcards.table.paint import theme

# In units, from the middle of the window across, and from the top of the title down.
_HEIGHT = 570
_WIDEST_TILE, _GAP, _SIDE_MARGIN = 244, 10, 14
_TILES_TO_A_PAGE = 4
_CHIPS, _WIDEST_CHIP, _FACE_CHIP = 520, 150, 48  # the room for the players, and one with or without a name
_MOST_NAMED_CHIPS = 4
_TITLE = Text("Golf Cards")


class Home(Screen):
    """The screen that the window opens on. It has fewer buttons until a match has been played."""

    paints_buttons = True

    def __init__(self, stage: Stage, go: Routes, store: Store, coaching: Coaching) -> None:
        super().__init__(stage)
        self.go, self._store, self._coaching = go, store, coaching
        self._page = 0
        self._day = date.today()
        self._standing = NO_STANDING

    def update(self, seconds: float) -> bool:
        # Only now, since a launch straight to a table never needs the standing.
        standing, day = self._coaching.standing, date.today()
        if standing is not self._standing or day != self._day:
            self._standing, self._day, self.stale = standing, day, True
        return False

    @property
    def _is_first_visit(self) -> bool:
        return not self._standing.beaten and self._store.history.is_short

    def _at(self, x: float, y: float, width: float = 0, height: float = 0) -> Rect:
        """Converts a rectangle on the home screen, in layout units, to pixels of the window.

        x is measured from the middle of the window, and y from the top of the title.
        """
        area, px = self.stage.area, self.px
        return Rect(area.centerx + px(x), area.centery + px(y - _HEIGHT / 2), px(width), px(height))

    def arrange(self) -> None:
        self._lay_continue()
        specs = list(GAMES.values())[self._page * _TILES_TO_A_PAGE :][:_TILES_TO_A_PAGE]
        room = self.stage.area.width / self.stage.painter.scale - 2 * _SIDE_MARGIN
        pitch = min((room + _GAP) / min(len(GAMES), _TILES_TO_A_PAGE), _WIDEST_TILE + _GAP)
        for column, spec in enumerate(specs):
            tile = GameTile(self, self._at, self.go, spec, self._store.saves, self._standing, self._day)
            tile.lay((column - len(specs) / 2) * pitch + _GAP / 2, pitch - _GAP, self._is_first_visit)
        if len(GAMES) > _TILES_TO_A_PAGE:
            label, rect = Text("More games"), self._at(270, 84, 122, 34)
            self.controls.append(Stepper("games", label, rect, self._turn_page, "felt", name=label))
        self._lay_bottom_row()
        if self._store.roster.is_in_use:
            self._lay_players(pitch * min(len(GAMES), _TILES_TO_A_PAGE) / 2 - _GAP / 2)
        else:
            title = self.canvas.text(_TITLE, theme.TITLE, theme.IVORY, True, center=self._at(34, 36).topleft)
            icon = self.stage.painter.icon("icon", self.px(60))
            self.canvas.put(icon, midright=(title.left - self.px(10), title.centery))

    def _turn_page(self, by: int) -> None:
        pages = -(-len(GAMES) // _TILES_TO_A_PAGE)
        self._page, self.stale = (self._page + by) % pages, True

    def _lay_players(self, edge: float) -> None:
        """Lays out the home screen's heading, and beside it a button to switch to each player.

        With many players, only the current one's button shows a name, and the others show just a face.
        """
        roster, canvas = self._store.roster, self.canvas
        icon = canvas.put(self.stage.painter.icon("icon", self.px(48)), midleft=self._at(-edge, 34).topleft)
        present, x = roster.present, edge
        for player in reversed(present):
            is_current = player.id == roster.current_id
            label, width = player.name, min(_CHIPS / len(present) - 4, _WIDEST_CHIP)
            if len(present) > _MOST_NAMED_CHIPS:
                label, width = (player.name, _WIDEST_CHIP) if is_current else ("", _FACE_CHIP)
            x -= width
            switch = partial(self.go.change_roster, roster._replace(current_id=player.id))
            purpose = Text("Play as {name}", name=player.name)
            rect, style = self._at(x, 12, width, 44), "paper" if is_current else "felt"
            self.controls.append(
                Button(player.id, label, rect, switch, style, icon=face_picture(player.face), purpose=purpose)
            )
            x -= 4
        left = icon.right + self.px(10)
        canvas.text(_TITLE, 32, theme.IVORY, True, self._at(x, 0).left - left, midleft=(left, icon.centery))

    def _lay_continue(self) -> None:
        """Lays out the button that continues the latest match, or a welcome if none is saved."""
        if saved := self._store.saves.latest_first():
            label = Text("Continue: {match}", match=match_label(saved[0], self._store.player_id))
            resume = partial(self.go.matches.table, saved[0])
            self.controls.append(Button("continue", label, self._at(-220, 80, 440, 42), resume, "primary"))
            return
        roster = self._store.roster
        if not roster.is_in_use:
            words = Text("Choose a game. Close the window whenever you like: every move is saved.")
        elif self._is_first_visit:
            words = Text("Welcome, {name}. Choose a game.", name=roster.current.name)
        else:
            words = Text("Welcome back, {name}. Choose a game.", name=roster.current.name)
        room = self.stage.area.width - self.px(2 * _SIDE_MARGIN)
        self.canvas.text(words, colour=theme.MIST, width=room, center=self._at(0, 100).topleft)

    def _lay_bottom_row(self) -> None:
        go = self.go
        others = [
            ("puzzles", Text("Puzzles"), lambda: go.puzzles.choose()),  # Only then is their code loaded.
            ("dailies", Text("Dailies"), go.dailies.calendar),
            ("statistics", Text("Statistics"), go.statistics),
            ("settings", Text("Settings"), go.settings),
            ("menu", Text("Menu"), self.on_back),
        ]
        pitch = 150
        for column, (key, label, action) in enumerate(others):
            rect = self._at((column - len(others) / 2) * pitch + 5, 524, pitch - 10, 36)
            self.controls.append(Button(key, label, rect, action, "felt"))

    def on_back(self) -> None:
        go = self.go
        players = Text("Players…") if self._store.roster.is_in_use else Text("Add a player…")
        actions = [
            Action("players", players, go.players),
            Action("code", Text("Play a friend’s code…"), go.friends.ask_for_code),
            Action("open", Text("Open a match…"), go.files.choose),
        ]
        self.stage.open(Menu(self.stage, go, actions, None))

    def commands(self) -> Handlers:
        return super().commands() | {Command.PASTE: lambda: self.go.files.paste()}

    def on_rules(self) -> None:
        stop = self.focused()
        self.go.rules(stop.key[1] if stop and isinstance(stop.key, tuple) else next(iter(GAMES)))
