"""Trains one network of the hard Six-card bot by play against itself and the baseline. Needs NumPy.

    python -m tools.train_sixcard peek --start six

The network learns, for the table at the end of a turn, by how much the player will finish above the mean of
the others, and how far off that guess will be. It trains on random cards, never on numbered deals.
"""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from golfcards.games.sixcard.bots import features, simple
from golfcards.games.sixcard.bots.features import CONTEXT, KNOCKED, SPREAD, STROKES
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, TURNING
from golfcards.games.sixcard.bots.judge import NETWORKS, network_for
from golfcards.games.sixcard.bots.reading import PATIENCE_PER_CARD
from golfcards.games.sixcard.bots.simple import BASELINE
from golfcards.games.sixcard.rules.options import NAMED_SETS, Options
from tools.learner import Array, Learner, apply, rectify, slope
from tools.sixcard_inputs import context_inputs, gift_inputs, grid_inputs, unpaired
from tools.sixcard_tables import Tables

SHAPES = [(features.INPUTS + 1, 96), (97, 32), (33, 2)]
SEATS_AT_ONCE = 320
TRACE = 0.6  # how far a target trusts what happened later over what the network expects next
TURN_COST = 0.02  # strokes; of two equal moves it learns the one that gets on with the game
EXPLORE = 0.15  # strokes of noise in each choice
PLAY_ON = 0.05  # the share of its knocks that it leaves out, to learn what follows
TRIAL_KNOCKS = 0.4  # the share of turns on which a copy of the hole knocks, to learn what that is worth
LONGEST = 30  # turns for each player
NEVER = 1000  # strokes, for a choice that the rules forbid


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


@dataclass(frozen=True)
class Trial:
    """A knock on a copy of some holes."""

    tables: Tables
    turn: Turn


def baseline_choice(tables: Tables, grids: Array, cards: Array, margin: float) -> Array:
    matched, points = tables.columns.matched, tables.points[cards]
    loose = ~matched[tables.kinds(grids)[:, tables.column_of]]
    matches = loose & matched[tables.kinds_after(grids, cards[:, None])[:, 0]] & (points > 0)[:, None]
    cost = np.where(loose, np.where(grids == DOWN, simple.UNSEEN, tables.points[grids]), -NEVER)
    discard = tables.size + (grids == DOWN).argmax(1)
    plain = np.where(cost.max(1) - points >= margin, cost.argmax(1), discard)
    return np.where(matches.any(1), matches.argmax(1), plain)


def is_late(options: Options, turns: int) -> bool:
    return turns // options.players > PATIENCE_PER_CARD * options.cards


def baseline_knocks(tables: Tables, holes: Array, seat: int, turns: int) -> Array:
    grids = tables.grids[holes, seat]
    expected = tables.columns.points[tables.kinds(grids)].sum(1) + simple.UNSEEN * (grids == DOWN).sum(1)
    return (expected <= BASELINE.knocking * tables.size) | is_late(tables.options, turns)


def baseline_turn(tables: Tables, holes: Array, seat: int, may_take: bool = True) -> None:
    grids, held = tables.grids[holes, seat], tables.top[holes]
    take = (baseline_choice(tables, grids, held, BASELINE.taking) < tables.size) & may_take
    held[~take] = tables.reveal(holes[~take])
    tables.move(holes, seat, take, held, baseline_choice(tables, grids, held, BASELINE.keeping))


def last_turn(tables: Tables, holes: Array, seat: int, may_take: bool) -> None:
    chances, mean = tables.odds(holes, seat)
    savings = tables.savings(tables.grids[holes, seat], mean)
    best, rows, held = savings.max(-1).clip(0), np.arange(len(holes)), tables.top[holes]
    take = (best[rows, held] > (best * chances).sum(1)) & may_take
    held[~take] = tables.reveal(holes[~take])
    choice = np.where(best[rows, held] > 0, savings[rows, held].argmax(1), tables.size)
    tables.move(holes, seat, take, held, choice)


def outcomes(tables: Tables, own: Array, top: Array) -> tuple[Array, Array]:
    """By hole: the grid and the discard after each new card with each choice, and last after a knock."""
    size, flips = tables.size, tables.options.after_discard == "flip"
    choices = 2 * size if flips else size + 1
    after = np.tile(own[:, None, None], (1, RANKS, choices, 1))
    discards = np.tile(np.arange(RANKS)[:, None], (len(own), 1, choices))
    discards[..., :size] = own[:, None]
    for slot in range(size):
        after[:, :, slot, slot] = np.arange(RANKS)
        if flips:
            after[:, :, size + slot, slot] = TURNING
    return (
        np.concatenate([after.reshape(len(own), -1, size), own[:, None]], 1),
        np.concatenate([discards.reshape(len(own), -1), top[:, None]], 1),
    )


