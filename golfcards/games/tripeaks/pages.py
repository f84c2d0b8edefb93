"""TriPeaks' rules, worded for the options in force."""

from golfcards.core.teaching import Page, controls_page, figure, page
from golfcards.games.chain.pages import COMMANDS, MOUSE, chain_figures, drawing_and_ending, scoring_page
from golfcards.games.tripeaks.rules import Options

_HALF_A_CARD, _ROW = 0.54, 0.42


def pages(options: Options) -> list[Page]:
    covered = "?" if options.peaks == "hidden" else "4S"
    return [
        page(
            "a hole",
            [
                figure("Two cards cover one", f". {covered} / 9H . KC", _HALF_A_CARD, _ROW),
                *chain_figures(options),
            ],
            "Clear the three peaks. They have 28 cards, and each card above the bottom row is covered by the "
            f"two below it. {options.meaning('peaks')} One card starts the waste, and 23 are the stock.",
            "Play an uncovered card onto the waste, if it is one rank above or below the card there. Suits "
            f"do not matter. {options.meaning('rules')}",
            *drawing_and_ending("the peaks"),
        ),
        scoring_page(
            options,
            "the peaks",
            figure("Three cards left: 3 strokes", f". {covered} / KD . 6C", _HALF_A_CARD, _ROW),
        ),
        controls_page(COMMANDS, MOUSE),
    ]
