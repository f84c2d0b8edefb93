"""The options that the chain games share."""

from golfcards.core import options
from golfcards.core.messages import Text, TextFor
from golfcards.core.options import option


class Options(options.Options):
    """What the shared rules ask of a game's options. The game declares the fields."""

    rules: str
    bonus: str

    @property
    def seats(self) -> int:
        return 1


def kings_option(*allowed: str) -> str:
    """The field `rules`, which says what goes on a King. The first allowed value is the default."""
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
    """The field `bonus`, which says what a cleared table scores."""
    choices = {
        "none": (TextFor("bonus", "None"), Text("A clear scores 0.")),
        "two": (TextFor("bonus", "Two"), Text("A clear scores −2.")),
        "stock": (TextFor("bonus", "Stock"), Text("A clear scores −1 for each card still in the stock.")),
    }
    return option(Text("Bonus"), "none", choices)
