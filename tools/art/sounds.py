"""Synthesises the game's sounds into assets/sounds/. Run `python -m tools.art.sounds`."""

import cmath
import math
import random
import struct
import wave
from itertools import accumulate, repeat
from operator import mul
from pathlib import Path

from golfcards.app.platform.sound import LOUDEST

RATE = 44_100
FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"

Samples = list[float]
Timbre = list[tuple[float, float, float]]

# Each partial's frequency ratio, level and share of the note's decay time.
MARIMBA: Timbre = [(1, 1, 1), (4, 0.22, 0.28), (9.2, 0.04, 0.1)]
CHIME: Timbre = [(1, 1, 1), (2, 0.25, 0.6), (3, 0.08, 0.4), (4.2, 0.03, 0.2)]
KNOCK: Timbre = [(1, 1, 1), (1.6, 0.5, 0.6), (2.7, 0.25, 0.4)]
HORN: Timbre = [(1, 1, 1), (2, 0.7, 0.9), (3, 0.45, 0.8), (4, 0.22, 0.6), (5, 0.1, 0.5)]
PENTATONIC = (0, 2, 4, 7, 9)


def pitch(step: int) -> float:
    """The frequency of a step of the major pentatonic scale on middle C.

    All the notes share that scale, so that none clash.
    """
    octave, degree = divmod(step, len(PENTATONIC))
    return 261.63 * math.pow(2, octave + PENTATONIC[degree] / 12)


def note(frequency: float, decay: float, timbre: Timbre, attack: float = 0.003) -> Samples:
    """A struck note that dies away, by a factor of e in each `decay` seconds."""
    count, partials = int(decay * 6 * RATE), []
    for ratio, level, share in timbre:
        # A dying sine is the height of a point that turns and shrinks by the same step at each sample.
        step = cmath.exp(complex(-1 / (decay * share), math.tau * frequency * ratio) / RATE)
        partials.append(accumulate(repeat(step, count - 1), mul, initial=complex(level)))
    samples = [sum(points, 0j).imag for points in zip(*partials, strict=True)]
    for index in range(math.ceil(attack * RATE)):
        samples[index] *= index / RATE / attack
    return samples


def rustle(seconds: float, start: float, end: float, crest: float, seed: int) -> Samples:
    """The sound of paper on felt.

    It is noise in a band that glides from `start` to `end` Hz, and is loudest `crest` of the way in.
    """
    source = random.Random(seed)
    count = int(seconds * RATE)
    low = band = smooth = 0.0
    samples = []
    for index in range(count):
        progress = index / count
        tuning = 2 * math.sin(math.pi * (start + (end - start) * progress) / RATE)
        low += tuning * band
        band += tuning * (source.random() * 2 - 1 - low - 1.1 * band)
        smooth += 0.4 * (band - smooth)
        swell = progress / crest if progress < crest else (1 - progress) / (1 - crest)
        samples.append(smooth * swell**2)
    return scaled(samples, 1)


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [value * gain for value in samples]


def mix(peak: float, *layers: tuple[float, float, Samples]) -> Samples:
    """Adds up layers of (start time, level, samples), and fades both ends so that neither clicks."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in layers)
    for start, level, samples in layers:
        for index, value in enumerate(samples, int(start * RATE)):
            total[index] += level * value
    rise, fall = 0.002 * RATE, 0.02 * RATE
    last = len(total) - 1
    return scaled([value * min(1, i / rise, (last - i) / fall) for i, value in enumerate(total)], peak)


def chain_note(length: int) -> Samples:
    """The sound of a chain's latest card. Each is a step higher, rings longer, and has more around it."""
    step, decay = length - 1, 0.115 + 0.004 * length
    layers = [(0.0, 1.0, note(pitch(step), decay, MARIMBA))]
    if length >= 4:  # a second voice
        layers.append((0, 0.4, note(pitch(step - 3), decay, MARIMBA)))
    if length >= 7:  # a bass
        layers.append((0, 0.5, note(pitch(-5 if length % 2 else -2), decay, CHIME)))
    # From the fifth card, bells run on upward: one more for every second card.
    for bell in range(1, (length - 1) // 2):
        layers.append((0.055 * bell, 0.5, note(pitch(step + bell), 0.11, CHIME)))
    return mix(min(0.52 + 0.022 * length, LOUDEST), *layers)


def fanfare() -> Samples:
    """A horn's call, which ends on a chord with bells above it."""
    call = ((0, 3), (0.13, 3), (0.26, 3), (0.39, 5), (0.65, 3), (0.78, 5))
    layers = [(start, 0.8, note(pitch(step), 0.07, HORN, 0.015)) for start, step in call]
    layers += [(0.92, 0.55, note(pitch(step), 0.3, HORN, 0.02)) for step in (0, 3, 7)]
    layers += [(1 + 0.07 * i, 0.3, note(pitch(step), 0.1, CHIME)) for i, step in enumerate((10, 12, 13, 15))]
    return mix(LOUDEST, *layers)


def sounds() -> dict[str, Samples]:
    """The samples of every sound, by its name."""
    run = [(0.095 * i, 0.7, note(pitch(step), 0.12, MARIMBA)) for i, step in enumerate((3, 5, 7, 8))]
    chord = [
        (0.42 + 0.018 * i, 0.5, note(pitch(step), 0.22, CHIME)) for i, step in enumerate((0, 5, 7, 8, 10))
    ]
    petals = [
        (0.06 * i, 1 - 0.1 * i, note(pitch(step), 0.12, CHIME, 0.01)) for i, step in enumerate((7, 8, 10, 12))
    ]
    made = {
        "deal": mix(0.42, (0, 1, rustle(0.11, 3200, 1400, 0.3, 1)), (0.06, 0.3, note(230, 0.01, KNOCK))),
        "flip": mix(
            0.5,
            (0, 0.5, rustle(0.07, 1200, 3200, 0.7, 2)),
            (0.06, 1, rustle(0.04, 2600, 1600, 0.1, 3)),
            (0.062, 0.35, note(310, 0.01, KNOCK)),
        ),
        "place": mix(0.6, (0, 0.8, rustle(0.05, 1700, 700, 0.1, 4)), (0.002, 0.7, note(185, 0.018, KNOCK))),
        "refuse": mix(
            0.45, (0, 1, note(220, 0.035, MARIMBA, 0.006)), (0.1, 0.9, note(185, 0.045, MARIMBA, 0.006))
        ),
        "bloom": mix(0.5, *petals),
        "win": mix(LOUDEST, *run, *chord),
        "fanfare": fanfare(),
    }
    return made | {f"chain{length}": chain_note(length) for length in range(1, 13)}


def write(target: Path, samples: Samples) -> None:
    with wave.open(str(target), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(value * 32767) for value in samples)))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    made = sounds()
    for name, samples in made.items():
        write(FOLDER / f"{name}.wav", samples)
    print(f"Wrote {len(made)} sounds to {FOLDER}")


if __name__ == "__main__":
    main()
