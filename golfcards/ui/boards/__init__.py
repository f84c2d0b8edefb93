"""One board for each game. A board lays out a View and names moves; the table around it does the rest."""

from collections.abc import Callable
from typing import Any

from golfcards.ui.boards.board import Board, Host
from golfcards.ui.boards.bouquet.board import BouquetBoard
from golfcards.ui.boards.sixcard import SixcardBoard
from golfcards.ui.boards.solitaire import SolitaireBoard

BOARDS: dict[str, Callable[[Host], Board[Any]]] = {
    "solitaire": SolitaireBoard,
    "sixcard": SixcardBoard,
    "bouquet": BouquetBoard,
}
