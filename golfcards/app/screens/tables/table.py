"""The base class of every screen that shows a game's cards between a top bar and a bottom bar."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import pygame
from pygame import Event, Rect

from golfcards.app.input.focus import Stop
from golfcards.app.screen import Screen, Stage
from golfcards.app.screens.dialogs.message import WholeMessage
from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.aim import Aim
from golfcards.app.screens.tables.animation import LONGEST_FRAME, Animation
from golfcards.app.screens.tables.narrator import Narrator
from golfcards.app.screens.tables.passage import BarContents, Passage
from golfcards.app.screens.tables.status_bar import Note, Status, StatusBar
from golfcards.app.screens.tables.top_bar import TOP_BAR_UNITS, Tool, TopBar, copy_deal_number, deal_tools
from golfcards.app.widgets.controls import Button
from golfcards.core.commands import Command, Handlers
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.core.messages import Text, Words
from golfcards.core.options import Value
from golfcards.core.phrases import dotted
from golfcards.core.teaching import listening_page
from golfcards.table.action import Action
from golfcards.table.dragging import Dragging
from golfcards.table.paint import theme
from golfcards.table.paint.frame import Frame
from golfcards.table.paint.painter import Painter
from golfcards.table.paint.theme import Colour
from golfcards.table.pointers import point_at
from golfcards.table.scene import Layout, Scene, Shown, Spot, new_scene
from golfcards.table.sprites import Sprites


def between_bars(window: Rect, px: Callable[[float], int], bar_units: int) -> Rect:
    """The part of the window that is left for the cards, between the top bar and the bottom bar.

    `bar_units` is the bottom bar's height in layout units, which `px` converts to pixels.
    """
    top = px(TOP_BAR_UNITS)
    return Rect(0, top, window.width, window.height - top - px(bar_units))


class Table(Screen):
    """The base class of the screens that show a game's cards, such as a match, a replay or a puzzle.

    The game's own Scene lays out the cards. A subclass chooses the position to show, and handles the moves
    that the player makes.
    """

    paints_buttons = True
    bar_units = 52  # the height of the bar below

    def __init__(self, stage: Stage, go: Routes, game: Game) -> None:
        super().__init__(stage)
        self.go, self.game = go, game
        self.layout = Layout([], [])
        self.note = Note()
        self.notes_shown = 0
        self.drag = Dragging(self)
        self._aim, self._narrator = Aim(self), Narrator(self)
        self._top_bar, self._status_bar = TopBar(self, self.open_menu), StatusBar(self)
        self._drawn = False
        self.clear_table()

    # What each kind of table decides.

    def shown(self) -> Shown[Any]:
        """The position to display now, with who sits where and whether the player may move."""
        raise NotImplementedError

    def heading(self) -> Words:
        raise NotImplementedError

    def tools(self) -> Sequence[Tool]:
        """The buttons that this screen adds to the top bar, to the left of the Rules button."""
        return ()

    def status(self) -> Status:
        """The text and buttons for the status bar at the bottom of the screen."""
        raise NotImplementedError

    def lay_bar(self, bar: Rect) -> None:
        """Lays out the screen's bottom bar. A subclass that overrides this need not implement `status`."""
        self._status_bar.lay(bar, self.status(), self.note)

    def spoken_lines(self) -> Sequence[Words]:
        """What the screen says besides its cards. A listener hears each line when it changes."""
        status = self.status()
        if status.prompt == self.layout.prompt:  # What to do now comes last.
            return [*self.goal_lines(), status.news, status.prompt]
        return [*self.goal_lines(), status.prompt, status.news]

    def goal_lines(self) -> Sequence[Words]:
        """What the player is to achieve, if not the best score, and how near it is."""
        return ()

    def bar_contents(self) -> BarContents:
        """What the bottom bar holds in large text. A subclass that overrides `lay_bar` overrides this too."""
        status, note = self.status(), self.note
        prompt = Passage(status.prompt, leads=True, is_extra=bool(note.words))
        lower = Passage(note.words, note.colour) if note.words else Passage(status.news, theme.MIST)
        return BarContents([prompt, lower, *self._focus_in_words()], status.actions)

    def _focus_in_words(self) -> list[Passage]:
        spot = self.focused() if self.by_keyboard else None
        return (
            [Passage(dotted(spot.name, spot.detail), theme.GOLD, is_extra=True)]
            if isinstance(spot, Spot)
            else []
        )

    def lay_foot(self, row: Rect) -> None:
        """Fills the lowest row of a bar in large text, if its contents asked for one."""

    def large_heading(self) -> list[Passage]:
        return [Passage(self.heading(), leads=True)]

    def mark_cards(self) -> None:
        """Adds this screen's own marks to the cards that the scene has just laid out."""

    def mark_top_bar(self, room: Rect) -> None:
        """Adds to the top bar, between its menu and its tools. A screen that does so has no heading."""

    def play(self, *moves: Move) -> None:
        """Handles the move, or the pair of moves, that the player has just entered on the table."""
        raise NotImplementedError

    def open_menu(self) -> None:
        raise NotImplementedError

    # What a scene may ask of its host.

    @property
    def painter(self) -> Painter:
        return self.stage.painter

    @property
    def pointer(self) -> tuple[int, int]:
        return self.stage.pointer

    @property
    def by_keyboard(self) -> bool:
        return self.stage.by_keyboard

    @property
    def is_heard(self) -> bool:
        return self.stage.is_heard

    def speak(self, words: Words) -> None:
        self.stage.speak(words)

    def focus_on(self, spot: Spot) -> None:
        self.stage.by_keyboard = True
        self.move_focus(spot)

    @property
    def by_touch(self) -> bool:
        return self.stage.by_touch

    @property
    def left_handed(self) -> bool:
        return self.stage.settings.left_handed

    def preference(self, name: str) -> Value:
        return self.stage.settings.game_preferences[name]

    def set_preference(self, name: str, value: Value) -> None:
        self.stage.change_settings(**{name: value})

    def show_note(self, words: Words, colour: Colour) -> None:
        """Shows a message, such as a hint or a refusal, in the bottom bar until `forget_note` is called."""
        self.note, self.stale = Note(words, colour), True
        self.notes_shown += 1

    def refuse(self, why: Words) -> None:
        self.show_note(why, theme.ALERT)
        self.stage.sounds.play("refuse")

    def forget_note(self) -> None:
        self.note, self.scene.pointed, self.stale = Note(), (), True

    def forget_refusal(self) -> None:
        if self.note.colour == theme.ALERT:
            self.note, self.stale = Note(), True

    def jump(self) -> None:
        self.animation.jump()
        self.stale = True

    # Laying out and drawing.

    def clear_table(self) -> None:
        """Starts a new scene with no cards on it, for a new deal."""
        self.scene: Scene[Any] = new_scene(self.game.spec, self)
        self.sprites = Sprites(self.stage.painter)
        self.animation = Animation(self.stage, self.sprites)
        self.stale = True

    def refresh(self) -> None:
        """Lays the screen out at once, for a caller that needs the cards' sprites before the next frame."""
        self.rearrange()
        self.stale = True

    @property
    def has_large_text(self) -> bool:
        return self.painter.has_large_text

    @cached_property
    def _large_bars(self) -> Any:  # LargeBars, imported on first use
        from golfcards.app.screens.tables.large.bars import LargeBars

        return LargeBars(self, Tool("menu", Text("Menu"), self.open_menu))

    @property
    def felt(self) -> Rect:
        """The part of the window that the bars leave for the cards."""
        if self.has_large_text:
            return Rect(self._large_bars.felt)
        return between_bars(self.stage.area, self.px, self.bar_units)

    def arrange(self) -> None:
        self._lay_felt()
        if self.has_large_text:
            self._lay_large_bars()
        else:
            window, top = self.stage.area, self.felt.bottom
            self.lay_bar(Rect(0, top, window.width, window.height - top))
            self.mark_top_bar(self._top_bar.lay(self.heading(), self._deal_number, self._all_tools()))
        self.layout.pointers = self.layout.pointers or self._pointed_button()
        self._arrow, self.frames = point_at(self.layout, self.stage.painter)
        if self.is_heard:
            self._narrator.read_layout()

    def _lay_felt(self) -> None:
        felt = self.felt
        with self.painter.zoomed(self.scene.room_to_grow(self.shown(), felt) if self.has_large_text else 1):
            self.layout = self.scene.arrange(self.shown(), felt)
        self.mark_cards()
        self.animation.follow(self.layout)
        self.drag.carry()
        for each in self.layout.buttons:
            action, style = each.action, "paper" if each.chosen else "felt"
            self.controls.append(
                Button(action.key, action.label, each.rect, action.action, style, each.enabled)
            )

    def _all_tools(self) -> list[Tool]:
        return [*self.tools(), Tool("rules", Text("Rules"), self.on_rules)]

    def _lay_large_bars(self) -> None:
        """Lays out the bars round the cards. Their words come from the scene, which may then have to move."""
        bars, heading = self._large_bars, self.large_heading()
        tools = [*deal_tools(self.stage, self._deal_number), *self._all_tools()]
        if bars.make_room(self.scene.view.hole, heading, tools, self.bar_contents()):
            self.controls.clear()
            self._lay_felt()
        self.lay_foot(bars.bottom.lay(self.bar_contents()))
        bars.top.lay(heading, tools)

    def large_text_actions(self) -> list[Action]:
        """What the Menu gains in large text: the tools that left the top bar, and the table in words."""
        if not self.has_large_text:
            return []
        tools = (each for each in self._large_bars.top.left_out if each.enabled)
        title = Text("The table in words")
        return [
            *(Action(each.key, each.purpose or each.label, each.action) for each in tools),
            Action(
                "table in words",
                title,
                lambda: self.stage.open(WholeMessage(self.stage, title, self._narrator.everything())),
            ),
        ]

    def _pointed_button(self) -> list[Rect]:
        """The rectangle of the button to highlight, if the suggested move is made by a button, as a knock is.

        The list is empty for any other move.
        """
        keys = [each.key for each in self.layout.actions if each.moves and each.moves == self.scene.pointed]
        buttons = (each for each in self.controls if isinstance(each, Button) and each.style != "primary")
        return [button.rect for button in buttons if button.key in keys][-1:]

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
        for effect in self.animation.effects:
            effect.draw(frame)
        if self.has_large_text and self.stage.top is self and not (self.by_keyboard or self.drag.carrying):
            self._large_bars.magnify(frame, self.layout)

    def update(self, seconds: float) -> bool:
        self.animation.play_sounds()
        if self.is_heard and self.stage.top is self:
            self._narrator.update()
        if self.stage.top is self:
            self.scene.update(seconds)
        moving = self.animation.update(seconds, self.scene)
        if self.drag.carrying:
            self.scene.drift(self.stage.pointer, min(seconds, LONGEST_FRAME))
        hovered = self._aim.hovered() if self.stage.top is self else None
        if hovered != self.scene.hovered:
            self.scene.hovered, self.stale = hovered, True
        return moving

    def on_resize(self) -> None:
        super().on_resize()
        self.animation.drop_effects()
        self.jump()

    # Input.

    def stops(self) -> Sequence[Stop]:
        return self._aim.stops()

    def focused(self) -> Stop | None:
        return self._aim.focused()

    def move_focus(self, stop: Stop) -> None:
        super().move_focus(stop)
        if isinstance(stop, Spot) and stop.clip:
            self.scene.reveal(stop.rect)

    def commands(self) -> Handlers:
        by_ear = self._narrator.commands() if self.is_heard or self.stage.pad else {}
        return super().commands() | {Command.COPY: self._copy_deal_number} | by_ear | self.scene.commands()

    def before_command(self, command: Command) -> None:
        if self.drag.carrying and command not in (Command.BACK, Command.HURRY, Command.LOOK):
            self.drag.let_go()

    def on_pointer(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focus = None  # The keys go on from what the mouse has picked up.
        self.follow_pointer(event)

    def follow_pointer(self, event: Event) -> None:
        self.drag.handle(event)

    def targets(self) -> list[Rect]:
        spots = (spot.rect.clip(spot.clip or spot.rect) for spot in self.layout.spots)
        return [*super().targets(), *filter(None, spots), *self.layout.secret_places]

    def on_pinch(self, about: tuple[int, int], factor: float, moved: tuple[float, float]) -> None:
        self.scene.pan(moved)
        if factor != 1:
            self.scene.magnify(factor, about)

    def on_back(self) -> None:
        if self.drag.carrying or self.scene.lifted:
            self.drag.let_go()
        elif not self.scene.on_back():
            self.open_menu()

    def on_rules(self) -> None:
        by_ear = [listening_page(self.scene.listening_keys)] if self.is_heard else []
        self.stage.open(RulesDialog(self.stage, self.game.spec, self.game.options, by_ear))

    def interrupt(self) -> None:
        self.drag.let_go(put_down=self.drag.carrying)

    @property
    def _deal_number(self) -> int | None:
        return self.game.deals[self.scene.view.hole] if self.game.deals else None

    def _copy_deal_number(self) -> None:
        if (number := self._deal_number) is not None:
            copy_deal_number(self.stage, number)
