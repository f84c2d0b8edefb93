"""Six-card Golf's rules, worded for the options in force."""

from golfcards.core.teaching import Figure, Page, Ruling, controls_page, figure, page
from golfcards.core.text import number, plural
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import grid_points
from golfcards.games.sixcard.rules.view import TURN_LIMIT


def pages(options: Options) -> list[Page]:
    def scored(words: str, rows: str) -> Figure:
        return figure(f"{words}: {number(grid_points(rows.replace('/', '').split(), options))}", rows)

    opening = "7H ? ? / 4C ? ?" if options.opening == "column" else "7H ? ? / ? ? 4C"
    swap = "Then swap it with any of your six, face up or down, or discard it."
    last = {
        "stock": "The others turn up all their cards, and have one more turn each, from the stock only.",
        "either": "The others turn up all their cards, and have one more turn each, from either pile.",
        "none": "The hole then ends at once, and all cards are turned up.",
    }
    decks = "one deck" if options.decks == 1 else "two decks"
    return [
        page(
            "a turn",
            [
                figure("The opening", opening),
                figure("Stock and discards", "? 9S"),
                figure("Out", "7H KC 3D / 7S AD 2C"),
            ],
            f"{options.players} players, {decks} {'with' if options.jokers else 'without'} jokers. Each has "
            f"six face-down cards, which nobody may look at. {options.meaning('opening')}",
            f"On your turn, draw from the stock or take the top discard. {swap} The new card lies face up, "
            "and the one that it replaces goes to the discards.",
            f"{options.meaning('after_take')} {options.meaning('after_discard')}",
            f"With six cards face up you are out. {last[options.last_turn]}",
            Ruling("when a turn ends with the stock empty, the discards but the top one become a new stock."),
            Ruling(f"if nobody is out after {TURN_LIMIT} turns each, all cards are turned up and scored."),
        ),
        page(
            "scoring",
            [
                scored("A pair in a column", "9H KC 2D / 9S AD 5C"),
                scored("A row is no pair", "9H 9S JD / KC AD QS"),
            ],
            f"A King scores 0, an Ace 1, a 2 scores {number(options.twos)}, 3 to 10 their number, and a "
            "Jack or Queen 10." + (" A joker scores −2." if options.jokers else ""),
            "Two of a rank in one column score 0 together.",
            options.meaning("negative_pairs") if options.jokers or options.twos < 0 else None,
            "Four or more of a rank, anywhere in your six, make every other player add 10."
            if options.four_of_a_kind
            else None,
            Ruling(
                "a Jack and a Queen are no pair, nor is a row."
                + (" The jokers are a rank." if options.jokers else "")
            ),
            f"The lowest total over {plural(options.holes, 'hole')} wins, and a tie is shared. The start "
            "passes left.",
        ),
        controls_page(
            "Click or drag from the stock or the discards, then to one of your cards or to the discards. "
            "Picking up the top discard commits nothing until it lands.",
            "D draws, T takes, 1 to 6 choose one of your cards, X discards and P passes.",
        ),
    ]
