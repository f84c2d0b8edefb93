"""Golf Solitaire: clear seven columns onto the waste, one rank up or down at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from golfcards.core import hole as base
from golfcards.core import options
from golfcards.core.cards import ACE, KING, PACK, Card, Cards, a_rank, label, rank
from golfcards.core.deals import solitaire_deck
from golfcards.core.errors import IllegalMove, MalformedMove, quoted
from golfcards.core.options import MAX_HOLES, count, option

COLUMNS, ROWS = 7, 5
TABLEAU = COLUMNS * ROWS
RATED_HOLES = 5


@dataclass(frozen=True)
class Options(options.Options):
    holes: int = count("Holes", RATED_HOLES, 1, MAX_HOLES, "Deals in a round. A round of five gets a rating.")
    rules: str = option(
        "Kings",
        "standard",
        {
            "standard": ("Standard", "A King takes only a Queen, and an Ace only a 2."),
            "strict": ("Strict", "Nothing goes on a King."),
            "wrap": ("Wrap", "King and Ace are neighbours."),
        },
    )
    bonus: str = option(
        "Bonus",
        "none",
        {
            "none": ("None", "A clear scores 0."),
            "two": ("Two", "A clear scores −2."),
            "stock": ("Stock", "A clear scores −1 for each card still in the stock."),
        },
    )

    @property
    def seats(self) -> int:
        return 1


def followers(waste_rank: int, rules: str) -> tuple[int, ...]:
    """The ranks that may be played on this one."""
    if rules == "wrap":
        return (waste_rank - 2) % KING + 1, waste_rank % KING + 1
    if rules == "strict" and waste_rank == KING:
        return ()
    return tuple(each for each in (waste_rank - 1, waste_rank + 1) if ACE <= each <= KING)


def playable(columns: Sequence[Cards], waste: Card, rules: str) -> list[Card]:
    wanted = followers(rank(waste), rules)
    return [column[-1] for column in columns if column and rank(column[-1]) in wanted]


def score(cards_left: int, stock_left: int, bonus: str) -> int:
    return cards_left or {"none": 0, "two": -2, "stock": -stock_left}[bonus]


def rating(scores: Sequence[int]) -> str | None:
    """The word for a finished round of five holes. A bonus does not count toward it."""
    if len(scores) != RATED_HOLES:
        return None
    strokes = sum(max(each, 0) for each in scores)
    if strokes == 0:
        return "exceptional"
    return "strong" if strokes < 5 else "competitive" if strokes < 10 else None


@dataclass(frozen=True)
class View(base.View):
    options: Options
    columns: tuple[Cards, ...]  # exposed card last
    waste: Card
    stock: int
    pile: Cards  # the whole waste, top card last
    history: tuple[str, ...]

    @property
    def chain(self) -> int:
        """How many cards were played since the last draw."""
        return next((n for n, move in enumerate(reversed(self.history)) if move == "draw"), len(self.history))

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    def legal_moves(self) -> list[str]:
        if self.seat_to_move is None:
            return []
        plays = [f"play {card}" for card in playable(self.columns, self.waste, self.options.rules)]
        return [*plays, "draw"] if self.stock else plays


@dataclass(frozen=True)
class Hole:
    options: Options
    columns: tuple[Cards, ...]
    pile: Cards
    stock: Cards  # in drawing order
    history: tuple[str, ...] = ()

    @property
    def waste(self) -> Card:
        return self.pile[-1]

    @property
    def seat_to_move(self) -> int | None:
        can_move = self.stock or playable(self.columns, self.waste, self.options.rules)
        return 0 if can_move and any(self.columns) else None

    def play(self, move: str, shuffle: base.Shuffle | None = None) -> Self:
        history = (*self.history, move)
        match move.split(" "):
            case ["draw"]:
                if not self.stock:
                    raise IllegalMove("The stock is empty: it is gone through only once.")
                return replace(self, pile=(*self.pile, self.stock[0]), stock=self.stock[1:], history=history)
            case ["play", card] if card in PACK:
                self._check(card)
                columns = tuple(column[:-1] if card in column else column for column in self.columns)
                return replace(self, columns=columns, pile=(*self.pile, card), history=history)
        raise MalformedMove(f"{quoted(move)} is not a move. The moves are 'draw' and 'play <card>'.")

    def _check(self, card: Card) -> None:
        column = next((column for column in self.columns if card in column), None)
        if column is None:
            raise IllegalMove(f"{label(card)} is not in a column.")
        if column[-1] != card:
            raise IllegalMove(f"{label(card)} is covered: only the last card of a column can be played.")
        wanted = followers(rank(self.waste), self.options.rules)
        if rank(card) in wanted:
            return
        if not wanted:
            why = "under the strict rules nothing goes on a King"
        elif {rank(card), rank(self.waste)} == {ACE, KING}:
            why = "ranks do not wrap from King to Ace"
        else:
            why = f"it takes {' or '.join(map(a_rank, wanted))}"
        raise IllegalMove(f"{label(card)} can't go on {label(self.waste)}: {why}.")

    def scores(self) -> tuple[int, ...]:
        return (score(sum(map(len, self.columns)), len(self.stock), self.options.bonus),)

    def view(self, seat: int = 0, hole: int = 0, totals: tuple[int, ...] = (0,)) -> View:
        return View(
            seat,
            self.seat_to_move,
            hole,
            totals,
            options=self.options,
            columns=self.columns,
            waste=self.waste,
            stock=len(self.stock),
            pile=self.pile,
            history=self.history,
        )

    def cards(self) -> Cards:
        return sum(self.columns, self.pile + self.stock)


def deal(options: Options, hole: int, deck: Cards) -> Hole:
    columns = tuple(deck[column:TABLEAU:COLUMNS] for column in range(COLUMNS))
    return Hole(options, columns, pile=(deck[TABLEAU],), stock=deck[TABLEAU + 1 :])


def deck_of(hole: Hole) -> Cards:
    """The deck order that deals this hole, in which no move has been made."""
    rows = zip(*hole.columns, strict=True)
    return (*(card for row in rows for card in row), hole.waste, *hole.stock)


SPEC = base.GameSpec(
    "solitaire", "Golf Solitaire", Options, True, lambda _options, number: solitaire_deck(number), deal
)
