"""Twins, a small game that exists only to test the adding of a game. It has no solver and no coach.

Ten cards lie in a row. Take away any two of one rank, and the stock fills their places. When no two match,
each card left is a stroke. Some deals allow no move at all.
"""

from golfcards.core.cards import PACK
from golfcards.core.deals import shuffled
from golfcards.core.messages import Text
from golfcards.core.spec import GameSpec, Tile
from golfcards.core.teaching import figure
from tests.games.twins.rules import Options, deal, parse_move

SPEC = GameSpec(
    __name__,
    title=Text("Twins"),
    short_title=Text("Twins"),
    tile=Tile(Text("Pair off the pack."), figure("", "7H 7C")),
    options=Options,
    deck=lambda options, number: shuffled(PACK, number),
    deal=deal,
    parse_move=parse_move,
)