def judged(
    learner: SixcardLearner, tables: Tables, holes: Array, seat: int, turns: int
) -> tuple[Array, Array, Array]:
    """For the outcomes of a turn: the inputs that differ, those that they share, and the strokes expected."""
    grids, (chances, mean) = tables.seen_by(holes, seat), tables.odds(holes, seat)
    after, discards = outcomes(tables, grids[:, 0], tables.top[holes])
    mine = grid_inputs(tables, after, chances, mean, unpaired(tables, grids[:, -1]))
    gifts = gift_inputs(tables, grids[:, 1], chances, mean)[np.arange(len(holes))[:, None], discards]
    moved = np.concatenate([mine, gifts, np.zeros_like(mine[..., :1])], -1)
    moved[:, -1, KNOCKED] = 1
    context, first = context_inputs(tables, grids, chances, mean, turns), learner.layers[0]
    sums = (moved.reshape(-1, CONTEXT) @ first[:CONTEXT]).reshape(*discards.shape, -1)
    sums += apply(first[CONTEXT:], context)[:, None]
    values = learner.finish(sums.reshape(-1, first.shape[1]))[:, 0].reshape(discards.shape)
    return moved, context, STROKES * values


def network_turn(
    learner: SixcardLearner, tables: Tables, holes: Array, seat: int, turns: int
) -> tuple[Turn, Trial]:
    moved, context, values = judged(learner, tables, holes, seat, turns)
    options, size, rng, rows = tables.options, tables.size, tables.rng, np.arange(len(holes))
    knocking = values[:, -1] if options.knock else np.full(len(holes), NEVER)
    by_card = values[:, :-1].reshape(len(holes), RANKS, -1).copy()
    if options.after_discard == "flip":
        by_card[..., size:] += np.where(tables.grids[holes, seat] == DOWN, 0, NEVER)[:, None]
    held, chances = tables.top[holes], tables.odds(holes, seat)[0]
    taking, drawing = by_card[rows, held, :size].min(1), (by_card.min(2) * chances).sum(1)
    playing = np.minimum(taking, drawing)

    def turn(some: Array, outcome: Array | int) -> Turn:
        inputs = np.concatenate([moved[some, outcome], context[some]], 1)
        return Turn(holes[some], seat, inputs, np.minimum(playing, knocking)[some], values[some, outcome])

    knock = (knocking < playing) & (rng.random(len(holes)) > PLAY_ON)
    knock |= options.knock and is_late(options, turns)
    tried = rows[~knock & (rng.random(len(holes)) < TRIAL_KNOCKS) & options.knock]
    trial = Trial(tables.part(holes[tried]), turn(tried, -1))
    trial.tables.out[:] = tables.out[holes[knock]] = seat

    take = taking + rng.normal(0, EXPLORE, len(holes)) < drawing
    held[~take & ~knock] = tables.reveal(holes[~take & ~knock])
    noisy = by_card[rows, held] + rng.normal(0, EXPLORE, (len(holes), by_card.shape[2]))
    noisy[take, size:] = NEVER
    choice = noisy.argmin(1)
    tables.move(holes[~knock], seat, take[~knock], held[~knock], choice[~knock])
    return turn(rows, np.where(knock, -1, held * by_card.shape[2] + choice)), trial


def turn_up(tables: Tables) -> Array:
    """Turns up every card. Gives each seat's luck in that."""
    luck = np.zeros(tables.grids.shape[:2])
    for seat, slot in np.ndindex(tables.options.players, tables.size):
        holes = np.flatnonzero(tables.grids[:, seat, slot] == DOWN)
        kinds = tables.kinds_after(tables.grids[holes, seat], np.arange(RANKS)[None])[..., slot]
        chances, points = tables.odds(holes)[0], tables.columns.points[kinds]
        tables.grids[holes, seat, slot] = cards = tables.reveal(holes)
        luck[holes, seat] += points[np.arange(len(holes)), cards] - (points * chances).sum(1)
    return luck


