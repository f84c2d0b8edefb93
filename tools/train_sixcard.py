"""Makes the weights of the hard Six-card bot by play against itself and the baseline. Needs NumPy.

    python -m tools.train_sixcard

The network learns, for the table at the end of a turn, by how much the player will finish above the mean of
the others, and how far off that guess will be. It trains on random cards, never on numbered deals.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from golfcards.games.sixcard.bots import features, simple
from golfcards.games.sixcard.bots.features import DOWN, GIFT, GRID, RANKS, SPREAD, STROKES, TURNING
from golfcards.games.sixcard.rules.options import Options
from tools.learner import Array, Learner, apply, rectify, slope
from tools.sixcard_tables import PARTNER, Tables, unpaired

WEIGHTS = Path(features.__file__).with_name("weights.bin")
SHAPES = [(features.INPUTS + 1, 96), (97, 32), (33, 2)]
SEATS_AT_ONCE = 320
TRACE = 0.6  # how far a target trusts what happened later over what the network expects next
TURN_COST = 0.02  # strokes; of two equal moves it learns the one that gets on with the game
EXPLORE = 0.15  # strokes of noise in each choice
LONGEST = 30  # turns for each player


class SixcardLearner(Learner):
    def finish(self, sums: Array) -> Array:
        """The outputs, given the first layer's sums with their bias."""
        return apply(self.layers[2], rectify(apply(self.layers[1], rectify(sums))))

    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        first = rectify(apply(self.layers[0], inputs))
        second = rectify(apply(self.layers[1], first))
        error = (apply(self.layers[2], second) - targets) / len(inputs)
        of_second = error @ self.layers[2][:-1].T * (second > 0)
        of_first = of_second @ self.layers[1][:-1].T * (first > 0)
        return [slope(inputs, of_first), slope(first, of_second), slope(second, error)]


@dataclass(frozen=True)
class Turn:
    holes: Array
    seat: int
    inputs: Array
    before: Array  # the strokes expected before the draw
    after: Array  # and after the move


def baseline_choice(tables: Tables, grids: Array, cards: Array, margin: float) -> Array:
    loose = (grids != grids[:, PARTNER]) | (grids == DOWN)
    points = tables.points[cards]
    pairs = loose & (grids[:, PARTNER] == cards[:, None]) & (points > 0)[:, None]
    cost = np.where(loose, np.where(grids == DOWN, simple.FACE_DOWN, tables.points[grids]), -99)
    discard = 6 + (grids == DOWN).argmax(1)
    plain = np.where(cost.max(1) - points >= margin, cost.argmax(1), discard)
    return np.where(pairs.any(1), pairs.argmax(1), plain)


def baseline_turn(tables: Tables, holes: Array, seat: int, may_take: bool = True) -> None:
    grids, held = tables.grids[holes, seat], tables.top[holes]
    take = (baseline_choice(tables, grids, held, simple.CLEARLY) < 6) & may_take
    held[~take] = tables.reveal(holes[~take])
    tables.move(holes, seat, take, held, baseline_choice(tables, grids, held, simple.BARELY))


def last_turn(tables: Tables, holes: Array, seat: int, may_take: bool) -> None:
    chances, mean = tables.odds(holes)
    savings = tables.savings(tables.grids[holes, seat], np.arange(RANKS)[None], mean)
    best, rows, held = savings.max(-1).clip(0), np.arange(len(holes)), tables.top[holes]
    take = (best[rows, held] > (best * chances).sum(1)) & may_take
    held[~take] = tables.reveal(holes[~take])
    tables.move(holes, seat, take, held, np.where(best[rows, held] > 0, savings[rows, held].argmax(1), 6))


def network_turn(learner: SixcardLearner, tables: Tables, holes: Array, seat: int, turns: int) -> Turn:
    grids, rows = np.roll(tables.grids[holes], -seat, 1), np.arange(len(holes))
    own, (chances, mean) = grids[:, 0], tables.odds(holes)
    flips = tables.options.after_discard == "flip"
    # By hole, new card and choice: the grid after the move, and the discard.
    choices = 12 if flips else 7
    after = np.tile(own[:, None, None], (1, RANKS, choices, 1))
    discards = np.tile(np.arange(RANKS)[:, None], (len(holes), 1, choices))
    discards[..., :6] = own[:, None]
    for slot in range(6):
        after[:, :, slot, slot] = np.arange(RANKS)
        if flips:
            after[:, :, 6 + slot, slot] = TURNING
    mine = tables.grid_inputs(after.reshape(len(holes), -1, 6), chances, mean, unpaired(grids[:, -1]))
    gifts = tables.gift_inputs(grids[:, 1], chances, mean)[rows[:, None], discards.reshape(len(holes), -1)]
    moved = np.concatenate([mine, gifts], -1)
    context, first = tables.context_inputs(grids, chances, mean, turns), learner.layers[0]
    sums = (moved.reshape(-1, GRID + GIFT) @ first[: GRID + GIFT]).reshape(len(holes), RANKS * choices, -1)
    sums += apply(first[GRID + GIFT :], context)[:, None]
    values = STROKES * learner.finish(sums.reshape(-1, first.shape[1]))[:, 0].reshape(discards.shape)
    if flips:
        values[..., 6:] += 1000 * (own != DOWN)[:, None]

    held = tables.top[holes]
    taking, drawing = values[rows, held, :6].min(1), (values.min(2) * chances).sum(1)
    take = taking + tables.rng.normal(0, EXPLORE, len(holes)) < drawing
    held[~take] = tables.reveal(holes[~take])
    noisy = values[rows, held] + tables.rng.normal(0, EXPLORE, (len(holes), choices))
    noisy[take, 6:] = np.inf
    choice = noisy.argmin(1)
    tables.move(holes, seat, take, held, choice)
    inputs = np.concatenate([moved[rows, held * choices + choice], context], 1)
    return Turn(holes, seat, inputs, np.minimum(taking, drawing), values[rows, held, choice])


