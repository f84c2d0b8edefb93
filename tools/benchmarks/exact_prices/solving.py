"""Gives the exact price of any move in a Solitaire deal, for a player who cannot see the stock."""

import subprocess
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from golfcards.core.cards import Cards
from golfcards.core.hole import Move
from golfcards.games.chain.rules import Play
from golfcards.games.solitaire.bots.chains import after, chains
from golfcards.games.solitaire.rules import COLUMNS, ROWS, STOCK, View

_TABLEAUX: int = (ROWS + 1) ** COLUMNS


@cache
def _solver(folder: Path) -> Path:
    program, source = folder / "solver", Path(__file__).with_name("solver.c")
    subprocess.run(["cc", "-O2", "-march=native", "-o", program, source], check=True)
    return program


class SolvedDeal:
    """The strokes to expect from every position of one deal, under the standard rules and with no bonus."""

    def __init__(self, deck: Cards, folder: Path) -> None:
        """Solves the deal, which takes about ten seconds, unless its answer is already kept in `folder`."""
        ranks = "".join(card[0] for card in deck)
        if not (kept := folder / ranks).exists():
            kept.write_bytes(
                subprocess.run([_solver(folder), ranks], stdout=subprocess.PIPE, check=True).stdout
            )
        self._before_draw = array("f", kept.read_bytes())

    def prices(self, view: View) -> dict[Move, float]:
        """For each legal move, the strokes to expect if one makes it and then plays perfectly."""
        return {move: self._price(view, move) for move in view.moves()}

    def _price(self, view: View, move: Move) -> float:
        if not isinstance(move, Play):
            return self._strokes(view.columns, view.stock)
        columns = after(view.columns, (move.card,))
        follow_ups = [(), *chains(columns, move.card, view.options.rules)]
        return min(self._strokes(after(columns, chain), view.stock) for chain in follow_ups)

    def _strokes(self, columns: Sequence[Cards], stock: int) -> float:
        tableau = sum(len(column) * int((ROWS + 1) ** place) for place, column in enumerate(columns))
        return self._before_draw[(STOCK - stock) * _TABLEAUX + tableau]
