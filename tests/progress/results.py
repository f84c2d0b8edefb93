"""Results and the coach's summary, made up so that each figure can be worked out on paper."""

from itertools import count

from golfcards.core.details import FIRST_PLAYER, GUEST, Seat
from golfcards.games import GAMES
from golfcards.session.verdict import Summary
from golfcards.storage.habit_lines import HabitLines
from golfcards.storage.result import Result
from golfcards.storage.summaries import Summaries

ANN, BO = Seat("Ann", player=FIRST_PLAYER), Seat("Bo", player="b0")
VISITOR = Seat("Cy", player=GUEST)
_IDS = count()


def bot(level):
    return Seat("Bot", str(level))


def match(game, holes, **fields):
    """`holes` gives each seat its score in each hole. Every par is 0."""
    spec, scores = GAMES[game], [list(hole) for hole in zip(*holes.values(), strict=True)]
    options = {"holes": len(scores)} | ({"players": len(holes)} if game == "sixcard" else {})
    usual = {
        "id": f"match {next(_IDS)}",
        "options": spec.options.parse(options),
        "ended": "2026-01-01T00:00:00",
        "daily": None,
        "assisted": False,
        "abandoned": False,
        "pars": [0] * len(scores) if spec.has_par else [],
    }
    totals = list(map(sum, holes.values()))
    return Result(game=game, seats=tuple(holes), scores=scores, totals=totals, **usual | fields)


def alone(*strokes, game="solitaire", seat=ANN, **fields):
    return match(game, {seat: strokes}, **fields)


def summary(*costs, puzzles=(), feat=0):
    return Summary(costs, puzzles, feat)


def summaries(*pairs, solved=()):
    """Each pair is a result and the summary on its first seat."""
    return Summaries({result.id: {0: each} for result, each in pairs}, set(solved), HabitLines(), {})
