"""Home: whose clubhouse it is, what to continue, and a tile for each game. A first visit shows less."""

from datetime import date
from functools import partial

from pygame import Rect

from golfcards.app.coaching import Coaching
from golfcards.app.screen import Screen, Stage
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button, Stepper
from golfcards.core.club import member_at
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import face_picture
from golfcards.core.game import Game
from golfcards.core.spec import GameSpec, Tile
from golfcards.core.text import short_day
from golfcards.games import GAMES
from golfcards.progress import dailies
from golfcards.progress.climbing import next_level
from golfcards.progress.standing import NO_STANDING
from golfcards.session.session import hole_on_show, is_under_way
from golfcards.storage.matches import DAILY_SLOTS
from golfcards.storage.store import Store
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect

# In units, from the middle of the window across, and from the top of the title down.
_HEIGHT = 570
_WIDEST_TILE, _GAP, _SIDE_MARGIN = 244, 10, 14
_TILES_TO_A_PAGE = 4
_WIDEST_CARD = 74
_TILE_TOP, _TILE_BOTTOM = 138, 506
_ROW = 38  # Once any match has been played, a tile gains one for its opponent, and gives one to its daily.
_CHIPS, _WIDEST_CHIP, _FACE_CHIP = 520, 150, 48  # the room for the players, and one with or without a name
_MOST_NAMED_CHIPS = 4


def _progress(game: Game) -> str:
    name = game.title
    if game.details.daily:
        name = f"{game.spec.short_title} daily of {short_day(date.fromisoformat(game.details.daily))}"
    if game.details.practice:
        name += " practice"
    if game.seat_to_move is None:
        return f"{name}, final score"
    word, holes = game.spec.hole_word, game.options.holes
    return f"{name}, {word} {hole_on_show(game) + 1} of {holes}" if holes > 1 else name


