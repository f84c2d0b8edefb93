"""What moves and sounds on a table: gliding cards, effects such as confetti, and the scene's sounds."""

from typing import Any

from golfcards.app.screen import Stage
from golfcards.table.effects import Effect
from golfcards.table.scene import Layout, Scene
from golfcards.table.sprites import Sprites

LONGEST_FRAME = 0.05  # seconds. A slower frame slows the animation, and skips none of it.
_SPEEDS = {"off": 0, "fast": 1.6, "normal": 1, "slow": 0.8}


class Animation:
    """Takes one deal's sprites from each layout to the next, at the speed that the settings give."""

    def __init__(self, stage: Stage, sprites: Sprites) -> None:
        self._stage, self._sprites = stage, sprites
        self.effects: list[Effect] = []
        self._sounds: list[str] = []  # Laying out plays no sound, so these wait for the next update.
        self._jumps = False

    @property
    def _speed(self) -> float:
        return _SPEEDS[self._stage.settings.animation]

    def jump(self) -> None:
        """Makes the next layout show at once, with no gliding and no effects."""
        self._jumps = True

    def drop_effects(self) -> None:
        self.effects = []

    def follow(self, layout: Layout) -> None:
        """Starts the cards towards their places in a new layout, and starts its effects."""
        self._sprites.follow(layout.cards)
        self._sounds += layout.sounds
        if self._jumps or not self._speed:
            self._sprites.finish()
            self._jumps = False
        else:
            self.effects += layout.effects

    def play_sounds(self) -> None:
        """Plays the sounds that layouts have asked for since the last call."""
        while self._sounds:
            self._stage.sounds.play(self._sounds.pop())

    def update(self, seconds: float, scene: Scene[Any]) -> bool:
        """Moves the cards, the effects and the scene's adding up of scores. True while any of them moves."""
        passed = min(seconds, LONGEST_FRAME) * self._speed
        moving = self._sprites.update(passed) or bool(self.effects)
        moving |= scene.count(passed if self._speed else scene.counting_time)
        for effect in self.effects:
            effect.age += passed
        self.effects = [effect for effect in self.effects if effect.age < effect.life and self._speed]
        return moving