def finish(tables: Tables, learns: Array) -> Array:
    """Plays the last turns. Gives each seat's luck in what it turned up."""
    options, out = tables.options, tables.out
    tables.restock(np.arange(len(out)), needed=options.players + 1)
    luck = None if options.peeking else turn_up(tables)
    if options.last_turn != "none":
        for step, seat in np.ndindex(options.players - 1, options.players):
            due = (out >= 0) & ((out + step + 1) % options.players == seat)
            last_turn(tables, np.flatnonzero(due & learns[:, seat]), seat, options.last_turn == "either")
            baseline_turn(tables, np.flatnonzero(due & ~learns[:, seat]), seat, options.last_turn == "either")
    return turn_up(tables) if luck is None else luck


def _margins(scores: Array) -> Array:
    return scores - (scores.sum(1, keepdims=True) - scores) / (scores.shape[1] - 1)


def play(learner: SixcardLearner, options: Options, rng: Any) -> tuple[Array, Array, Array]:
    """Examples from a batch of holes, and the margins of those played alone against the baseline."""
    count, players = SEATS_AT_ONCE // options.players, options.players
    tables = Tables(options, count, rng)
    learns = rng.random((count, players)) < rng.choice([0, 0, 0, 0.5, 1], (count, 1))
    learns[np.arange(count), rng.integers(players, size=count)] = True
    history, trials = [], []
    for turns in range(LONGEST * players):
        if (tables.out >= 0).all():
            break
        seat = turns % players
        if len(holes := np.flatnonzero((tables.out < 0) & learns[:, seat])):
            turn, trial = network_turn(learner, tables, holes, seat, turns)
            history.append(turn)
            trials.append(trial)
        if len(holes := np.flatnonzero((tables.out < 0) & ~learns[:, seat])):
            knock = baseline_knocks(tables, holes, seat, turns) & options.knock
            tables.out[holes[knock]] = seat
            baseline_turn(tables, holes[~knock], seat)

    # Each trial joins the batch as holes of its own, with a history of one turn.
    tables = tables.joined([trial.tables for trial in trials])
    for trial in trials:
        history.append(replace(trial.turn, holes=len(learns) + np.arange(len(trial.turn.holes))))
        learns = np.concatenate([learns, learns[trial.turn.holes]])
    luck = finish(tables, learns)
    margins = _margins(tables.scores())
    # Luck averages zero, so taking most of it out calms the targets and does not bias them.
    ahead, targets = margins - 0.8 * _margins(luck), []
    for turn in reversed(history):
        target = ahead[turn.holes, turn.seat]
        error = np.abs(margins[turn.holes, turn.seat] - turn.after)
        targets.append(np.stack([target / STROKES, error / SPREAD], 1))
        ahead[turn.holes, turn.seat] = turn.before + TURN_COST + TRACE * (target - turn.after)
    inputs = np.concatenate([turn.inputs for turn in reversed(history)])
    alone = learns & (learns.sum(1, keepdims=True) == 1)
    return inputs, np.concatenate(targets), margins[:count][alone[:count]]


def house_rules(network: str, rng: Any) -> Options:
    """Random rules among those that this network plays."""
    while True:
        options = Options(players=int(rng.choice([2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8])))
        for option in Options.describe():
            if option.name not in ("holes", "players", "target") and rng.random() < 0.6:
                options = options.with_value(
                    option.name, option.choices[rng.integers(len(option.choices))].value
                )
        if network_for(options) == network:
            return options


def weights(network: str) -> Path:
    return Path(features.__file__).with_name(f"{network}.bin")


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains one network of the hard Six-card bot.")
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--start", choices=NETWORKS, help="start from this network's present weights")
    parser.add_argument("--rounds", type=int, default=500, help="each has about 250 holes")
    parser.add_argument("--rate", type=float, default=0.0015)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    network, rng = arguments.network, np.random.default_rng(arguments.seed)
    start = arguments.start
    learner = SixcardLearner.load(weights(start)) if start else SixcardLearner.fresh(SHAPES, rng)
    named = [each for each in map(Options.parse, NAMED_SETS.values()) if network_for(each) == network]
    margins: list[Array] = []
    for done in range(1, arguments.rounds + 1):
        tables = [named[done % len(named)], house_rules(network, rng)]
        inputs, targets, results = zip(*(play(learner, options, rng) for options in tables), strict=True)
        rate = arguments.rate * (1.01 - done / arguments.rounds)
        learner.fit(np.concatenate(inputs), np.concatenate(targets), rate, rng)
        margins.append(results[0])
        if done % 25 == 0 or done == arguments.rounds:
            print(
                f"round {done}: {np.concatenate(margins[-25:]).mean():+.2f} against the baseline", flush=True
            )
            learner.save(weights(network))


if __name__ == "__main__":
    main()
