"""The rules as pages with pictures, worded for the options in force."""

from dataclasses import dataclass

from golfcards.core.cards import Card
from golfcards.core.options import Options
from golfcards.core.text import number, plural
from golfcards.games.bouquet import rules as bouquet
from golfcards.games.bouquet.rules.scoring import score
from golfcards.games.sixcard import rules as sixcard
from golfcards.games.sixcard.rules.scoring import grid_points
from golfcards.games.solitaire import rules as solitaire

RULING = "Ruling: "


@dataclass(frozen=True)
class Figure:
    caption: str
    cards: tuple[tuple[Card | None, float, float], ...]  # with their corners, in card widths and heights

    @property
    def size(self) -> tuple[float, float]:
        return max(x for _, x, _ in self.cards) + 1, max(y for _, _, y in self.cards) + 1


@dataclass(frozen=True)
class Page:
    title: str
    figures: tuple[Figure, ...]
    paragraphs: tuple[str, ...]


def _page(title: str, figures: list[Figure], *paragraphs: str | bool) -> Page:
    """A paragraph that an option switches off comes as False."""
    return Page(title, tuple(figures), tuple(each for each in paragraphs if isinstance(each, str)))


def _figure(caption: str, rows: str, across: float = 1.08, down: float = 1.06) -> Figure:
    """Rows are parted by /. A ? is face down, and a dot is a gap."""
    cells = ((card, x, y) for y, row in enumerate(rows.split("/")) for x, card in enumerate(row.split()))
    return Figure(
        caption,
        tuple((None if card == "?" else card, x * across, y * down) for card, x, y in cells if card != "."),
    )


def _tree(caption: str, rows: str) -> Figure:
    return _figure(caption, rows, 0.86, 0.82)


def _meaning(options: Options, name: str) -> str:
    return (
        next(each for each in options.describe() if each.name == name).choice(getattr(options, name)).meaning
    )


def _solitaire(options: solitaire.Options) -> list[Page]:
    ends = {
        "standard": _figure("A King takes only a Queen", "KS QH", 0.5),
        "strict": _figure("Nothing goes on a King", "QH KS", 0.5),
        "wrap": _figure("King and Ace are neighbours", "QH KS AD 2C", 0.5),
    }
    return [
        _page(
            "a hole",
            [_figure("A chain may turn at any card", "7H 8S 9D 8C 7S", 0.5), ends[options.rules]],
            "35 cards lie face up in seven columns. One card starts the waste, and the other 16 are the "
            "stock.",
            "Play the last card of a column onto the waste, if it is one rank above or below the card "
            f"there. Suits do not matter. {_meaning(options, 'rules')}",
            "You may draw from the stock at any time, even if you could play. The stock is gone through "
            "once, and an empty column stays empty.",
            "The hole ends when the columns are empty, or when the stock is empty and nothing can be played.",
            RULING + "plays after the last draw count.",
        ),
        _page(
            "scoring",
            [_figure("Three cards left: 3 strokes", "KD . 4C / AS . .", 0.6, 0.33)],
            f"Each card left in the columns is one stroke. {_meaning(options, 'bonus')}",
            f"A round is {plural(options.holes, 'hole')}, and the lowest total is best.",
            "A round of five holes under 10 is competitive, under 5 strong, and five clears are "
            "exceptional. A bonus does not count toward that.",
            "Par is the lowest score that any line of play reaches on a deal, with the order of the stock "
            "known. On a deal that cannot be cleared, making par is a success.",
        ),
        _controls(
            "Click a card to play it, or drag it to the waste. Click the stock to draw.",
            "1 to 7 play from that column, and D draws.",
        ),
    ]


def _sixcard(options: sixcard.Options) -> list[Page]:
    def scored(words: str, rows: str) -> Figure:
        return _figure(f"{words}: {number(grid_points(rows.replace('/', '').split(), options))}", rows)

    opening = "7H ? ? / 4C ? ?" if options.opening == "column" else "7H ? ? / ? ? 4C"
    swap = "Then swap it with any of your six, face up or down, or discard it."
    last = {
        "stock": "The others turn up all their cards, and have one more turn each, from the stock only.",
        "either": "The others turn up all their cards, and have one more turn each, from either pile.",
        "none": "The hole then ends at once, and all cards are turned up.",
    }
    decks = "two decks" if options.players >= 4 else "one deck"
    return [
        _page(
            "a turn",
            [
                _figure("The opening", opening),
                _figure("Stock and discards", "? 9S"),
                _figure("Out", "7H KC 3D / 7S AD 2C"),
            ],
            f"{options.players} players, {decks} {'with' if options.jokers else 'without'} jokers. Each has "
            f"six face-down cards, which nobody may look at. {_meaning(options, 'opening')}",
            f"On your turn, draw from the stock or take the top discard. {swap} The new card lies face up, "
            "and the one that it replaces goes to the discards.",
            f"{_meaning(options, 'after_take')} {_meaning(options, 'after_discard')}",
            f"With six cards face up you are out. {last[options.last_turn]}",
            RULING
            + "when a turn ends with the stock empty, the discards but the top one become a new stock.",
            RULING + "if nobody is out after 40 turns each, all cards are turned up and scored.",
        ),
        _page(
            "scoring",
            [
                scored("A pair in a column", "9H KC 2D / 9S AD 5C"),
                scored("A row is no pair", "9H 9S JD / KC AD QS"),
            ],
            f"A King scores 0, an Ace 1, a 2 scores {number(options.twos)}, 3 to 10 their number, and a "
            "Jack or Queen 10." + " A joker scores −2." * options.jokers,
            "Two of a rank in one column score 0 together.",
            (options.jokers or options.twos < 0) and _meaning(options, "negative_pairs"),
            options.four_of_a_kind
            and "Four or more of a rank, anywhere in your six, make every other player add 10.",
            RULING
            + "the jokers are a rank. " * options.jokers
            + "A Jack and a Queen are no pair, nor is a row.",
            f"The lowest total over {plural(options.holes, 'hole')} wins, and a tie is shared. The start "
            "passes left.",
        ),
        _controls(
            "Click or drag from the stock or the discards, then to one of your cards or to the discards. "
            "Picking up the top discard commits nothing until it lands.",
            "D draws, T takes, 1 to 6 choose one of your cards, X discards and P passes.",
        ),
    ]


