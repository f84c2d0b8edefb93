"""Six-card Golf: swap your six cards for lower ones, and pair them in columns."""

from golfcards.core.spec import GameSpec, Tile
from golfcards.core.teaching import figure
from golfcards.games.sixcard.rules.moves import parse_move
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.play import deal, numbered_deck

SPEC = GameSpec(
    __name__,
    title="Six-card Golf",
    short_title="Six-card",
    tile=Tile(
        "Swap and pair your six cards for the lowest score. For 2 to 8.", figure("", "7H ? KC / 7S XR ?")
    ),
    options=Options,
    deck=numbered_deck,
    deal=deal,
    parse_move=parse_move,
)
