"""Measures how loud a hole is, by mixing the sounds that the game really starts. It needs the extra `sound`.

python -m tools.benchmarks.loudness

Level 5 plays deals 1 to 5 of each game for one at the table, at each pace. The loudness is that of ITU-R
BS.1770 at the default volume, over the five holes and both speakers.
"""

import os
import tempfile
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pyloudnorm
from numpy.typing import NDArray

import golfcards
from golfcards.app.platform.sound import VOICES, gain
from golfcards.games import GAMES
from golfcards.storage.settings import Settings
from golfcards.table.assets import ASSETS
from tools.art.sounds import RATE
from tools.driver import Driver, seated

_PACES = (2, 1, 0.1)  # seconds from one move to the next
_DEALS = range(1, 6)

Signal: TypeAlias = NDArray[np.float64]


def _samples(name: str) -> Signal:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 2**15


def _cues(driver: Driver, name: str, deal: int) -> Iterator[list[str]]:
    """Plays a hole at the table, and yields the sounds of the deal and of each move."""
    game, player = seated(golfcards.new_game(name, deal=deal, holes=1)), golfcards.bot(name, "5")
    driver.app.go.matches.table(game)
    while True:
        driver.table.refresh()
        yield driver.table.layout.sounds
        if game.seat_to_move is None:
            return
        driver.table.play(player.decide(game.view(0)))


def _mix(cues: Sequence[list[str]], pace: float) -> Signal:
    """The sounds at full volume, each turned down and then stopped by later ones as the game does it."""
    starts = [(round(at * pace * RATE), name) for at, names in enumerate(cues) for name in names]
    total = np.zeros(starts[-1][0] + 2 * RATE)
    times = [start for start, _ in starts] + [len(total)] * len(VOICES)
    for at, (start, name) in enumerate(starts):
        sound = _samples(name)
        for age, level in enumerate(VOICES):
            part = sound[times[at + age] - start : times[at + age + 1] - start]
            total[times[at + age] :][: len(part)] += level * part
    return total


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    default = gain(Settings().volume / 100)
    for name in (name for name, spec in GAMES.items() if spec.has_par):
        with tempfile.TemporaryDirectory() as folder:
            driver = Driver(Path(folder))
            cues = [names for deal in _DEALS for names in _cues(driver, name, deal)]
            driver.close()
        for pace in _PACES:
            mixed = _mix(cues, pace)
            loudness = pyloudnorm.Meter(RATE).integrated_loudness(np.column_stack([mixed * default] * 2))
            peak = 20 * np.log10(np.abs(mixed).max())
            print(f"{name}, {pace} s a move: {loudness:.1f} LUFS; peak {peak:.1f} dBFS at full volume")


if __name__ == "__main__":
    main()
