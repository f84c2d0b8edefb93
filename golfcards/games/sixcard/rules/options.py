"""The house rules of Six-card Golf and its family."""

from dataclasses import dataclass
from typing import Self

from golfcards.core import options
from golfcards.core.cards import JOKERS, PACK, Cards
from golfcards.core.messages import Text, TextFor
from golfcards.core.options import MAX_HOLES, Value, count, option
from golfcards.games.sixcard.rules.shape import SHAPES, Shape

_MOST_PLAYERS_ON_ONE_DECK, _MOST_CARDS_FROM_ONE_DECK = 3, 18
_USUAL_HOLES = 9


@dataclass(frozen=True)
class Options(options.Options):
    holes: int = count("Holes", _USUAL_HOLES, 1, MAX_HOLES, "Deals in a match. The lowest total wins.")
    players: int = count("Players", 2, 2, 8, "Four or more play with two decks.")
    cards: int = option(
        "Cards",
        6,
        {
            4: ("Four", "Two rows of two."),
            6: ("Six", "Two rows of three."),
            8: ("Eight", "Two rows of four."),
            9: ("Nine", "Three rows of three. It takes three of a rank to cancel a column."),
        },
    )
    opening: str = option(
        "Opening",
        "column",
        {
            "column": ("A column", "Each player starts by turning up one column."),
            "any": ("Any cards", "Each player starts by turning up any cards, as many as a column has."),
            "peek": ("Peek", "Each player looks at their bottom row, and all cards stay face down."),
        },
    )
    knock: bool = option(
        "Knocking",
        False,
        {
            False: ("No", "You go out by having all your cards face up."),
            True: ("Allowed", "Instead of a turn you may knock, and so go out."),
        },
    )
    last_turn: str = option(
        "Last turn",
        "stock",
        {
            "stock": ("Stock only", "When a player is out, the others draw once more from the stock."),
            "either": (
                "Either pile",
                "When a player is out, the others get one more turn, from either pile.",
            ),
            "none": ("None", "When a player is out, the hole ends at once."),
        },
    )
    after_take: str = option(
        "Taken card",
        "either",
        {
            "either": ("May go back", "A card taken from the discard pile may go back, as a pass."),
            "swap": ("Must swap", "A card taken from the discard pile must be swapped in."),
        },
    )
    after_discard: str = option(
        "After a discard",
        "nothing",
        {
            "nothing": ("Nothing", "Discarding the new card turns nothing up."),
            "flip": ("Flip one", "Who discards the new card must turn up a face-down one."),
        },
    )
    jokers: bool = option(
        "Jokers", True, {True: ("In", "Each deck has two jokers."), False: ("Out", "Play without jokers.")}
    )
    joker_points: int = option(
        "A joker", -2, {-points: (f"Scores −{points}", f"A joker scores −{points}.") for points in (2, 3, 5)}
    )
    twos: int = option("Twos", 2, {2: ("Score 2", "A 2 scores 2."), -2: ("Score −2", "A 2 scores −2.")})
    negative_pairs: str = option(
        "Minus pairs",
        "cancel",
        {
            "cancel": ("Cancel", "A column of jokers (or of −2s) scores 0, like any other of one rank."),
            "keep": ("Keep", "A column of jokers (or of −2s) keeps its minus points."),
        },
    )
    four_of_a_kind: bool = option(
        "Four of a kind",
        True,
        {
            True: ("Others add 10", "Four of a rank in one grid makes every other player add 10."),
            False: ("No effect", "Four of a rank costs the others nothing."),
        },
    )
    out_penalty: str = option(
        "Out too soon",
        "none",
        {
            "none": ("No penalty", "Going out costs nothing, even if another grid scores less."),
            "ten": ("Add 10", "Who goes out adds 10 if another grid scores less."),
            "double": ("Double", "Who goes out doubles a score above zero if another grid scores less."),
        },
    )
    target: int = option(
        "Play to",
        0,
        {
            0: ("The last hole", "The match ends after its last hole."),
            **{
                total: (
                    f"{total} points",
                    f"The match also ends after the hole in which a total reaches {total}.",
                )
                for total in (50, 100)
            },
        },
    )

    def __post_init__(self) -> None:
        if self.peeking and not self.knock:
            raise ValueError(
                "The opening 'peek' needs knock=True: no card turns up, so nothing else ends a hole."
            )
        if self.peeking and self.after_discard == "flip":
            raise ValueError(
                "The opening 'peek' keeps every card face down, so after_discard can't be 'flip'."
            )

    def with_value(self, name: str, value: object) -> Self:
        along: dict[str, Value] = {}
        if (name, value) == ("opening", "peek"):
            along = {"knock": True, "after_discard": "nothing"}
        elif self.peeking and (name, value) in (("knock", False), ("after_discard", "flip")):
            along = {"opening": "column"}
        elif name == "target" and self.holes == (_USUAL_HOLES if value else MAX_HOLES):
            along = {"holes": MAX_HOLES if value else _USUAL_HOLES}  # Few totals get so far in nine holes.
        return self.parse({**self.to_dict(), **along, name: value})

    @property
    def seats(self) -> int:
        return self.players

    @property
    def shape(self) -> Shape:
        return SHAPES[self.cards]

    @property
    def peeking(self) -> bool:
        return self.opening == "peek"

    @property
    def has_secrets(self) -> bool:
        return self.peeking

    @property
    def title(self) -> str:
        return f"{self.shape.word.capitalize()}-card Golf"

    def ends_early(self, totals: tuple[int, ...]) -> bool:
        return 0 < self.target <= max(totals)

    @property
    def decks(self) -> int:
        small = (
            self.players <= _MOST_PLAYERS_ON_ONE_DECK
            and self.players * self.cards <= _MOST_CARDS_FROM_ONE_DECK
        )
        return 1 if small else 2

    @property
    def pack(self) -> Cards:
        """All the cards in play."""
        return (PACK + JOKERS if self.jokers else PACK) * self.decks


_TAKEN_STAYS: dict[str, Value] = {"after_take": "swap", "four_of_a_kind": False}
NAMED_SETS: dict[str, dict[str, Value]] = {
    "standard": {},
    "minus twos": {**_TAKEN_STAYS, "opening": "any", "jokers": False, "twos": -2, "last_turn": "none"},
    "four-card": {
        **_TAKEN_STAYS,
        "cards": 4,
        "opening": "peek",
        "knock": True,
        "jokers": False,
        "last_turn": "either",
    },
    "eight-card": {
        **_TAKEN_STAYS,
        "cards": 8,
        "opening": "any",
        "joker_points": -5,
        "after_discard": "flip",
        "last_turn": "either",
    },
    "nine-card": {**_TAKEN_STAYS, "cards": 9, "opening": "any", "twos": -2, "last_turn": "either"},
}
SET_TITLES = {
    "standard": TextFor("set of rules", "Standard"),
    "minus twos": Text("Minus twos"),
    "four-card": Text("Four-card"),
    "eight-card": Text("Eight-card"),
    "nine-card": Text("Nine-card"),
}
