"""One board for each game. A board lays out a View and names moves; the table around it does the rest."""

from collections.abc import Callable
from typing import Any

from golfcards.games.bouquet.scene.scene import BouquetBoard
from golfcards.games.sixcard.scene.scene import SixcardBoard
from golfcards.games.solitaire.scene import SolitaireBoard
from golfcards.table.scene import Board, Host

BOARDS: dict[str, Callable[[Host], Board[Any]]] = {
    "solitaire": SolitaireBoard,
    "sixcard": SixcardBoard,
    "bouquet": BouquetBoard,
}
