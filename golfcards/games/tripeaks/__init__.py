"""TriPeaks: clear three peaks onto the waste, one rank up or down. Cards turn up as they are uncovered."""

from golfcards.core.coaching import Feat, Scale, Unit
from golfcards.core.messages import Text
from golfcards.core.spec import ForPoints, GameSpec, Tile
from golfcards.core.teaching import figure
from golfcards.games.chain.deals import numbered_deck
from golfcards.games.chain.rules import longest_chain, parse_move
from golfcards.games.tripeaks.options import Options
from golfcards.games.tripeaks.rules import deal

SPEC = GameSpec(
    __name__,
    title=Text("TriPeaks"),
    short_title=Text("TriPeaks"),
    tile=Tile(
        Text("Bring down three peaks. Cards turn up as you uncover them."),
        figure("", ". . ? / . ? . ? / QS . KH . AC", 0.54, 0.4),
    ),
    options=Options,
    deck=numbered_deck,
    deal=deal,
    parse_move=parse_move,
    scale=Scale(Unit.STROKE, (0.08, 0.2, 0.5), (1.19, 0.9, 0.7, 0.56, 0.29, 0.24, 0.14, 0)),
    feat=Feat(Text("Longest chain"), longest_chain),
    has_habits=True,
    has_happenings=True,
    has_puzzles=True,
    has_tour=True,
    has_par=True,
    has_board_text=True,
    for_points=ForPoints(
        lambda options: options.for_points, Scale(Unit.POINT, (3, 8, 20), (41, 37, 28, 20, 13, 10, 7, 0))
    ),
)
