"""The home screen: Continue, the three games, and everything else."""

from datetime import date
from functools import partial

import pygame
from pygame import Event, Rect

from golfcards.app.controls import Button
from golfcards.app.inputs import COMMAND
from golfcards.app.screen import Screen
from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.session.session import Session
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect

_WIDTH, _HEIGHT, _TILE = 760, 570, 244
_BLURBS = {
    "solitaire": "Clear seven columns, one rank up or down. Every deal has its par.",
    "sixcard": "Swap and pair your six cards for the lowest score. For 2 to 8.",
    "bouquet": "Grow trees of cards, close a flower and pick it. For 3.",
}
# A card, and where it lies in card widths and heights from the middle.
_PICTURES: dict[str, tuple[int, list[tuple[str | None, float, float]]]] = {
    "solitaire": (74, [("9C", -0.9, 0), ("TH", -0.45, 0), ("JS", 0, 0), ("QH", 0.45, 0), ("KS", 0.9, 0)]),
    "sixcard": (
        46,
        [
            (card, (at % 3 - 1) * 1.1, (at // 3 - 0.5) * 1.07)
            for at, card in enumerate(["7H", None, "KC", "7S", "XR", None])
        ],
    ),
    "bouquet": (
        38,
        [("9H", -0.86, -0.82), ("8S", 0.86, -0.82), ("7H", 0, 0), ("6C", -0.86, 0.82), ("2D", 0.86, 0.82)],
    ),
}


def _progress(game: Game) -> str:
    name = f"daily round of {game.details.daily}" if game.details.daily else game.spec.title
    if game.details.practice:
        name += " practice"
    if game.seat_to_move is None:
        return f"{name}, final score"
    word, holes = game.spec.hole_word, game.options.holes
    return f"{name}, {word} {Session(game).index + 1} of {holes}" if holes > 1 else name


class Home(Screen):
    _day = ""  # whose daily round is on offer

    def _at(self, x: float, y: float, width: float = 0, height: float = 0) -> Rect:
        area, px = self.app.area, self.px
        return Rect(
            area.centerx + px(x - _WIDTH / 2), area.centery + px(y - _HEIGHT / 2), px(width), px(height)
        )

    def arrange(self) -> None:
        go, saved = self.app.go, self.app.store.matches
        title = self.canvas.text(
            "Golf Cards", theme.TITLE, theme.IVORY, True, center=self._at(_WIDTH / 2 + 34, 40).topleft
        )
        self.canvas.put(
            self.app.painter.icon("icon", self.px(60)), midright=(title.left - self.px(10), title.centery)
        )
        if saved:
            latest = list(saved.values())[-1]
            resume = partial(go.table, latest)
            self.controls.append(
                Button(
                    f"Continue: {_progress(latest)}",
                    self._at(160, 86, 440, 42),
                    resume,
                    "primary",
                    name="continue",
                )
            )
        else:
            self.canvas.text(
                "Choose a game. Close the window whenever you like: every move is saved.",
                colour=theme.MIST,
                center=self._at(_WIDTH / 2, 104).topleft,
            )
        for column, name in enumerate(GAMES):
            self._lay_tile(name, column * (_TILE + 14), saved.get(name))
        self._day = date.today().isoformat()
        daily = "Daily round"
        if self.app.store.daily_result(self._day):
            daily += " ✓"
        elif "daily" in saved and saved["daily"].details.daily == self._day:
            daily += " …"
        others = [
            (daily, go.daily),
            ("Statistics", go.statistics),
            ("Open a match…", go.files.choose),
            ("Settings", go.settings),
            ("Quit", go.quit),
        ]
        for column, (label, action) in enumerate(others):
            self.controls.append(Button(label, self._at(column * 154, 520, 144, 36), action, "felt"))

    def update(self, seconds: float) -> bool:
        self.stale |= self._day != date.today().isoformat()
        return False

    def _lay_tile(self, name: str, x: float, saved: Game | None) -> None:
        canvas, go, px = self.canvas, self.app.go, self.px
        canvas.paper(self._at(x, 146, _TILE, 356))
        window = self._at(x + 10, 156, _TILE - 20, 166)
        canvas.box(window, theme.FELTS[self.app.settings.felt], 7)
        width, cards = px(_PICTURES[name][0]), _PICTURES[name][1]
        for card, across, down in cards:
            rect = card_rect(
                width, center=(window.centerx + across * width, window.centery + down * width * ASPECT)
            )
            canvas.card(card, rect, "garden" if name == "bouquet" else None)
        if name == "bouquet":
            for side in (-1, 1):
                canvas.put(
                    self.app.painter.icon("cards/flower", px(30)),
                    center=(window.centerx + side * px(42), window.centery),
                )
        canvas.text(
            GAMES[name].title, theme.HEADING, theme.GREEN, True, midleft=self._at(x + 16, 344).topleft
        )
        canvas.paragraph(
            _BLURBS[name], px(_TILE - 28), theme.BODY - 1, theme.PENCIL, topleft=self._at(x + 16, 360).topleft
        )
        new, full, half = partial(go.set_up, name), _TILE - 32, (_TILE - 40) / 2
        main = ("Continue", partial(go.table, saved)) if saved else ("Play", new)
        style = "chosen" if self.app.store.matches else "primary"
        self.controls.append(
            Button(main[0], self._at(x + 16, 412, full, 38), main[1], style, name=("play", name))
        )
        if saved:
            self.controls.append(
                Button("New match", self._at(x + 16, 458, half, 30), new, name=("new", name))
            )
        rect = self._at(x + 24 + half, 458, half, 30) if saved else self._at(x + 16, 458, full, 30)
        self.controls.append(Button("Lesson", rect, partial(go.lesson, name), name=("lesson", name)))

    def on_key(self, event: Event) -> bool:
        pasting = event.key == pygame.K_v and bool(event.mod & COMMAND)
        if pasting:
            self.app.go.files.paste()
        return pasting

    def on_rules(self) -> None:
        stop = self.focused()
        self.app.go.rules(stop.key[1] if stop and isinstance(stop.key, tuple) else "solitaire")
