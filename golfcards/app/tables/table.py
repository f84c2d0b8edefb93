"""What every table shares: the bars above and below the board, the sprites, the mouse and the focus."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Rect, Surface

from golfcards.app.boards import BOARDS
from golfcards.app.controls import Action, Button
from golfcards.app.dialogs.rules import RulesDialog
from golfcards.app.focus import ARROWS, Stop
from golfcards.app.inputs import COMMAND
from golfcards.app.screen import Screen
from golfcards.core.game import Game
from golfcards.table.dragging import Hand
from golfcards.table.effects import Effect
from golfcards.table.paint import theme
from golfcards.table.pointers import point_at
from golfcards.table.scene import Board, Layout, Shown, Spot
from golfcards.table.sprites import Sprites

if TYPE_CHECKING:
    from golfcards.app.app import App

_SPEEDS = {"off": 0, "fast": 1.6, "normal": 1, "slow": 0.8}
_TOP_BAR = 40  # units


class Table(Screen):
    bar_units = 52  # the height of the bar below

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.hand = Hand(self)
        self.layout = Layout([], [])
        self.note = "", theme.MIST  # a refusal or a hint, in place of the board's news
        self.board: Board[Any]
        self.clear_table()

    def shown(self) -> Shown[Any]:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def tools(self) -> Sequence[tuple[Action, bool]]:
        """The buttons at the top right, and whether each is enabled."""
        return ()

    def lay_bar(self, bar: Rect) -> None:
        raise NotImplementedError

    def play(self, *moves: str) -> None:
        raise NotImplementedError

    def clear_table(self) -> None:
        """For a new deal."""
        self.board = BOARDS[self.game.spec.name](self)
        self.sprites = Sprites(self.app.painter)
        self.effects: list[Effect] = []
        self._jump, self.stale = False, True

    def refuse(self, why: str) -> None:
        self.note, self.stale = (why, theme.ALERT), True
        self.app.sounds.play("refuse")

    def forget_note(self) -> None:
        self.note, self.board.pointed, self.stale = ("", theme.MIST), None, True

    def jump(self) -> None:
        self._jump = self.stale = True

    def refresh(self) -> None:
        """Lays the board out now, for whoever needs its sprites before the next frame."""
        self.rearrange()
        self.stale = True

    @property
    def _speed(self) -> float:
        return _SPEEDS[self.app.settings.animation]

    def arrange(self) -> None:
        window, top, bar = self.app.area, self.px(_TOP_BAR), self.px(self.bar_units)
        self.layout = self.board.arrange(self.shown(), Rect(0, top, window.width, window.height - top - bar))
        self.sprites.follow(self.layout.cards)
        if self._jump or not self._speed:
            self.sprites.finish()
            self._jump = False
        else:
            self.effects += self.layout.effects
        self.hand.carry()
        self.lay_bar(Rect(0, window.height - bar, window.width, bar))
        self._lay_top(Rect(0, 0, window.width, top))
        self._arrow, self._frames = point_at(self.layout.pointers, self.layout.arrow, self.app.painter)

    def _button_width(self, label: str, padding: float) -> int:
        return self.app.painter.font(theme.BODY - 1, True).size(label)[0] + self.px(padding)

    def _lay_top(self, bar: Rect) -> None:
        px = self.px
        self.canvas.box(bar, theme.SHADE)

        def rect(label: str, left: int) -> Rect:
            return Rect(left, bar.top + px(6), self._button_width(label, 20), bar.height - px(12))

        menu = Button("Menu", rect("Menu", px(8)), self.open_menu, "felt")
        right, tools = bar.right - px(3), []
        for tool, enabled in reversed([*self.tools(), (Action("Rules", self.on_rules), True)]):
            right -= self._button_width(tool.label, 20) + px(5)
            tools.append(Button(tool.label, rect(tool.label, right), tool.action, "felt", enabled))
        number = self.game.deals[self.board.view.hole] if self.game.deals else None
        room = right - menu.rect.right - px(30) - (self._button_width(f"#{number}", 20) if number else 0)
        heading = self.canvas.text(
            self.heading(),
            theme.BODY,
            theme.IVORY,
            True,
            room,
            midleft=(menu.rect.right + px(12), bar.centery),
        )
        deal = [
            Button(
                f"#{number}", rect(f"#{number}", heading.right + px(10)), self.copy_deal, "felt", name="deal"
            )
        ]
        self.controls += [menu, *(deal if number else ()), *reversed(tools)]

    def lay_actions(self, actions: Sequence[Action], right: int, middle: int, style: str = "felt") -> int:
        """A row of buttons that ends at `right`. Returns where it starts."""
        buttons = []
        for each in reversed(actions):
            width = self._button_width(each.label, 26)
            rect = Rect(right - width, middle - self.px(17), width, self.px(34))
            buttons.append(Button(each.label, rect, each.action, "primary" if each.primary else style))
            right = rect.left - self.px(6)
        self.controls += reversed(buttons)
        return right

    def lay_status(self, bar: Rect, prompt: str, news: str, actions: Sequence[Action]) -> None:
        self.canvas.box(bar, theme.SHADE)
        left = self.px(12)
        width = self.lay_actions(actions, bar.right - self.px(8), bar.centery) - left - self.px(4)
        note, colour = self.note if self.note[0] else (news, theme.MIST)
        y = bar.centery - (self.px(10) if note else 0)
        self.canvas.text(prompt, theme.BODY + 1, theme.IVORY, True, width, midleft=(left, y))
        self.canvas.text(
            note, theme.BODY - 1, colour, False, width, midleft=(left, bar.centery + self.px(11))
        )

    def copy_deal(self) -> None:
        if self.game.deals:
            number = self.game.deals[self.board.view.hole]
            with suppress(pygame.error):
                pygame.scrap.put_text(str(number))
                self.app.announce(f"Deal number {number} copied")

    def draw(self, surface: Surface) -> None:
        for canvas in (self.canvas, *self.layout.under, self._arrow):
            canvas.draw(surface)
        self.sprites.draw(surface, aloft=False)
        for canvas in (*self.layout.over, self._frames):
            canvas.draw(surface)
        self.sprites.draw(surface, aloft=True)
        for effect in self.effects:
            effect.draw(surface)

    def update(self, seconds: float) -> bool:
        # A slow frame slows the animation rather than skip it.
        passed = min(seconds, 0.05) * self._speed
        moving = self.sprites.update(passed) or bool(self.effects)
        moving |= self.board.count(passed if self._speed else self.board.counting_time)
        for effect in self.effects:
            effect.age += passed
        self.effects = [effect for effect in self.effects if effect.age < effect.life and self._speed]
        if self.hand.carrying:
            self.board.drift(self.app.inputs.pointer, min(seconds, 0.05))
        if (hovered := self._hovered()) != self.board.hovered:
            self.board.hovered, self.stale = hovered, True
        return moving

    def _hovered(self) -> Hashable:
        spot: Stop | None
        if self.app.top is not self:
            return None
        if self.hand.carrying:
            spot = self.hand.target()
        else:
            spot = (
                self.focused() if self.app.inputs.by_keyboard else self.hand.spot_at(self.app.inputs.pointer)
            )
        return spot.key if spot else None

    def stops(self) -> Sequence[Stop]:
        return [*(spot for spot in self.layout.spots if spot.stop), *super().stops()]

    def focused(self) -> Stop | None:
        """With nothing to do on the table there is no focus, so that an impatient Enter opens nothing."""
        stops = {stop.key: stop for stop in self.stops()}
        primary = (each.key for each in self.controls if isinstance(each, Button) and each.style == "primary")
        spots = (spot.key for spot in self.layout.spots)
        return next(
            (stops[key] for key in (self.focus, self.layout.first_stop, *spots, *primary) if key in stops),
            None,
        )

    def move_focus(self, stop: Stop) -> None:
        super().move_focus(stop)
        if isinstance(stop, Spot) and stop.clip:
            self.board.reveal(stop.rect)

    def on_key(self, event: Event) -> bool:
        if self.hand.carrying:
            self.hand.let_go()
        if event.mod & COMMAND:
            if event.key == pygame.K_c:
                self.copy_deal()
            return True
        if self.board.on_key(event):
            return True
        if self.focused() is None and event.key in (pygame.K_TAB, *ARROWS):
            self.focus, self.app.inputs.by_keyboard = self.stops()[0].key, True
            return True
        return False

    def on_pointer(self, event: Event) -> None:
        self.hand.handle(event)

    def on_escape(self) -> None:
        if self.hand.carrying or self.board.lifted:
            self.hand.let_go()
        else:
            self.open_menu()

    def open_menu(self) -> None:
        raise NotImplementedError

    def on_rules(self) -> None:
        self.app.open(RulesDialog(self.app, self.game.spec.name, self.game.options))

    def interrupt(self) -> None:
        self.hand.let_go(put_down=self.hand.carrying)

    def on_resize(self) -> None:
        super().on_resize()
        self.effects = []
        self.jump()

    def hole_words(self, index: int) -> str:
        word, holes = self.game.spec.hole_word.capitalize(), self.game.options.holes
        return f" · {word} {index + 1} of {holes}" if holes > 1 else ""
