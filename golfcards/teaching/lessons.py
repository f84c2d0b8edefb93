"""The three lessons: a prepared deal, and one idea a step. The player is seat 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from golfcards.core.details import Details
from golfcards.core.game import Game, new_game
from golfcards.core.hole import Hole
from golfcards.games import GAMES
from golfcards.games.bouquet import rules as bouquet
from golfcards.session.setup import DEFAULT_SEATS


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    moves: tuple[str, ...] = ()  # the player's; with none, the step is only read
    then: tuple[str, ...] = ()  # the moves that follow by themselves
    wrong: str = "That is allowed, but this step is about the move marked in blue."


@dataclass(frozen=True)
class Lesson:
    game: str
    deck: str  # a dot is any card that the lesson does not name
    steps: tuple[Step, ...]
    options: Mapping[str, Any] = field(default_factory=dict)

    def start(self) -> Game:
        rules, named = GAMES[self.game], self.deck.split()
        rest = [card for card in rules.deck(rules.options.parse(self.options), 1) if card not in named]
        deck = [rest.pop() if card == "." else card for card in named]
        game = new_game(self.game, decks=[deck + rest], **self.options)
        game.details = Details(DEFAULT_SEATS[: game.options.seats])
        return game

    @staticmethod
    def same(one: Hole, other: Hole) -> bool:
        """A move of Bouquet may go by several names."""
        if isinstance(one, bouquet.Hole) and isinstance(other, bouquet.Hole):
            return replace(one, history=()) == replace(other, history=())
        return one == other


def _step(title: str, text: str, moves: str = "", then: str = "", wrong: str = Step.wrong) -> Step:
    own, others = (tuple(filter(None, each.split("; "))) for each in (moves, then))
    return Step(title, text, own, others, wrong)


_SOLITAIRE = Lesson(
    "solitaire",
    """.  .  .  .  7C .  .
       .  .  .  .  5S .  .
       .  .  .  TC 4C .  .
       AC 2S JD 6S KD 8D .
       8S 9D 8C 5H 5C QH KS
       7H 4D JS 3H""",
    (
        _step(
            "One up or one down",
            "Clear the columns onto the face-up card below them, the waste. It takes a card one rank "
            "higher or lower, in any suit. Click the 8♠, or drag it onto the 7♥.",
            "play 8S",
        ),
        _step(
            "A chain",
            "Only the last card of a column is free. The waste is now an 8, so play the 9♦.",
            "play 9D",
        ),
        _step("Turn round", "A chain may change direction at any card. Go back down with the 8♣.", "play 8C"),
        _step(
            "Draw",
            "No 7 or 9 is free. Click the stock to turn up a new card. There are only 16, and you go through "
            "them once.",
            "draw",
        ),
        _step(
            "Think in whole chains",
            "Two 5s fit. Prefer the one that uncovers a follow-up: under the 5♥ lies a 6.",
            "play 5H",
            wrong="Allowed, but look at what lies under each 5.",
        ),
        _step("The follow-up", "Now the 6♠.", "play 6S"),
        _step(
            "Look both ways",
            "No 7 is free, but look down as well as up before every draw. The 5♣ still fits.",
            "play 5C",
            wrong="Not yet: a 5 fits on the 6.",
        ),
        _step("Draw", "Now nothing fits either way.", "draw"),
        _step(
            "Keep Queens for Kings",
            "A King has one neighbour only, the Queen, and an Ace only the 2. Spend a Queen when it frees "
            "a King: play the Q♥ rather than the 10♣.",
            "play QH",
            wrong="Allowed, but that leaves both Kings stranded.",
        ),
        _step("The King", "Take the K♦, which uncovers a useful 4.", "play KD"),
        _step("Ranks do not wrap", "The Ace does not go on a King, so the chain ends here. Draw.", "draw"),
        _step(
            "Head for the middle",
            "A 2 and a 4 both fit. A middle rank starts longer chains than an end rank, so play the 4♣.",
            "play 4C",
            wrong="Allowed, but the 2 leads to the Ace and stops there.",
        ),
        _step(
            "Strokes and par",
            "Each card left in the columns at the end is a stroke, so play a lost hole out. Most deals "
            "can't be cleared: your real target is par, the best score that the deal allows.",
        ),
    ),
)

_SIXCARD = Lesson(
    "sixcard",
    """9H 8C JC QS 7C 8S
       6D 9S 4H TH 5C 7D
       TS 2C 3H QD JD 4S KH JH AS TD 3C QH XR 2H""",
    (
        _step(
            "Six cards, lowest total wins",
            "Nobody may look at a face-down card, not even its owner. Start by turning up one column: click "
            "your left one.",
            "open 1",
            then="open 2",
        ),
        _step(
            "Draw",
            "A card scores its number. Jacks and Queens score 10, an Ace 1, a King 0 and a joker −2. A turn "
            "starts with a new card: click the stock.",
            "draw",
        ),
        _step(
            "Swap",
            "A 2 is far better than your Queen. Click the Queen, or drag the 2 onto it. The Queen goes to "
            "the discards.",
            "swap 4",
            then="draw; swap 2",
            wrong="Allowed, but the Queen costs you most.",
        ),
        _step(
            "Pair a column",
            "Two of a rank in one column score 0. You may take the top discard instead of drawing: put "
            "that 9♠ under your 9♥.",
            "take; swap 4",
            then="draw; discard",
        ),
        _step("Draw", "That column is now worth nothing, which is good. Draw again.", "draw"),
        _step(
            "Discard",
            "A Jack is no use. Click the discards, and keep your cards as they are.",
            "discard",
            "draw; swap 1",
        ),
        _step("Draw", "Try the stock once more.", "draw"),
        _step(
            "Swap blind",
            "A face-down card is worth about 5 on average, so swap the King for one. Then we skip ahead a "
            "few turns.",
            "swap 2",
            then="draw; discard; draw; swap 5; draw; discard; draw; swap 3; draw; discard",
        ),
        _step("One to go", "You have one face-down card left. Draw.", "draw"),
        _step(
            "Go out",
            "With six cards up you are out. The others turn everything up and get one last turn, so go out "
            "when you are ahead. Swap in the joker.",
            "swap 6",
            then="draw; swap 4",
        ),
        _step(
            "Add up",
            "The columns are added up, and the lowest total over nine holes wins. One more thing: four of "
            "a rank in your six makes every other player add 10.",
        ),
    ),
)

_BOUQUET = Lesson(
    "bouquet",
    """7S 5C QD  9H 6C 8S JS 8D KC 4D . . . . . . . .
       .  .  .   2D TS QH 2H AH 6S 5S . . . . . . . .
       .  .  .   7H JH KH 4S 3D KD XR 9S 3H""",
    (
        _step(
            "The aim",
            "Cards grow into trees in the garden. Whoever covers the fourth corner of a card picks it, as "
            "a flower, for their bouquet (at the lower right). The best bouquet wins.",
        ),
        _step(
            "A colour link, on an upper corner",
            "Cards of one colour link, with the higher one above. Your 9♥ is red and higher than the 7♥: "
            "drag it to the marked upper corner, or click the card and then the corner.",
            "place 9H nw 7H",
            then="place 2D se 7H; place JH nw 9H; place KH nw JH",
        ),
        _step(
            "A rank link, on a lower corner",
            "Red and black link only when they are one rank apart. The 6♣ is one lower than the 7♥, so it "
            "goes on a lower corner. Dimmed cards fit nowhere.",
            "place 6C sw 7H",
        ),
        _step(
            "A flower",
            "A turn has two actions. The 7♥ is now a bud with three leaves. Close its last corner with the "
            "8♠: you pick the 7♥, and its leaves are thrown away. A blossom marks each card that could "
            "close it.",
            "place 8S ne 7H",
            then="place TS se JH; place QH ne JH; place 4S se TS; place 3D se 4S",
        ),
        _step(
            "Fit every neighbour",
            "The marked place touches two cards, and both links must hold. A low red card would suit the "
            "Q♥ but not the 10♠. Your J♠ suits both.",
            "place JS se QH",
        ),
        _step(
            "Split",
            "One action of a turn must place a card. The other may split or join trees instead. Click the "
            "marked gold knot to cut off the 3♦.",
            "split 3D",
            then="place 2H sw 3D; place AH nw KH; place KD ne QH; place XR se KD",
        ),
        _step(
            "Join",
            "A whole tree can slide onto another, if every new link holds. Drag the 3♦ to the last free "
            "corner of the J♥. That closes a flower too.",
            "join 3D sw JH",
        ),
        _step(
            "Jokers and Aces",
            "You still owe a placement. A joker fits every link, and an Ace lies above a King but below a "
            "2. Put the 8♦ on the joker.",
            "place 8D se XR",
            then="place 6S nw 4S; place 5S ne 4S; place 9S ne 6S; place 3H nw 2H",
        ),
        _step(
            "Split along a loop",
            "No single cut parts a ring of cards, so it has no knots. Click the 4♠ and the 5♠, and then "
            "the button that splits them off.",
            "split 4S 5S",
        ),
        _step(
            "Mind the buds",
            "A bud with three leaves is a gift to the next player. You were lucky: the joker is still "
            "there. Pick it with the K♣.",
            "place KC ne XR",
        ),
        _step(
            "Five at most",
            "A bouquet holds five cards, so one must go. Under each you see the score that you would keep "
            "without it. Drop the 5♣.",
            "drop 5C",
            wrong="Allowed, but another card leaves you more points.",
        ),
        _step(
            "Scoring",
            "A pair, three or four of a rank, or a straight of three or more, scores a point a card, and 1 "
            "more if it is all one colour. You have 2 for the 7s and 4 for a red straight. The game ends "
            "when the hands are empty.",
        ),
    ),
    {"first": 2},
)

LESSONS = {lesson.game: lesson for lesson in (_SOLITAIRE, _SIXCARD, _BOUQUET)}
