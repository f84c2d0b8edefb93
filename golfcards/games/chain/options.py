"""The options that the chain games share."""

from golfcards.core import options
from golfcards.core.messages import Text, TextFor
from golfcards.core.options import option


class Options(options.Options):
    """The base class of a chain game's options, with the two that the shared rules read.

    Each game's subclass declares them as fields, with its own choices and defaults.
    """

    rules: str
    bonus: str

    @property
    def seats(self) -> int:
        return 1


def kings_option(*allowed: str) -> str:
    """Declares the option `rules`, which says what may be played on a King.

    `allowed` lists the values that the game offers, and the first is the default.
    """
    choices = {
        "standard": (
            TextFor("rule for Kings", "Standard"),
            Text("A King takes only a Queen, and an Ace only a 2."),
        ),
        "strict": (TextFor("rule for Kings", "Strict"), Text("Nothing goes on a King.")),
        "wrap": (TextFor("rule for Kings", "Wrap"), Text("King and Ace are neighbours.")),
    }
    return option(TextFor("option", "Kings"), allowed[0], {value: choices[value] for value in allowed})


def bonus_option() -> str:
    """Declares the option `bonus`, which says what the player scores for clearing the table."""
    choices = {
        "none": (TextFor("bonus", "None"), Text("A clear scores 0.")),
        "two": (TextFor("bonus", "Two"), Text("A clear scores −2.")),
        "stock": (TextFor("bonus", "Stock"), Text("A clear scores −1 for each card still in the stock.")),
    }
    return option(Text("Bonus"), "none", choices)
