"""The home screen: Continue, a tile for each game, and everything else."""

from datetime import date
from functools import partial

import pygame
from pygame import Event, Rect

from golfcards.app.coaching import Coaching
from golfcards.app.controls import Button, Stepper
from golfcards.app.keys import COMMAND
from golfcards.app.routes import Routes
from golfcards.app.screen import Screen, Stage
from golfcards.core.club import member_at
from golfcards.core.game import Game
from golfcards.core.spec import GameSpec, Tile
from golfcards.games import GAMES
from golfcards.progress.climbing import next_step
from golfcards.progress.standing import Standing
from golfcards.session.session import hole_on_show
from golfcards.storage.store import Store
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect

# In units, from the middle of the window across, and from the top of the title down.
_HEIGHT = 570
_WIDEST_TILE, _GAP, _SIDE_MARGIN = 244, 10, 14
_TILES_TO_A_PAGE = 4
_WIDEST_CARD = 74
_CHALLENGE = 38  # the row that a tile gains once any match has been played


def _progress(game: Game) -> str:
    name = f"daily round of {game.details.daily}" if game.details.daily else game.title
    if game.details.practice:
        name += " practice"
    if game.seat_to_move is None:
        return f"{name}, final score"
    word, holes = game.spec.hole_word, game.options.holes
    return f"{name}, {word} {hole_on_show(game) + 1} of {holes}" if holes > 1 else name


class Home(Screen):
    def __init__(self, stage: Stage, go: Routes, store: Store, coaching: Coaching) -> None:
        super().__init__(stage)
        self.go, self._store, self._coaching = go, store, coaching
        self._page = 0
        self._day = ""
        self._daily_played = False
        self._standing = Standing({}, {}, [], [])

    def on_top(self) -> None:
        self._day = date.today().isoformat()
        self._daily_played, self.stale = self._store.daily_result(self._day) is not None, True

    def update(self, seconds: float) -> bool:
        if self._day != date.today().isoformat():
            self.on_top()
        # Only now, since a launch straight to a table never needs it.
        if (standing := self._coaching.standing) is not self._standing:
            self._standing, self.stale = standing, True
        return False

    def _at(self, x: float, y: float, width: float = 0, height: float = 0) -> Rect:
        area, px = self.stage.area, self.px
        return Rect(area.centerx + px(x), area.centery + px(y - _HEIGHT / 2), px(width), px(height))

    def arrange(self) -> None:
        self._lay_title()
        specs = list(GAMES.values())[self._page * _TILES_TO_A_PAGE :][:_TILES_TO_A_PAGE]
        room = self.stage.area.width / self.stage.painter.scale - 2 * _SIDE_MARGIN
        pitch = min((room + _GAP) / min(len(GAMES), _TILES_TO_A_PAGE), _WIDEST_TILE + _GAP)
        for column, spec in enumerate(specs):
            self._lay_tile(spec, (column - len(specs) / 2) * pitch + _GAP / 2, pitch - _GAP)
        if len(GAMES) > _TILES_TO_A_PAGE:
            self.controls.append(
                Stepper("games", "More games", self._at(230, 24, 150, 34), self._turn_page, "felt")
            )
        self._lay_others()

    def _turn_page(self, by: int) -> None:
        pages = -(-len(GAMES) // _TILES_TO_A_PAGE)
        self._page, self.stale = (self._page + by) % pages, True

    def _lay_title(self) -> None:
        canvas, saved = self.canvas, self._store.matches
        title = canvas.text("Golf Cards", theme.TITLE, theme.IVORY, True, center=self._at(34, 40).topleft)
        canvas.put(
            self.stage.painter.icon("icon", self.px(60)), midright=(title.left - self.px(10), title.centery)
        )
        if saved:
            latest = list(saved.values())[-1]
            words, resume = f"Continue: {_progress(latest)}", partial(self.go.table, latest)
            self.controls.append(Button("continue", words, self._at(-220, 86, 440, 42), resume, "primary"))
        else:
            words = "Choose a game. Close the window whenever you like: every move is saved."
            canvas.text(words, colour=theme.MIST, center=self._at(0, 104).topleft)

    def _lay_others(self) -> None:
        go, begun = self.go, self._store.matches.get("daily")
        daily = "Daily round"
        if self._daily_played:
            daily += " ✓"
        elif begun and begun.details.daily == self._day:
            daily += " …"
        others = [
            ("daily", daily, go.daily),
            ("statistics", "Statistics", go.statistics),
            ("open", "Open a match…", go.files.choose),
            ("settings", "Settings", go.settings),
            ("quit", "Quit", go.quit),
        ]
        if waiting := len(self._standing.puzzles):
            others.insert(1, ("puzzles", f"Puzzles ({waiting})", go.puzzles))
        pitch = 770 / len(others)
        for column, (key, label, action) in enumerate(others):
            self.controls.append(
                Button(key, label, self._at(column * pitch - 380, 520, pitch - 10, 36), action, "felt")
            )

    def _lay_tile(self, spec: GameSpec, x: float, width: float) -> None:
        canvas, go, name, saved = self.canvas, self.go, spec.name, self._store.matches.get(spec.name)
        canvas.paper(self._at(x, 146, width, 356))
        rise = _CHALLENGE if self._standing.beaten else 0
        self._lay_picture(spec.tile, self._at(x + 8, 154, width - 16, 150 - rise))
        left, inner = x + 10, width - 20
        canvas.text(
            spec.title,
            theme.HEADING,
            theme.GREEN,
            True,
            self.px(inner),
            midleft=self._at(left + 2, 325 - rise).topleft,
        )
        corner = self._at(left + 2, 340 - rise).topleft
        canvas.paragraph(spec.tile.blurb, self.px(inner - 2), theme.BODY - 1, theme.PENCIL, topleft=corner)
        if self._standing.beaten:
            self._lay_challenge(name, left, inner)
        new = partial(go.set_up, name)
        label, action = ("Continue", partial(go.table, saved)) if saved else ("Play", new)
        style = "chosen" if self._store.matches else "primary"
        self.controls.append(Button(("play", name), label, self._at(left, 414, inner, 38), action, style))
        if saved:
            share = inner * 0.56
            self.controls.append(Button(("new", name), "New match", self._at(left, 460, share, 30), new))
            left, inner = left + share + 6, inner - share - 6
        self.controls.append(
            Button(("lesson", name), "Lesson", self._at(left, 460, inner, 30), partial(go.lesson, name))
        )

    def _lay_challenge(self, name: str, left: float, width: float) -> None:
        member = member_at(next_step(self._standing.beaten.get(name, 0)))
        face = self._at(left, 372, 36, 36)
        self.canvas.put(self.stage.painter.icon(member.face, face.width), center=face.center)
        rect, start = self._at(left + 40, 375, width - 40, 30), partial(self.go.challenge, name, member.step)
        self.controls.append(Button(("challenge", name), f"Play {member.name} ({member.step})", rect, start))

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

    def on_key(self, event: Event) -> bool:
        pasting = event.key == pygame.K_v and bool(event.mod & COMMAND)
        if pasting:
            self.go.files.paste()
        return pasting

    def on_rules(self) -> None:
        stop = self.focused()
        self.go.rules(stop.key[1] if stop and isinstance(stop.key, tuple) else next(iter(GAMES)))
