"""Plays bots against each other on the same deals, with the seats rotated."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from multiprocessing.connection import Connection
from statistics import fmean
from typing import Any

from golfcards.arena.intervals import Estimate, mean_of, share_of
from golfcards.core.deals import check_deal, deal_after
from golfcards.core.options import Options
from golfcards.core.spec import GameSpec
from golfcards.games import spec_of
from golfcards.games.bot import bot
from golfcards.games.matches import new_game

MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Contest:
    """The plan of a contest between bots: its game, options, levels and deals. Make one with plan()."""

    game: str
    levels: tuple[str, ...]  # the entrants; a level may enter more than once
    options: Options
    first_deal: int
    deals: int

    @property
    def spec(self) -> GameSpec:
        return spec_of(self.game).under(self.options)

    @property
    def rotations(self) -> int:
        return self.options.seats

    @property
    def games(self) -> int:
        """How many games each entrant plays."""
        return self.deals * self.rotations


@dataclass(frozen=True)
class Showing:
    """The result of one entrant in one game of a contest."""

    level: str
    won: float  # a tie is shared
    score: float  # a hole
    decisions: int
    seconds: float
    worst_seconds: float


@dataclass(frozen=True)
class Standing:
    level: str
    seats: int
    win_share: Estimate  # of one seat
    score: Estimate  # a hole
    decisions: int
    mean_seconds: float
    worst_seconds: float


@dataclass(frozen=True)
class Difference:
    """How two bot levels compare in a contest: the win share and score of `level`, less those of `minus`."""

    level: str
    minus: str
    win_share: Estimate
    score: Estimate


def plan(
    game: str,
    levels: Sequence[str],
    games: int,
    first_deal: int = 1,
    options: Mapping[str, Any] | None = None,
) -> Contest:
    """Checks the arguments and makes a Contest from them. Raises ValueError if one is wrong.

    The number of games is rounded up, so that every bot plays each deal once from every seat.
    """
    spec = spec_of(game)
    for level in levels:
        bot(game, level)
    if not levels:
        raise ValueError("List at least one level.")
    if not 1 <= games <= MAX_GAMES:
        raise ValueError(f"The number of games must be 1 to {MAX_GAMES:,}.")
    given = dict(options or {})
    if spec.options.has("players") and "players" not in given:
        counts = [choice.value for choice in spec.options.option("players").choices]
        if len(levels) not in counts:
            allowed = f"{counts[0]} to {counts[-1]}"
            raise ValueError(f"{spec.title} needs {allowed} levels, one for each seat, not {len(levels)}.")
        given["players"] = len(levels)
    elif spec.options.parse({}).seats == 1:
        given.setdefault("holes", 1)
    chosen = spec.options.parse(given)
    if chosen.seats not in (1, len(levels)):
        raise ValueError(f"{spec.title} needs {chosen.seats} levels, one for each seat, not {len(levels)}.")
    return Contest(game, tuple(levels), chosen, check_deal(first_deal), -(-games // chosen.seats))


def _play_table(contest: Contest, deal: int, entrants: Sequence[int]) -> list[tuple[int, list[float]]]:
    """Plays one match between bots. Returns each seat's total score, and the CPU time of its decisions."""
    options: dict[str, Any] = contest.options.to_dict()
    game = new_game(contest.game, deal=deal, **options)
    bots = [bot(contest.game, contest.levels[entrant], seed=entrant) for entrant in entrants]
    times: list[list[float]] = [[] for _ in bots]
    while (seat := game.seat_to_move) is not None:
        view = game.view(seat)
        start = time.process_time()
        move = bots[seat].choose(view)
        times[seat].append(time.process_time() - start)
        game.play(move)
    return list(zip(game.scores(), times, strict=True))


def play_game(contest: Contest, number: int) -> list[Showing]:
    """Plays one game of the contest, chosen by its number from 0, and returns each bot's result.

    The games are independent of each other, so any process may play any of them.
    """
    index, rotation = divmod(number, contest.rotations)
    deal = deal_after(contest.first_deal, index * contest.options.holes)
    size = len(contest.levels)
    entrants = [(seat - rotation) % size for seat in range(size)]
    # In a game for one, the entrants play the deal one after another, each at a table of its own.
    tables = [[entrant] for entrant in entrants] if contest.options.seats == 1 else [entrants]
    results = [result for table in tables for result in _play_table(contest, deal, table)]
    winners = contest.spec.winners([total for total, _ in results])
    return [
        Showing(
            contest.levels[entrants[seat]],
            1 / len(winners) if seat in winners else 0,
            total / contest.options.holes,
            len(times),
            sum(times),
            max(times, default=0.0),
        )
        for seat, (total, times) in enumerate(results)
    ]


def _start_worker(lifeline: Connection) -> None:
    """Sets up a worker process to exit, even in mid-game, once the parent closes the pipe `lifeline`.

    If the parent is killed, the operating system closes the pipe, so no worker is left running.
    """

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C gives no traceback.
    threading.Thread(target=watch, daemon=True).start()


def play(contest: Contest, jobs: int = 1) -> Generator[list[Showing], None, None]:
    """Plays the contest, and yields each game's results in order. Closing the generator ends its workers."""
    jobs = min(jobs, contest.games, 61)  # Windows allows no more workers.
    if jobs == 1:
        yield from (play_game(contest, number) for number in range(contest.games))
        return
    spawn = multiprocessing.get_context("spawn")  # the one method that every system has
    lifeline, our_end = spawn.Pipe(duplex=False)
    with lifeline, our_end, ProcessPoolExecutor(jobs, spawn, _start_worker, (lifeline,)) as pool:
        # Only a few games wait at a time, so that a long contest starts at once.
        waiting: deque[Future[list[Showing]]] = deque()
        try:
            for number in range(contest.games):
                waiting.append(pool.submit(play_game, contest, number))
                if len(waiting) >= 4 * jobs:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        except BaseException:
            our_end.close()  # Or the pool would finish its games first.
            raise


def summarise(contest: Contest, games: Sequence[list[Showing]]) -> tuple[list[Standing], list[Difference]]:
    """Works out each bot level's results, and the difference between each pair, with 95% intervals.

    A deal is played once for each rotation of the seats. Those games share the luck of the cards, so together
    they count as one observation.
    """
    deals = [games[start : start + contest.rotations] for start in range(0, len(games), contest.rotations)]
    levels = list(dict.fromkeys(contest.levels))
    wins, scores, standings = {}, {}, []
    for level in levels:
        by_deal = [[each for game in deal for each in game if each.level == level] for deal in deals]
        wins[level] = [fmean(each.won for each in deal) for deal in by_deal]
        scores[level] = [fmean(each.score for each in deal) for deal in by_deal]
        showings = [each for deal in by_deal for each in deal]
        decisions = sum(each.decisions for each in showings)
        standings.append(
            Standing(
                level,
                contest.levels.count(level),
                share_of(wins[level]),
                mean_of(scores[level]),
                decisions,
                sum(each.seconds for each in showings) / max(decisions, 1),
                max(each.worst_seconds for each in showings),
            )
        )

    def gap(ours: list[float], theirs: list[float]) -> Estimate:
        return mean_of([one - other for one, other in zip(ours, theirs, strict=True)])

    return standings, [
        Difference(one, other, gap(wins[one], wins[other]), gap(scores[one], scores[other]))
        for one, other in combinations(levels, 2)
    ]