class Home(Screen):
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
        area, px = self.stage.area, self.px
        return Rect(area.centerx + px(x), area.centery + px(y - _HEIGHT / 2), px(width), px(height))

    def arrange(self) -> None:
        self._lay_continue()
        specs = list(GAMES.values())[self._page * _TILES_TO_A_PAGE :][:_TILES_TO_A_PAGE]
        room = self.stage.area.width / self.stage.painter.scale - 2 * _SIDE_MARGIN
        pitch = min((room + _GAP) / min(len(GAMES), _TILES_TO_A_PAGE), _WIDEST_TILE + _GAP)
        for column, spec in enumerate(specs):
            self._lay_tile(spec, (column - len(specs) / 2) * pitch + _GAP / 2, pitch - _GAP)
        if len(GAMES) > _TILES_TO_A_PAGE:
            self.controls.append(
                Stepper("games", "More games", self._at(270, 84, 122, 34), self._turn_page, "felt")
            )
        self._lay_others()
        if self._store.roster.is_in_use:
            self._lay_players(pitch * min(len(GAMES), _TILES_TO_A_PAGE) / 2 - _GAP / 2)
        else:
            title = self.canvas.text(
                "Golf Cards", theme.TITLE, theme.IVORY, True, center=self._at(34, 36).topleft
            )
            icon = self.stage.painter.icon("icon", self.px(60))
            self.canvas.put(icon, midright=(title.left - self.px(10), title.centery))

    def _turn_page(self, by: int) -> None:
        pages = -(-len(GAMES) // _TILES_TO_A_PAGE)
        self._page, self.stale = (self._page + by) % pages, True

    def _lay_players(self, edge: float) -> None:
        """The title makes way for them. In a crowd, only the current player's name shows."""
        roster, canvas = self._store.roster, self.canvas
        icon = canvas.put(self.stage.painter.icon("icon", self.px(48)), midleft=self._at(-edge, 34).topleft)
        canvas.text("Golf Cards", 32, theme.IVORY, True, midleft=(icon.right + self.px(10), icon.centery))
        present, x = roster.present, edge
        for player in reversed(present):
            is_current = player.id == roster.current_id
            label, width = player.name, min(_CHIPS / len(present) - 4, _WIDEST_CHIP)
            if len(present) > _MOST_NAMED_CHIPS:
                label, width = (player.name, _WIDEST_CHIP) if is_current else ("", _FACE_CHIP)
            x -= width
            switch = partial(self.go.change_roster, roster._replace(current_id=player.id))
            rect, style = self._at(x, 12, width, 44), "paper" if is_current else "felt"
            self.controls.append(
                Button(player.id, label, rect, switch, style, icon=face_picture(player.face))
            )
            x -= 4

    def _lay_continue(self) -> None:
        if saved := self._store.saves.matches:
            latest = list(saved.values())[-1]
            words, resume = f"Continue: {_progress(latest)}", partial(self.go.matches.table, latest)
            self.controls.append(Button("continue", words, self._at(-220, 80, 440, 42), resume, "primary"))
            return
        words = "Choose a game. Close the window whenever you like: every move is saved."
        if self._store.roster.is_in_use:
            welcome = "Welcome" if self._is_first_visit else "Welcome back"
            words = f"{welcome}, {self._store.roster.current.name}. Choose a game."
        self.canvas.text(words, colour=theme.MIST, center=self._at(0, 100).topleft)

    def _lay_others(self) -> None:
        go = self.go
        others = [
            ("dailies", "Dailies", go.dailies.calendar),
            ("statistics", "Statistics", go.statistics),
            ("settings", "Settings", go.settings),
            ("menu", "Menu", self.on_escape),
        ]
        if waiting := len(self._standing.puzzles):
            others.insert(0, ("puzzles", f"Puzzles ({waiting})", go.reviews.puzzles))
        pitch = 150
        for column, (key, label, action) in enumerate(others):
            rect = self._at((column - len(others) / 2) * pitch + 5, 524, pitch - 10, 36)
            self.controls.append(Button(key, label, rect, action, "felt"))

    def on_escape(self) -> None:
        go = self.go
        actions = [
            Action("players", "Players…" if self._store.roster.is_in_use else "Add a player…", go.players),
            Action("code", "Play a friend’s code…", go.friends.ask_for_code),
            Action("open", "Open a match…", go.files.choose),
        ]
        self.stage.open(Menu(self.stage, go, actions, None))

    def _lay_tile(self, spec: GameSpec, x: float, width: float) -> None:
        canvas, name, left, inner = self.canvas, spec.name, x + 10, width - 20
        extra = 0 if self._is_first_visit else _ROW
        bottom = _TILE_BOTTOM - extra
        canvas.paper(self._at(x, _TILE_TOP, width, bottom - _TILE_TOP))
        y = bottom - 180 - extra  # of the title
        self._lay_picture(spec.tile, self._at(x + 8, _TILE_TOP + 8, width - 16, y - _TILE_TOP - 26))
        canvas.text(
            spec.title,
            theme.HEADING,
            theme.GREEN,
            True,
            self.px(inner),
            midleft=self._at(left + 2, y).topleft,
        )
        corner = self._at(left + 2, y + 15).topleft
        canvas.paragraph(
            self._words_on(spec), self.px(inner - 2), theme.BODY - 1, theme.PENCIL, topleft=corner
        )
        if not self._is_first_visit:
            self._lay_challenge(name, left, bottom - 132, inner)
        self._lay_ways_in(name, left, bottom - 88, inner)
        if not self._is_first_visit:
            self._lay_daily(name, self._at(x, bottom + 8, width, 32))

    def _words_on(self, spec: GameSpec) -> str:
        """Whoever has a handicap in a game knows what it is about."""
        handicap = self._standing.handicaps.get(spec.name)
        if handicap is None or not spec.scale:
            return spec.tile.blurb
        return f"Handicap {handicap:.1f}\nYou play like level {spec.scale.level_for(handicap)}."

    def _lay_ways_in(self, name: str, left: float, y: float, width: float) -> None:
        go, saved = self.go, self._store.saves.matches.get(name)
        new = partial(go.set_up, name)
        label, action = ("Continue", partial(go.matches.table, saved)) if saved else ("Play", new)
        style = "chosen" if self._store.saves.matches else "primary"
        self.controls.append(Button(("play", name), label, self._at(left, y, width, 38), action, style))
        if saved:
            share = width * 0.56
            self.controls.append(Button(("new", name), "New match", self._at(left, y + 46, share, 30), new))
            left, width = left + share + 6, width - share - 6
        rect = self._at(left, y + 46, width, 30)
        self.controls.append(Button(("lesson", name), "Lesson", rect, partial(go.lessons.start, name)))

    def _lay_challenge(self, name: str, left: float, y: float, width: float) -> None:
        member = member_at(next_level(self._standing.beaten.get(name, 0)))
        words, start = (
            f"Play {member.name} ({member.level})",
            partial(self.go.matches.challenge, name, member.level),
        )
        self.controls.append(
            Button(("challenge", name), words, self._at(left, y, width, 36), start, icon=member.face)
        )

    def _lay_daily(self, name: str, rect: Rect) -> None:
        played, begun = (
            self._standing.dailies.get(name, set()),
            self._store.saves.matches.get(DAILY_SLOTS[name]),
        )
        words = "Daily ✓" if self._day.isoformat() in played else "Today’s daily"
        if begun and is_under_way(begun):
            words = "Finish the daily"
        elif (streak := dailies.streak(played, self._day)) > 1:
            words += f" · {streak} days"
        self.controls.append(
            Button(("daily", name), words, rect, partial(self.go.dailies.play, name), "felt")
        )

    def _lay_picture(self, tile: Tile, frame: Rect) -> None:
        self.canvas.box(frame, theme.FELTS[self.stage.settings.felt], 7)
        (across, down), room = tile.picture.size, frame.inflate(-self.px(18), -self.px(14))
        width = min(room.width / across, room.height / down / ASPECT, self.px(_WIDEST_CARD))

        def point(x: float, y: float) -> tuple[float, float]:
            return frame.centerx + (x - across / 2) * width, frame.centery + (y - down / 2) * width * ASPECT

        for card, x, y in tile.picture.cards:
            self.canvas.card(card, card_rect(width, topleft=point(x, y)), tile.picture.face)
        for icon, x, y in tile.icons:
            self.canvas.put(self.stage.painter.icon(icon, width * 0.8), center=point(x, y))

    def commands(self) -> Handlers:
        return super().commands() | {Command.PASTE: lambda: self.go.files.paste()}

    def on_rules(self) -> None:
        stop = self.focused()
        self.go.rules(stop.key[1] if stop and isinstance(stop.key, tuple) else next(iter(GAMES)))
