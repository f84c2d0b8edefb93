"""The game Bouquet, for three: cards grow into trees, and whoever closes a flower picks it."""

from golfcards.core.coaching import Feat, Scale, Unit
from golfcards.core.messages import Text, TextFor
from golfcards.core.options import Choice, Option, Suggestion
from golfcards.core.spec import GameSpec, Tile
from golfcards.core.teaching import figure
from golfcards.games.bouquet.rules.moves import parse_move
from golfcards.games.bouquet.rules.play import deal, flowers_picked, numbered_deck
from golfcards.games.bouquet.rules.view import Options, View

_TITLE = TextFor("game", "Bouquet")
_SORTED_BY = Text("What your hand is sorted by.")

SPEC = GameSpec(
    __name__,
    title=_TITLE,
    short_title=_TITLE,
    tile=Tile(
        Text("Grow trees of cards, close a flower and pick it. For 3."),
        figure("", "9H . 8S / . 7H . / 6C . 2D", 0.86, 0.82, "garden"),
        icons=(("cards/flower", 0.26, 1.32), ("cards/flower", 2.46, 1.32)),
    ),
    options=Options,
    deck=numbered_deck,
    deal=deal,
    parse_move=parse_move,
    scale=Scale(Unit.POINT, (0.3, 1.0, 1.6), (6.83, 6.32, 5.37, 4.3, 3.49, 2.48, 2.1, 0)),
    feat=Feat(Text("Most flowers in a deal"), flowers_picked),
    has_habits=True,
    has_happenings=True,
    has_puzzles=True,
    has_tour=True,
    lowest_wins=False,
    says_deal=True,
    suggestion=Suggestion(
        "lively",
        True,
        7,
        Text("Levels 7 and 8 often cut to spoil buds. A lively game limits cutting, so more flowers bloom."),
        Text("Make it lively"),
    ),
    conceal=View.concealed,
    preferences=(
        Option(
            "hand_order",
            Text("Bouquet hand"),
            "rank",
            (Choice("rank", Text("Rank"), _SORTED_BY), Choice("colour", Text("Colour"), _SORTED_BY)),
        ),
    ),
)
