"""The parts of the rules pages that every chain game has."""

from golfcards.core.commands import Command
from golfcards.core.messages import Text
from golfcards.core.teaching import Figure, Page, command_help, figure, page
from golfcards.core.text import plural
from golfcards.games.chain.rules import Options

MOUSE = Text("Click a card to play it, or drag it to the waste. Click the stock to draw.")
COMMANDS = (
    command_help(Text("Draw from the stock"), Command.DRAW),
    command_help(Text("Show the cards played"), Command.SHOW_CARDS),
)
_OVERLAP = 0.5  # of a card's width, in a fanned chain
_ENDS = {
    "standard": ("A King takes only a Queen", "KS QH"),
    "strict": ("Nothing goes on a King", "QH KS"),
    "wrap": ("King and Ace are neighbours", "QH KS AD 2C"),
}


def chain_figures(options: Options) -> list[Figure]:
    chains = ("A chain may turn at any card", "7H 8S 9D 8C 7S"), _ENDS[options.rules]
    return [figure(caption, cards, _OVERLAP) for caption, cards in chains]


def drawing_and_ending(tableau: str) -> list[str]:
    return [
        "You may draw from the stock at any time, even if you could play. The stock is gone through once.",
        f"The hole ends when {tableau} are cleared, or when the stock is empty and nothing can be played.",
        "Plays after the last draw count.",
    ]


def scoring_page(options: Options, tableau: str, example: Figure, ratings: str | None = None) -> Page:
    return page(
        "scoring",
        [example],
        f"Each card left in {tableau} is one stroke. {options.meaning('bonus')}",
        f"A round is {plural(options.holes, 'hole')}, and the lowest total is best.",
        ratings,
        "Par is the lowest score that any line of play reaches on a deal, with every hidden card known. "
        "On a deal that cannot be cleared, making par is a success.",
    )
