"""Six-card Golf's rules, worded for the options in force."""

from golfcards.core.commands import CHOICES, Command
from golfcards.core.messages import Text
from golfcards.core.teaching import Figure, Page, command_help, controls_page, figure, page
from golfcards.core.text import number, plural
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import FOUR_OF_A_KIND_PENALTY, grid_points
from golfcards.games.sixcard.rules.view import TURN_LIMIT

# Each picture is given for the largest grids, and cut down to the one in force.
_OPENINGS = {
    "column": "7H ? ? ? / 4C ? ? ? / QS ? ? ?",
    "any": "7H ? ? ? / ? 4C ? ? / ? ? QS ?",
    "peek": "? ? ? ? / ? ? ? ? / ? ? ? ?",
}
_FINISHED = "7H KC 3D 4S / 7S AD 2C KH / 7C 5D AS 6H"
_MATCH_IN_A_COLUMN = "9H KC 2D 4S / 9S AD 5C 3H / 9D 3S 6H KS"
_MATCH_IN_A_ROW = "9H 9S 9D 9C / KC AD QS 3H / 4S 2D 5C KS"


def _cut_down(rows: str, options: Options) -> list[list[str]]:
    return [row.split()[: options.shape.columns] for row in rows.split("/")[: options.shape.rows]]


def _grid(caption: str, rows: str, options: Options) -> Figure:
    return figure(caption, " / ".join(map(" ".join, _cut_down(rows, options))))


def _scored(words: str, rows: str, options: Options) -> Figure:
    cards = [card for row in _cut_down(rows, options) for card in row]
    return _grid(f"{words}: {number(grid_points(cards, options))}", rows, options)


def _a_turn(options: Options) -> Page:
    decks, cards = "one deck" if options.decks == 1 else "two decks", options.shape.word
    jokers = "and jokers" if options.jokers else "without jokers"
    if options.peeking:
        start = "At the start you look at your bottom row. All cards stay face down until the scoring."
        swap = "The new card goes in face down. You know it, and so does everybody if it was the top discard."
    else:
        start = f"Nobody may look at a face-down card. {options.meaning('opening')}"
        swap = "The new card lies face up."
    return page(
        "a turn",
        [
            _grid("At the start", _OPENINGS[options.opening], options),
            figure("Stock and discards", "? 9S"),
            _grid("At the end", _FINISHED, options),
        ],
        f"Get the lowest score with your {cards} cards. {options.players} play, with {decks} {jokers}.",
        start,
        f"On your turn, draw from the stock or take the top discard. Then swap it with any of your {cards}, "
        f"or discard it. {swap} The one that it replaces goes to the discards.",
        f"{options.meaning('after_take')} {options.meaning('after_discard')}",
        "When a turn ends with the stock empty, the discards but the top one become a new stock.",
    )


def _going_out(options: Options) -> Page:
    knocking = "Instead of drawing, you may knock. That is your whole turn, and you are out."
    if options.peeking:
        ways = [f"{knocking} Knock when you think that your cards are the lowest."]
    else:
        ways = [
            f"With all {options.shape.word} cards face up you are out.",
            knocking if options.knock else "",
        ]
    turn_up = "" if options.peeking else "turn up all their cards, and "
    last = {
        "stock": f"The others then {turn_up}have one more turn each, from the stock only.",
        "either": f"The others then {turn_up}have one more turn each, from either pile.",
        "none": "The hole then ends at once, and all cards are turned up.",
    }
    return page(
        "going out",
        [],
        *ways,
        last[options.last_turn],
        "Once somebody is out, nobody else can knock." if options.knock else None,
        options.meaning("out_penalty"),
        f"If nobody is out after {TURN_LIMIT} turns each, all cards are turned up and scored.",
    )


def _scoring(options: Options) -> Page:
    match, length = "Two" if options.shape.rows == 2 else "Three", plural(options.holes, "hole")
    values = (
        f"A King scores 0, an Ace 1, a 2 scores {number(options.twos)}, 3 to 10 their number, and a Jack or "
        "Queen 10."
    )
    fours = f"Four of a rank, anywhere in your grid, make every other player add {FOUR_OF_A_KIND_PENALTY}."
    return page(
        "scoring",
        [
            _scored(f"{match} in a column", _MATCH_IN_A_COLUMN, options),
            _scored("A row cancels nothing", _MATCH_IN_A_ROW, options),
        ],
        f"{values} {options.meaning('joker_points')}" if options.jokers else values,
        f"{match} of a rank in one column score 0 together."
        + (" Two of the three are not enough." if options.shape.rows > 2 else ""),
        options.meaning("negative_pairs") if options.jokers or options.twos < 0 else None,
        fours if options.four_of_a_kind else None,
        "A Jack and a Queen are no pair." + (" The jokers are a rank." if options.jokers else ""),
        f"The lowest total over {length} wins, and a tie is shared. The start passes left."
        + (f" {options.meaning('target')}" if options.target else ""),
    )


def pages(options: Options) -> list[Page]:
    return [
        _a_turn(options),
        _going_out(options),
        _scoring(options),
        controls_page(
            [
                command_help(Text("Draw from the stock"), Command.DRAW),
                command_help(Text("Take the top discard"), Command.TAKE),
                command_help(Text("Choose one of your cards"), *CHOICES[: options.cards]),
                command_help(Text("Discard"), Command.DISCARD),
                command_help(Text("Pass"), Command.PASS),
                *([command_help(Text("Knock"), Command.KNOCK)] if options.knock else ()),
            ],
            "Click or drag from the stock or the discards, then to one of your cards or to the discards. "
            "Picking up the top discard commits nothing until it lands.",
            "A card that you know shows through its back. To play from memory, see Settings."
            if options.peeking
            else None,
        ),
    ]