def finish(tables: Tables, out: Array, learns: Array) -> Array:
    """Turns up every card and plays the last turns. Gives each seat's luck in what it turned up."""
    options, luck = tables.options, np.zeros(learns.shape)
    tables.restock(np.arange(len(out)), needed=options.players + 1)
    for seat, slot in np.ndindex(options.players, 6):
        holes = np.flatnonzero(tables.grids[:, seat, slot] == DOWN)
        chances, grids = tables.odds(holes)[0], tables.grids[holes, seat]
        points = tables.column_points[grids[:, slot - 3, None] * 16 + np.arange(RANKS)]
        tables.grids[holes, seat, slot] = cards = tables.reveal(holes)
        luck[holes, seat] += points[np.arange(len(holes)), cards] - (points * chances).sum(1)
    if options.last_turn != "none":
        for step, seat in np.ndindex(options.players - 1, options.players):
            due = (out >= 0) & ((out + step + 1) % options.players == seat)
            last_turn(tables, np.flatnonzero(due & learns[:, seat]), seat, options.last_turn == "either")
            baseline_turn(tables, np.flatnonzero(due & ~learns[:, seat]), seat, options.last_turn == "either")
    return luck


def _margins(scores: Array) -> Array:
    return scores - (scores.sum(1, keepdims=True) - scores) / (scores.shape[1] - 1)


def play(learner: SixcardLearner, options: Options, rng: Any) -> tuple[Array, Array, Array]:
    """Examples from a batch of holes, and the margins of those played alone against the baseline."""
    count, players = SEATS_AT_ONCE // options.players, options.players
    tables = Tables(options, count, rng)
    learns = rng.random((count, players)) < rng.choice([0, 0, 0, 0.5, 1], (count, 1))
    learns[np.arange(count), rng.integers(players, size=count)] = True
    out, history = np.full(count, -1), []
    for turns in range(LONGEST * players):
        seat, live = turns % players, out < 0
        if len(holes := np.flatnonzero(live & learns[:, seat])):
            history.append(network_turn(learner, tables, holes, seat, turns))
        if len(holes := np.flatnonzero(live & ~learns[:, seat])):
            baseline_turn(tables, holes, seat)
        out[live & (tables.grids[:, seat] != DOWN).all(1)] = seat
    luck = finish(tables, out, learns)
    margins = _margins(tables.scores())
    # Luck averages zero, so taking most of it out calms the targets and does not bias them.
    ahead, targets = margins - 0.8 * _margins(luck), []
    for turn in reversed(history):
        target = ahead[turn.holes, turn.seat]
        error = np.abs(margins[turn.holes, turn.seat] - turn.after)
        targets.append(np.stack([target / STROKES, error / SPREAD], 1))
        ahead[turn.holes, turn.seat] = turn.before + TURN_COST + TRACE * (target - turn.after)
    inputs = np.concatenate([turn.inputs for turn in reversed(history)])
    return inputs, np.concatenate(targets), margins[learns & (learns.sum(1, keepdims=True) == 1)]


def house_rules(rng: Any) -> Options:
    chosen: dict[str, Any] = {"players": int(rng.choice([2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8]))}
    for option in Options.describe():
        if option.name not in ("holes", "players") and rng.random() < 0.3:
            chosen[option.name] = option.choices[rng.integers(1, len(option.choices))].value
    return Options.parse(chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the hard Six-card bot.")
    parser.add_argument("--rounds", type=int, default=500, help="each has about 600 holes")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    parser.add_argument("--rate", type=float, default=0.0015)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    margins: list[Array] = []
    learner = SixcardLearner.load(WEIGHTS) if arguments.resume else SixcardLearner.fresh(SHAPES, rng)
    for done in range(1, arguments.rounds + 1):
        tables = [Options(), Options(), house_rules(rng), house_rules(rng), house_rules(rng)]
        inputs, targets, results = zip(*(play(learner, options, rng) for options in tables), strict=True)
        rate = arguments.rate * (1.01 - done / arguments.rounds)
        learner.fit(np.concatenate(inputs), np.concatenate(targets), rate, rng)
        margins += results[:2]
        if done % 50 == 0 or done == arguments.rounds:
            print(
                f"round {done}: {np.concatenate(margins[-100:]).mean():+.2f} against the baseline", flush=True
            )
            learner.save(WEIGHTS)


if __name__ == "__main__":
    main()
