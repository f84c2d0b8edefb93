"""The trained networks that guess how a Six-card hole will end, from the table after a turn.

tools/training/sixcard makes the weights.
"""

from collections.abc import Sequence
from functools import cache

from golfcards.core.network import Layer, Sums, load
from golfcards.games.sixcard.bots import features
from golfcards.games.sixcard.bots.features import CONTEXT, DOWNS, GRID, KNOCKED, SPREAD, STROKES
from golfcards.games.sixcard.bots.grids import Ranks, columns_of, unpaired
from golfcards.games.sixcard.bots.odds import Odds
from golfcards.games.sixcard.rules.options import Options

NETWORKS = ("six", "pairs", "threes", "peek")


def network_for(options: Options) -> str:
    """The name of the neural network trained for these rules. All the networks take the same inputs."""
    if options.peeking:
        return "peek"
    if options.shape.rows == 3:
        return "threes"
    usual = Options()
    usual_jokers = not options.jokers or options.joker_points == usual.joker_points
    usual_ending = not options.knock and options.out_penalty == "none"
    return "six" if options.shape == usual.shape and usual_jokers and usual_ending else "pairs"


@cache
def _layers(network: str) -> list[Layer]:
    return list(map(Layer, load("golfcards.games.sixcard.bots", f"{network}.bin")))


class Judge:
    """Uses a neural network to estimate how the hole will end after each possible move of one turn.

    For speed, the part of the calculation that all those moves share is done only once.
    """

    def __init__(self, grids: Sequence[Ranks], odds: Odds, turns: int) -> None:
        self._odds, self._upstream = odds, unpaired(grids[-1])
        self._first, self._second, self._third = _layers(network_for(odds.options))
        weigh = self._first.weigh_numbers
        self._context = weigh(features.context_inputs(grids, odds, turns), CONTEXT)
        self._columns: dict[Ranks, Sums] = {}
        self._gifts = [weigh(gift, GRID) for gift in features.gift_inputs(grids[1], odds)]

    def outlook(self, grid: Ranks, discard: int, knocked: bool = False) -> tuple[float, float]:
        """Estimates the hole's result if the player ends the turn with this grid and this top discard.

        Returns the player's strokes minus the opponents' average, and the likely error of that estimate.
        """
        weigh = self._first.weigh_numbers
        sums = self._context + self._gifts[discard] + weigh(features.whole_inputs(grid, self._odds), DOWNS)
        if knocked:
            sums += self._first.weigh_ones([KNOCKED])
        for column in columns_of(grid):
            if column not in self._columns:
                self._columns[column] = weigh(features.column_inputs(column, self._odds, self._upstream))
            sums += self._columns[column]
        hidden = self._second.rectified(self._second.weigh_units(self._first.rectified(sums)))
        margin, error = self._third.outputs(self._third.weigh_units(hidden))
        return margin * STROKES, error * SPREAD
