"""The house rules of Six-card Golf."""

from dataclasses import dataclass

from golfcards.core import options
from golfcards.core.cards import JOKERS, PACK, Cards
from golfcards.core.options import MAX_HOLES, count, option


@dataclass(frozen=True)
class Options(options.Options):
    holes: int = count("Holes", 9, 1, MAX_HOLES, "Deals in a match. The lowest total wins.")
    players: int = count("Players", 2, 2, 8, "Four or more play with two decks.")
    opening: str = option(
        "Opening",
        "column",
        {
            "column": ("A column", "Each player starts by turning up one column."),
            "any": ("Any two", "Each player starts by turning up any two cards."),
        },
    )
    jokers: bool = option(
        "Jokers",
        True,
        {True: ("In", "Each deck has two jokers, worth −2."), False: ("Out", "Play without jokers.")},
    )
    twos: int = option("Twos", 2, {2: ("Score 2", "A 2 scores 2."), -2: ("Score −2", "A 2 scores −2.")})
    negative_pairs: str = option(
        "Minus pairs",
        "cancel",
        {
            "cancel": ("Cancel", "A column of two jokers (or two −2s) scores 0, like any pair."),
            "keep": ("Keep", "A column of two jokers (or two −2s) scores −4."),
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
    four_of_a_kind: bool = option(
        "Four of a kind",
        True,
        {
            True: ("Others add 10", "Four of a rank in one grid makes every other player add 10."),
            False: ("No effect", "Four of a rank costs the others nothing."),
        },
    )

    @property
    def seats(self) -> int:
        return self.players

    @property
    def decks(self) -> int:
        return 2 if self.players >= 4 else 1

    @property
    def pack(self) -> Cards:
        """All the cards in play."""
        return (PACK + JOKERS if self.jokers else PACK) * self.decks
