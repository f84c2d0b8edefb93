"""Golf Solitaire's rules, worded for the options in force."""

from golfcards.core.commands import CHOICES
from golfcards.core.messages import Text
from golfcards.core.teaching import Page, command_help, controls_page, figure, page
from golfcards.games.chain.pages import COMMANDS, MOUSE, chain_figures, drawing_and_ending, scoring_page
from golfcards.games.solitaire.ratings import RATINGS
from golfcards.games.solitaire.rules import COLUMNS, Options


def pages(options: Options) -> list[Page]:
    return [
        page(
            "a hole",
            chain_figures(options),
            "Clear the columns. 35 cards lie face up in seven of them. One card starts the waste, and the "
            "other 16 are the stock.",
            "Play the last card of a column onto the waste, if it is one rank above or below the card "
            f"there. Suits do not matter, and an empty column stays empty. {options.meaning('rules')}",
            *drawing_and_ending("the columns"),
        ),
        scoring_page(
            options,
            "the columns",
            figure("Three cards left: 3 strokes", "KD . 4C / AS . .", 0.6, 0.33),
            f"{RATINGS.legend} A bonus does not count toward that.",
        ),
        controls_page([command_help(Text("Play from that column"), *CHOICES[:COLUMNS]), *COMMANDS], MOUSE),
    ]
