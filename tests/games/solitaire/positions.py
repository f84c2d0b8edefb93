"""Small Solitaire positions, written out."""

from golfcards.core.cards import PACK
from golfcards.games.chain.rules import parse_move
from golfcards.games.solitaire.options import Options
from golfcards.games.solitaire.rules import Hole


def position(columns, waste, stock, **options):
    """Columns are split by "|". Every card not named lies in the waste pile."""
    piles = [tuple(column.split()) for column in columns.split("|")]
    named = {*columns.replace("|", " ").split(), waste, *stock.split()}
    pile = (*(card for card in PACK if card not in named), waste)
    return Hole(
        options=Options(**options),
        columns=(*piles, *[()] * (7 - len(piles))),
        pile=pile,
        stock=tuple(stock.split()),
    )


def line(*moves):
    return tuple(map(parse_move, moves))
