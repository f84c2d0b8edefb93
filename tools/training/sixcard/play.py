"""Plays a batch of Six-card holes between the network and the baseline bot, to make training examples.

From the position at the end of a player's turn, the network learns two things: by how much that player's
score will finish above the others' mean, and how far off this guess will be. It trains on random cards, never
on numbered deals.
"""

from dataclasses import replace

import numpy as np

from golfcards.games.sixcard.bots.features import SPREAD, STROKES
from golfcards.games.sixcard.bots.grids import DOWN, RANKS
from golfcards.games.sixcard.rules.options import Options
from tools.training.learner import Array, Batch, Rng
from tools.training.sixcard.learner import SixcardLearner
from tools.training.sixcard.tables import Tables
from tools.training.sixcard.turns import baseline_knocks, baseline_turn, last_turn, network_turn

SEATS_AT_ONCE = 320
TRACE = 0.6  # how far a target trusts what happened later over what the network expects next
TURN_COST = 0.02  # strokes; of two equal moves it learns the one that gets on with the game
LONGEST = 30  # turns for each player


def turn_up(tables: Tables) -> Array:
    """Turns up every face-down card, and returns the points by which each seat's were worse than expected."""
    luck = np.zeros(tables.grids.shape[:2])
    for seat, slot in np.ndindex(tables.options.players, tables.size):
        holes = np.flatnonzero(tables.grids[:, seat, slot] == DOWN)
        kinds = tables.kinds_after(tables.grids[holes, seat], np.arange(RANKS)[None])[..., slot]
        chances, points = tables.odds(holes)[0], tables.columns.points[kinds]
        tables.grids[holes, seat, slot] = cards = tables.reveal(holes)
        luck[holes, seat] += points[np.arange(len(holes)), cards] - (points * chances).sum(1)
    return luck


def finish(tables: Tables, learns: Array) -> Array:
    """Ends every hole: plays the last turns, and turns up all the cards.

    Returns each seat's bad luck: the points by which its face-down cards were worse than expected. `learns`
    says which seats of each hole the network plays.
    """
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
    """How far each seat's score lies above the mean of the others'."""
    return scores - (scores.sum(1, keepdims=True) - scores) / (scores.shape[1] - 1)


def play(learner: SixcardLearner, options: Options, rng: Rng) -> Batch:
    """Plays a batch of holes, and returns the examples to learn from.

    The batch's `strokes` are the network's score minus the others' mean, in those holes in which all the
    other seats were baseline bots.
    """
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
    return Batch(inputs, np.concatenate(targets), margins[:count][alone[:count]])
