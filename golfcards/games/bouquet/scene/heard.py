"""Hands a screen reader's questions to the package `ear`, which is loaded only for a listener."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from golfcards.core.commands import Command, Handlers
from golfcards.core.hole import Move
from golfcards.core.messages import Words
from golfcards.games.bouquet.rules.view import View
from golfcards.games.bouquet.scene.gestures import Gestures
from golfcards.table.scene import Readable

if TYPE_CHECKING:
    from golfcards.games.bouquet.scene.ear.listener import Listener


class HeardTable(Gestures):
    """The part of the table's scene that a listener uses."""

    @cached_property
    def listener(self) -> "Listener":
        from golfcards.games.bouquet.scene.ear.listener import Listener

        return Listener(self)

    def commands(self) -> Handlers:
        return super().commands() | (self.listener.walk.commands() if self.host.is_heard else {})

    def readables(self) -> Sequence[Readable]:
        return self.listener.readables()

    def plays(self) -> Sequence[Hashable]:
        return self.listener.plays()

    def answers(self) -> dict[Command, Callable[[], Words]]:
        return self.listener.answers()

    def tell(self, before: View | None) -> Words:
        return self.listener.tell(before)

    def spoken_prompt(self, prompt: Words) -> Words:
        return self.listener.prompt() if self.shown.acting and prompt == self.layout.prompt else prompt

    def stop_for(self, decision: tuple[Move, ...]) -> Hashable:
        return self.listener.stop_for(decision)
