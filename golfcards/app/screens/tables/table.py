"""What every table shares: the bars above and below the scene, the sprites, the mouse and the focus."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import pygame
from pygame import Event, Rect

from golfcards.app.input.focus import Stop
from golfcards.app.platform import clipboard
from golfcards.app.screen import Screen, Stage
from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button
from golfcards.core.commands import Command, Handlers
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.core.messages import Words
from golfcards.core.options import Value
from golfcards.table.action import Action
from golfcards.table.dragging import Dragging
from golfcards.table.effects import Effect
from golfcards.table.paint import theme
from golfcards.table.paint.frame import Frame
from golfcards.table.paint.painter import Painter
from golfcards.table.pointers import point_at
from golfcards.table.scene import Layout, Scene, Shown, Spot, new_scene
from golfcards.table.sprites import Sprites

_SPEEDS = {"off": 0, "fast": 1.6, "normal": 1, "slow": 0.8}
_TOP_BAR = 40  # units


def between_bars(window: Rect, px: Callable[[float], int], bar_units: int) -> Rect:
    """What is left for the scene."""
    return Rect(0, px(_TOP_BAR), window.width, window.height - px(_TOP_BAR) - px(bar_units))


class Table(Screen):
    paints_buttons = True
    bar_units = 52  # the height of the bar below

    def __init__(self, stage: Stage, go: Routes, game: Game) -> None:
        super().__init__(stage)
        self.go, self.game = go, game
        self.drag = Dragging(self)
        self._cues: list[str] = []  # sounds that a layout asked for, until the next update plays them
        self.layout = Layout([], [])
        self.note: tuple[Words, str] = "", theme.MIST  # a refusal or a hint, in place of the scene's news
        self._drawn = False
        self.scene: Scene[Any]
        self.clear_table()

    @property
    def painter(self) -> Painter:
        return self.stage.painter

    @property
    def pointer(self) -> tuple[int, int]:
        return self.stage.pointer

    @property
    def by_keyboard(self) -> bool:
        return self.stage.by_keyboard

    def preference(self, name: str) -> Value:
        return self.stage.settings.game_preferences[name]

    def set_preference(self, name: str, value: Value) -> None:
        self.stage.change_settings(**{name: value})

    def shown(self) -> Shown[Any]:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def tools(self) -> Sequence[tuple[Action, bool]]:
        """The buttons at the top right, and whether each is enabled."""
        return ()

    def lay_bar(self, bar: Rect) -> None:
        raise NotImplementedError

    def play(self, *moves: Move) -> None:
        raise NotImplementedError

    def clear_table(self) -> None:
        """For a new deal."""
        self.scene = new_scene(self.game.spec, self)
        self.sprites = Sprites(self.stage.painter)
        self.effects: list[Effect] = []
        self._jump, self.stale = False, True

    def refuse(self, why: Words) -> None:
        self.note, self.stale = (why, theme.ALERT), True
        self.stage.sounds.play("refuse")

    def forget_note(self) -> None:
        self.note, self.scene.pointed, self.stale = ("", theme.MIST), (), True

    def jump(self) -> None:
        self._jump = self.stale = True

    def refresh(self) -> None:
        """Lays the scene out now, for whoever needs its sprites before the next frame."""
        self.rearrange()
        self.stale = True

    @property
    def _speed(self) -> float:
        return _SPEEDS[self.stage.settings.animation]

    def arrange(self) -> None:
        window, top, bar = self.stage.area, self.px(_TOP_BAR), self.px(self.bar_units)
        self.layout = self.scene.arrange(self.shown(), between_bars(window, self.px, self.bar_units))
        self.sprites.follow(self.layout.cards)
        self._cues += self.layout.sounds
        if self._jump or not self._speed:
            self.sprites.finish()
            self._jump = False
        else:
            self.effects += self.layout.effects
        self.drag.carry()
        for each in self.layout.buttons:
            action, style = each.action, "paper" if each.chosen else "felt"
            self.controls.append(
                Button(action.key, action.label, each.rect, action.action, style, each.enabled)
            )
        self.lay_bar(Rect(0, window.height - bar, window.width, bar))
        self._lay_top(Rect(0, 0, window.width, top))
        self._arrow, self.frames = point_at(self.layout.pointers, self.layout.arrow, self.stage.painter)

    def _button_width(self, label: Words, padding: float) -> int:
        return self.painter.width_of(label, theme.BODY - 1, True) + self.px(padding)

    def _lay_top(self, bar: Rect) -> None:
        px = self.px
        self.canvas.box(bar, theme.SHADE)

        def rect(label: Words, left: int) -> Rect:
            return Rect(left, bar.top + px(6), self._button_width(label, 20), bar.height - px(12))

        menu = Button("menu", "Menu", rect("Menu", px(8)), self.open_menu, "felt")
        right, tools = bar.right - px(3), []
        for tool, enabled in reversed([*self.tools(), (Action("rules", "Rules", self.on_rules), True)]):
            right -= self._button_width(tool.label, 20) + px(5)
            tools.append(Button(tool.key, tool.label, rect(tool.label, right), tool.action, "felt", enabled))
        number = self.game.deals[self.scene.view.hole] if self.game.deals else None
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
            Button("deal", f"#{number}", rect(f"#{number}", heading.right + px(10)), self.copy_deal, "felt")
        ]
        self.controls += [menu, *(deal if number else ()), *reversed(tools)]

    def lay_actions(self, actions: Sequence[Action], right: int, middle: int, style: str = "felt") -> int:
        """A row of buttons that ends at `right`. Returns where it starts."""
        buttons = []
        for each in reversed(actions):
            width = self._button_width(each.label, 26)
            rect = Rect(right - width, middle - self.px(17), width, self.px(34))
            buttons.append(
                Button(each.key, each.label, rect, each.action, "primary" if each.primary else style)
            )
            is_pointed = each.moves and each.moves == self.scene.pointed and not each.primary
            if is_pointed and not self.layout.pointers:  # A move without a card, such as a knock.
                self.layout.pointers.append(rect)
            right = rect.left - self.px(6)
        self.controls += reversed(buttons)
        return right

    def lay_status(self, bar: Rect, prompt: Words, news: Words, actions: Sequence[Action]) -> None:
        self.canvas.box(bar, theme.SHADE)
        left = self.px(12)
        width = self.lay_actions(actions, bar.right - self.px(8), bar.centery) - left - self.px(4)
        note, colour = self.note if self.note[0] else (news, theme.MIST)
        if self.note[0] and self.painter.width_of(note, theme.BODY - 3) > width:  # It needs both lines.
            self.canvas.paragraph(note, width, theme.BODY - 2, colour, midleft=(left, bar.centery))
            return
        y = bar.centery - (self.px(10) if note else 0)
        self.canvas.text(prompt, theme.BODY + 1, theme.IVORY, True, width, midleft=(left, y))
        self.canvas.text(
            note, theme.BODY - 1, colour, False, width, midleft=(left, bar.centery + self.px(11))
        )

    def copy_deal(self) -> None:
        if self.game.deals:
            number = self.game.deals[self.scene.view.hole]
            if clipboard.copy(str(number)):
                self.stage.announce(f"Deal number {number} copied")

    def draw(self, frame: Frame) -> None:
        if not self._drawn:
            self._drawn = True
            self.sprites.prepare()
        for canvas in (self.canvas, *self.layout.under, self._arrow):
            canvas.draw(frame)
        self.sprites.draw(frame, aloft=False)
        for canvas in (*self.layout.over, self.frames):
            canvas.draw(frame)
        self.sprites.draw(frame, aloft=True)
        for effect in self.effects:
            effect.draw(frame)

    def update(self, seconds: float) -> bool:
        while self._cues:
            self.stage.sounds.play(self._cues.pop())
        if self.stage.top is self:
            self.scene.update(seconds)
        # A slow frame slows the animation rather than skip it.
        passed = min(seconds, 0.05) * self._speed
        moving = self.sprites.update(passed) or bool(self.effects)
        moving |= self.scene.count(passed if self._speed else self.scene.counting_time)
        for effect in self.effects:
            effect.age += passed
        self.effects = [effect for effect in self.effects if effect.age < effect.life and self._speed]
        if self.drag.carrying:
            self.scene.drift(self.stage.pointer, min(seconds, 0.05))
        if (hovered := self._hovered()) != self.scene.hovered:
            self.scene.hovered, self.stale = hovered, True
        return moving

    def _hovered(self) -> Hashable:
        spot: Stop | None
        if self.stage.top is not self:
            return None
        if self.drag.carrying:
            spot = self.drag.target()
        else:
            spot = self.focused() if self.stage.by_keyboard else self.drag.spot_at(self.stage.pointer)
        return spot.key if spot else None

    def stops(self) -> Sequence[Stop]:
        return [*(spot for spot in self.layout.spots if spot.stop), *super().stops()]

    def focused(self) -> Stop | None:
        """With nothing to do on the table there is no focus, so that an impatient Enter opens nothing."""
        stops = {stop.key: stop for stop in self.stops()}
        primary = (each.key for each in self.controls if isinstance(each, Button) and each.style == "primary")
        spots = (spot.key for spot in self.layout.spots)
        likely = (*spots, *primary) if self.scene.shown.acting else primary
        return next(
            (stops[key] for key in (self.focus, self.layout.first_stop, *likely) if key in stops),
            None,
        )

    def move_focus(self, stop: Stop) -> None:
        super().move_focus(stop)
        if isinstance(stop, Spot) and stop.clip:
            self.scene.reveal(stop.rect)

    def commands(self) -> Handlers:
        return super().commands() | {Command.COPY: self.copy_deal} | self.scene.commands()

    def before_command(self, command: Command) -> None:
        if self.drag.carrying and command != Command.BACK:
            self.drag.let_go()

    def on_pointer(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focus = None  # The keys go on from what the mouse has picked up.
        self.drag.handle(event)

    def on_escape(self) -> None:
        if self.drag.carrying or self.scene.lifted:
            self.drag.let_go()
        elif not self.scene.on_escape():
            self.open_menu()

    def open_menu(self) -> None:
        raise NotImplementedError

    def on_rules(self) -> None:
        self.stage.open(RulesDialog(self.stage, self.game.spec, self.game.options))

    def interrupt(self) -> None:
        self.drag.let_go(put_down=self.drag.carrying)

    def on_resize(self) -> None:
        super().on_resize()
        self.effects = []
        self.jump()

    def hole_words(self, index: int) -> str:
        word, holes = self.game.spec.hole_word.capitalize(), self.game.options.holes
        return f" · {word} {index + 1} of {holes}" if holes > 1 else ""
