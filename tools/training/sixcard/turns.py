"""One turn in many Six-card holes at once, as the network or the baseline bot plays it."""

from dataclasses import dataclass

import numpy as np

from golfcards.games.sixcard.bots import simple
from golfcards.games.sixcard.bots.features import CONTEXT, KNOCKED, STROKES
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, TURNING
from golfcards.games.sixcard.bots.reading import PATIENCE_PER_CARD
from golfcards.games.sixcard.bots.simple import BASELINE
from golfcards.games.sixcard.rules.options import Options
from tools.training.learner import Array, apply
from tools.training.sixcard.inputs import context_inputs, gift_inputs, grid_inputs, unpaired
from tools.training.sixcard.learner import SixcardLearner
from tools.training.sixcard.tables import Tables

EXPLORE = 0.15  # strokes of noise in each choice
PLAY_ON = 0.05  # the share of its knocks that it leaves out, to learn what follows
TRIAL_KNOCKS = 0.4  # the share of turns on which a copy of the hole knocks, to learn what that is worth
NEVER = 1000  # strokes, for a choice that the rules forbid


@dataclass(frozen=True)
class Turn:
    """The record of one seat's turn in some holes. It becomes training examples once the holes are over."""

    holes: Array
    seat: int
    inputs: Array
    before: Array  # the strokes expected before the draw
    after: Array  # and after the move


@dataclass(frozen=True)
class Trial:
    """A copy of some holes in which the player knocked instead of playing on.

    The network learns from the copy what a knock would have been worth.
    """

    tables: Tables
    turn: Turn


def baseline_choice(tables: Tables, grids: Array, cards: Array, margin: float) -> Array:
    """The baseline bot's choice for the card in hand in each hole: a slot to swap, or else a discard.

    The bot swaps to match a column, or to save at least `margin` points.
    """
    matched, points = tables.columns.matched, tables.points[cards]
    loose = ~matched[tables.kinds(grids)[:, tables.column_of]]
    matches = loose & matched[tables.kinds_after(grids, cards[:, None])[:, 0]] & (points > 0)[:, None]
    cost = np.where(loose, np.where(grids == DOWN, simple.UNSEEN, tables.points[grids]), -NEVER)
    discard = tables.size + (grids == DOWN).argmax(1)
    plain = np.where(cost.max(1) - points >= margin, cost.argmax(1), discard)
    return np.where(matches.any(1), matches.argmax(1), plain)


def is_late(options: Options, turns: int) -> bool:
    """Whether the hole has gone on for so long that a bot should knock to end it."""
    return turns // options.players > PATIENCE_PER_CARD * options.cards


def baseline_knocks(tables: Tables, holes: Array, seat: int, turns: int) -> Array:
    """In which of these holes the baseline bot would knock now."""
    grids = tables.grids[holes, seat]
    expected = tables.columns.points[tables.kinds(grids)].sum(1) + simple.UNSEEN * (grids == DOWN).sum(1)
    return (expected <= BASELINE.knocking * tables.size) | is_late(tables.options, turns)


def baseline_turn(tables: Tables, holes: Array, seat: int, may_take: bool = True) -> None:
    """Plays this seat's turn in these holes as the baseline bot does."""
    grids, held = tables.grids[holes, seat], tables.top[holes]
    take = (baseline_choice(tables, grids, held, BASELINE.taking) < tables.size) & may_take
    held[~take] = tables.reveal(holes[~take])
    tables.move(holes, seat, take, held, baseline_choice(tables, grids, held, BASELINE.keeping))


def last_turn(tables: Tables, holes: Array, seat: int, may_take: bool) -> None:
    """Plays this seat's last turn in these holes, choosing the move that should lower its score most."""
    chances, mean = tables.odds(holes, seat)
    savings = tables.savings(tables.grids[holes, seat], mean)
    best, rows, held = savings.max(-1).clip(0), np.arange(len(holes)), tables.top[holes]
    take = (best[rows, held] > (best * chances).sum(1)) & may_take
    held[~take] = tables.reveal(holes[~take])
    choice = np.where(best[rows, held] > 0, savings[rows, held].argmax(1), tables.size)
    tables.move(holes, seat, take, held, choice)


def outcomes(tables: Tables, own: Array, top: Array) -> tuple[Array, Array]:
    """Lists every way in which a turn may end in each hole, as the player's grid and the top discard.

    There is an entry for each rank that the player may pick up, with each thing that can be done with the
    card. The last entry is for a knock.
    """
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
    """Has the network rate every way in which this seat's turn may end, in each of these holes.

    Returns three arrays: the network inputs that differ between those endings, the inputs that all the
    endings share, and for each ending the strokes by which the seat is expected to finish above the others'
    mean.
    """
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
    """Plays this seat's turn in these holes as the network advises, with some randomness.

    Returns a record of the turn to learn from, and a copy of some holes in which the seat knocked instead.
    """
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
