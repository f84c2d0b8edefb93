"""TriPeaks' rules pages, worded for the options in force."""

from golfcards.core.messages import Text
from golfcards.core.phrases import sentences
from golfcards.core.teaching import Page, controls_page, figure
from golfcards.games.chain.pages import COMMANDS, MOUSE, chain_figures, playing_page, scoring_page
from golfcards.games.tripeaks.options import Options

_HALF_A_CARD, _ROW = 0.54, 0.42


def pages(options: Options) -> list[Page]:
    covered = "?" if options.peaks == "hidden" else "4S"
    return [
        playing_page(
            [
                figure(Text("Two cards cover one"), f". {covered} / 9H . KC", _HALF_A_CARD, _ROW),
                *chain_figures(options),
            ],
            sentences(
                Text(
                    "Clear the three peaks. They have 28 cards, and each card above the bottom row is "
                    "covered by the two below it."
                ),
                options.meaning("peaks"),
                Text("One card starts the waste, and 23 are the stock."),
            ),
            sentences(
                Text(
                    "Play an uncovered card onto the waste, if it is one rank above or below the card there. "
                    "Suits do not matter."
                ),
                options.meaning("rules"),
            ),
            Text(
                "The hole ends when the peaks are cleared, or when the stock is empty and nothing can be "
                "played."
            ),
        ),
        scoring_page(
            options,
            Text("Each card left in the peaks is one stroke."),
            figure(Text("Three cards left: 3 strokes"), f". {covered} / KD . 6C", _HALF_A_CARD, _ROW),
        ),
        controls_page(COMMANDS, MOUSE),
    ]