def _bouquet(options: bouquet.Options) -> list[Page]:
    def scored(words: str, cards: str) -> Figure:
        return _figure(f"{words}: {score(cards.split())}", cards)

    return [
        _page(
            "links",
            [
                _tree("✓ One colour", "9H . / . 4D"),
                _tree("✓ One rank apart", "8S . / . 7H"),
                _tree("× The lower is above", "4D . / . 9H"),
                _tree("× Neither", "9S . / . 7H"),
            ],
            "Cards touch only at their corners, and those that hang together are a tree. Two cards link if "
            "they have the same colour or are one rank apart. The higher must be the upper one.",
            "A card may only come to lie where all of its links hold.",
            RULING
            + "equal ranks of one colour link either way up. Equal ranks of different colours never link.",
            RULING
            + "an Ace is above a King and below a 2, whatever the colours. With a 3 to Queen of its own "
            "colour it may be either.",
            RULING + "a joker fits every link, and is never fixed as one card.",
            RULING + "where a tree lies has no effect, and trees never block each other.",
        ),
        _page(
            "a turn",
            [
                _tree("One tree", "KH . . / . 9H . / . . 8S"),
                _tree("Split in two, or join again", "KH . . . . / . 9H . . 8S"),
            ],
            "Each of the three players has 15 cards in hand and 3 in a secret bouquet. The first player's "
            "top card starts the garden, and the other two add one each.",
            "A turn is two actions, and at least one must place a hand card on a free corner. The other "
            "may instead split a tree in two parts that each hang together, or slide a whole tree onto "
            "another to join them.",
            "A player with no cards is skipped, and the game ends when all hands are empty.",
            RULING
            + "only if no hand card fits anywhere, you plant one as a new tree. That counts as placing.",
            RULING + "placing your last card ends your turn.",
        ),
        _page(
            "flowers",
            [
                _tree("A bud with three leaves", "9H . . / . 7H . / 6C . 2D"),
                _tree("The 8♠ makes the 7♥ a flower", "9H . 8S / . 7H . / 6C . 2D"),
            ],
            "A card whose fourth corner is covered blooms. Whoever moved adds it to their bouquet, and its "
            "four leaves are discarded. What is left of the tree falls apart.",
            "A bouquet holds five cards. With more, drop old or new ones until five are left. That is not "
            "an action.",
            RULING + "every card with four leaves blooms, after a placement or a join, the card just placed "
            "included. A leaf that blooms itself is picked too.",
            RULING + "a drop is made face down.",
        ),
        _page(
            "scoring",
            [
                scored("A pair", "7H 7S"),
                scored("A red straight", "AH 2D 3H"),
                scored("Two groups", "5H 5D 9S TS JC"),
            ],
            "A pair, three or four of a rank scores 2, 3 or 4. A straight of three, four or five scores 3, "
            "4 or 5. A group that is all one colour scores 1 more.",
            "In a straight the Ace is low: A-2-3 and J-Q-K count, but Q-K-A does not. A joker is any rank "
            "and colour.",
            RULING + "a bouquet scores its best division into groups, each card used once. Four of a rank is "
            "never two pairs.",
            "The best bouquet wins, and a tie is shared."
            if options.holes == 1
            else f"The points of {options.holes} deals are added up, and the highest total wins. The start "
            "passes left.",
        ),
        _controls(
            "Drag or click a hand card, then a gold place. Click a gold knot to cut it. Drag a tree onto "
            "another to join them. Click cards of one tree to split them off along a loop.",
            "The wheel, + and − zoom. Drag the felt, or use Shift and the arrows, to pan. F fits the view, "
            "S sorts your hand, and X splits off the chosen cards.",
        ),
    ]


def _controls(*own: str) -> Page:
    return _page(
        "controls",
        [],
        *own,
        "The arrows and Tab move the focus, and Enter or Space acts on it. Esc puts a card back, or opens "
        "the menu.",
        "Ctrl+Z undoes and Ctrl+Y redoes (Cmd on macOS). H gives a hint. A match with undo or hints is "
        "marked as assisted.",
        "N starts a new match, F1 shows these rules, F11 fills the screen, and M mutes the sound.",
        "Click the deal number, or press Ctrl+C, to copy it.",
    )


def pages(options: Options) -> list[Page]:
    if isinstance(options, solitaire.Options):
        return _solitaire(options)
    if isinstance(options, sixcard.Options):
        return _sixcard(options)
    assert isinstance(options, bouquet.Options)
    return _bouquet(options)
