"""A past hole, move by move: with every card face up, or as any one player saw it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Event, Rect

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.dialogs.scores import ScoresDialog
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.table import Table
from golfcards.app.widgets.controls import Button, Stepper
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.core.names import Names
from golfcards.progress.secrets import Secrets
from golfcards.session.scores import scorecard
from golfcards.session.session import hole_at, hole_span
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import Shown


class ReplayTable(Table):
    bar_units = 84
    track_units = 30

    def __init__(
        self, stage: Stage, go: Routes, secrets: Secrets, game: Game, index: int, holes: int
    ) -> None:
        """Only the first `holes` can be seen: a later one may still be in play."""
        super().__init__(stage, go, game)
        self._secrets, self._holes = secrets, holes
        self.scorecard = scorecard(game)
        self.eyes: int | None = None  # whose view is shown; None for all cards
        self._scrubbing = False
        self.at, self.playing, self._waited = 0, False, 0.0
        self.track = Rect()
        self.open_hole(index)

    def open_hole(self, index: int) -> None:
        self.index = index
        self._secrets.note_replay(self.game, index)
        start, end = hole_span(self.game, self.index)
        self.clear_table()
        self.moves = self.game.parsed_moves(start, end)
        self.line = [hole_at(self.game, self.index, cursor) for cursor in range(start, end + 1)]
        self.go_to(0)

    def go_to(self, at: int, playing: bool = False) -> None:
        self.at = min(max(at, 0), len(self.moves))
        self.playing, self._waited, self.stale = playing and self.at < len(self.moves), 0, True

    def shown(self) -> Shown[Any]:
        hole, seats = self.line[self.at], self.game.details.seats
        first_person = min(people_at(seats), default=0)
        view = hole.view(
            first_person if self.eyes is None else self.eyes,
            self.index,
            self.game.position.totals[self.index],
        )
        return Shown(view, seats, secrets=hole if self.eyes is None else None)

    def heading(self) -> str:
        return "Replay" + self.hole_words(self.index)

    def tools(self) -> Sequence[tuple[Action, bool]]:
        holes = [
            (Action("earlier", "‹ Earlier", partial(self.open_hole, self.index - 1)), self.index > 0),
            (
                Action("later", "Later ›", partial(self.open_hole, self.index + 1)),
                self.index < self._holes - 1,
            ),
        ]
        return [*(holes if self._holes > 1 else ()), (Action("scores", "Scores", self._show_scores), True)]

    def _show_scores(self) -> None:
        self.stage.open(ScoresDialog(self.stage, self.game, self.scorecard, [], self.go))

    def caption(self) -> tuple[str, str]:
        names, words = Names(self.game.details.seats), self.game.spec.words
        last, mover = "The deal.", self.line[max(self.at - 1, 0)].seat_to_move
        if self.at and mover is not None:
            did = words.in_words(self.moves[self.at - 1], self.eyes not in (None, mover))
            last = f"{names.name(mover)} {did}."
        if self.eyes is None:
            return last, words.ALL_CARDS_UP
        return last, f"Only what {'you' if names.is_you(self.eyes) else names.name(self.eyes)} could see."

    def lay_choices(self, right: int, middle: int) -> int:
        """The controls beside the caption. Returns where they start."""
        rect = Rect(right - self.px(166), middle - self.px(17), self.px(166), self.px(34))
        words = "All cards up" if self.eyes is None else f"Seen from seat {self.eyes + 1}"
        self.controls.append(Stepper("eyes", words, rect, self._change_eyes, "felt"))
        return rect.left

    def _change_eyes(self, step: int) -> None:
        choices = [None, *range(self.game.options.seats)]
        self.eyes = choices[(choices.index(self.eyes) + step) % len(choices)]
        self.jump()

    def lay_bar(self, bar: Rect) -> None:
        px, canvas = self.px, self.canvas
        canvas.box(bar, theme.SHADE)
        middle, left = bar.bottom - px(self.track_units / 2 + 5), px(8)
        play = partial(self.go_to, 0 if self.at == len(self.moves) else self.at, not self.playing)
        for label, name, width, action in (
            ("◀", "back", 36, partial(self.go_to, self.at - 1)),
            ("Pause" if self.playing else "Play", "play", 62, play),
            ("▶", "forward", 36, partial(self.go_to, self.at + 1)),
        ):
            rect = Rect(left, middle - px(15), px(width), px(30))
            self.controls.append(
                Button(
                    name,
                    label,
                    rect,
                    action,
                    "primary" if name == "play" and self.is_play_primary else "felt",
                )
            )
            left = rect.right + px(4)
        done = Rect(bar.right - px(74), middle - px(15), px(66), px(30))
        count = f"{self.at} of {len(self.moves)}"
        canvas.text(count, theme.SMALL, theme.MIST, midright=(done.left - px(10), middle))
        self.track = Rect(
            left + px(26), middle - px(self.track_units / 2), done.left - left - px(104), px(self.track_units)
        )
        self.draw_track()
        width = self.lay_choices(bar.right - px(8), bar.top + px(25)) - px(18)
        self.controls.append(Button("done", "Done", done, self.on_escape, "felt"))
        self.lay_caption(bar, width)

    @property
    def is_play_primary(self) -> bool:
        return True

    def lay_caption(self, bar: Rect, width: int) -> None:
        px, canvas = self.px, self.canvas
        upper, lower = self.caption()
        canvas.text(upper, theme.BODY + 1, theme.IVORY, True, width, midleft=(px(12), bar.top + px(15)))
        canvas.text(lower, theme.BODY - 1, theme.MIST, False, width, midleft=(px(12), bar.top + px(35)))

    def track_x(self, at: float) -> float:
        return self.track.left + self.track.width * at / max(len(self.moves), 1)

    def draw_track(self) -> None:
        rail = Rect(self.track.left, self.track.centery - self.px(3), self.track.width, self.px(6))
        self.canvas.box(rail, "#ffffff40", 3)
        self.canvas.dot((self.track_x(self.at), rail.centery), 9, theme.GOLD)

    def on_pointer(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._scrubbing = self.track.inflate(self.px(20), self.px(6)).collidepoint(event.pos)
        if not self._scrubbing or event.type == pygame.MOUSEWHEEL:
            super().on_pointer(event)
            return
        self.go_to(self.place_at(event.pos[0]))
        self._scrubbing = event.type != pygame.MOUSEBUTTONUP

    def place_at(self, x: int) -> int:
        return round((x - self.track.left) / self.track.width * len(self.moves))

    def interrupt(self) -> None:
        super().interrupt()
        self._scrubbing = False

    def commands(self) -> Handlers:
        if isinstance(self.focused(), Stepper):
            return super().commands()
        return super().commands() | {
            Command.LEFT: partial(self.go_to, self.at - 1),
            Command.RIGHT: partial(self.go_to, self.at + 1),
            Command.FIRST_MOVE: partial(self.go_to, 0),
            Command.LAST_MOVE: partial(self.go_to, len(self.moves)),
        }

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self.playing and self.stage.top is self and self._waited > self.scene.bot_pause:
            self.go_to(self.at + 1, playing=True)
        return super().update(seconds)

    def play(self, *moves: Move) -> None:
        """A replay takes no moves."""

    def on_escape(self) -> None:
        self.stage.close(self)

    def open_menu(self) -> None:
        export = Action("export this match", "Export this match…", partial(self.go.files.export, self.game))
        self.stage.open(
            Menu(
                self.stage, self.go, [export], Action("leave the replay", "Leave the replay", self.on_escape)
            )
        )
