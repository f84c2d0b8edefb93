"""The chain: play a free card one rank above or below the waste, or draw. Each card left is a stroke."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

from golfcards.core import hole, options
from golfcards.core.cards import ACE, KING, PACK, Card, Cards, a_rank, label, rank
from golfcards.core.errors import IllegalMove, MalformedMove, quoted
from golfcards.core.options import option

CLEAR_BONUS = -2


@dataclass(frozen=True)
class Draw(hole.Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Play(hole.Move):
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"

    @property
    def brief(self) -> str:
        return label(self.card)


Move = Draw | Play


def parse_move(text: str) -> Move:
    match text.split(" "):
        case ["draw"]:
            return Draw()
        case ["play", card] if card in PACK:
            return Play(card)
    raise MalformedMove(f"{quoted(text)} is not a move. The moves are 'draw' and 'play <card>'.")


def kings_option(*allowed: str) -> str:
    """The field for the option `rules`. The first value is the default."""
    choices = {
        "standard": ("Standard", "A King takes only a Queen, and an Ace only a 2."),
        "strict": ("Strict", "Nothing goes on a King."),
        "wrap": ("Wrap", "King and Ace are neighbours."),
    }
    return option("Kings", allowed[0], {value: choices[value] for value in allowed})


def bonus_option() -> str:
    choices = {
        "none": ("None", "A clear scores 0."),
        "two": ("Two", "A clear scores −2."),
        "stock": ("Stock", "A clear scores −1 for each card still in the stock."),
    }
    return option("Bonus", "none", choices)


class Options(options.Options):
    rules: str
    bonus: str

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


def fitting(free: Iterable[Card], waste: Card, rules: str) -> list[Card]:
    """Those of the free cards that may go on the waste."""
    wanted = followers(rank(waste), rules)
    return [card for card in free if rank(card) in wanted]


def score(cards_left: int, stock_left: int, bonus: str) -> int:
    return cards_left or {"none": 0, "two": CLEAR_BONUS, "stock": -stock_left}[bonus]


@dataclass(frozen=True)
class View(hole.View):
    options: Options
    waste: Card
    stock: int
    pile: Cards  # the whole waste, top card last
    history: tuple[Move, ...]

    @property
    def free_cards(self) -> list[Card]:
        """The cards that nothing covers, from left to right."""
        raise NotImplementedError

    @property
    def face_up(self) -> Cards:
        """The tableau's cards that can be read."""
        raise NotImplementedError

    @property
    def visible_cards(self) -> Cards:
        return self.pile + self.face_up

    @property
    def unseen(self) -> set[Card]:
        return set(PACK).difference(self.pile, self.face_up)

    @property
    def cards_left(self) -> int:
        return len(PACK) - len(self.pile) - self.stock

    @property
    def playable(self) -> list[Card]:
        return fitting(self.free_cards, self.waste, self.options.rules)

    @property
    def chain(self) -> int:
        """How many cards were played since the last draw."""
        latest_first = self.history[::-1]
        return latest_first.index(Draw()) if Draw() in latest_first else len(latest_first)

    def moves(self) -> list[Move]:
        if self.seat_to_move is None:
            return []
        plays: list[Move] = list(map(Play, self.playable))
        return [*plays, Draw()] if self.stock else plays


@dataclass(frozen=True, kw_only=True)
class Hole(hole.Hole):
    """A game adds its tableau: the cards that are to be cleared."""

    options: Options
    pile: Cards
    stock: Cards  # in drawing order
    history: tuple[Move, ...] = ()

    @property
    def tableau(self) -> Cards:
        raise NotImplementedError

    @property
    def free_cards(self) -> list[Card]:
        raise NotImplementedError

    def _without(self, card: Card) -> Self:
        """The hole with this free card gone from the tableau."""
        raise NotImplementedError

    def _why_not_free(self, card: Card) -> str:
        """It must not tell where a hidden card lies."""
        raise NotImplementedError

    @property
    def waste(self) -> Card:
        return self.pile[-1]

    @property
    def seat_to_move(self) -> int | None:
        free = self.free_cards
        return 0 if free and (self.stock or fitting(free, self.waste, self.options.rules)) else None

    def play(self, move: Move, shuffle: hole.Shuffle = tuple) -> Self:
        history = (*self.history, move)
        match move:
            case Draw():
                if not self.stock:
                    raise IllegalMove("The stock is empty: it is gone through only once.")
                return replace(self, pile=(*self.pile, self.stock[0]), stock=self.stock[1:], history=history)
            case Play(card):
                self._check(card)
                return replace(self._without(card), pile=(*self.pile, card), history=history)

    def _check(self, card: Card) -> None:
        if card not in self.free_cards:
            raise IllegalMove(self._why_not_free(card))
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
        return (score(len(self.tableau), len(self.stock), self.options.bonus),)

    def cards(self) -> Cards:
        return self.pile + self.stock + self.tableau

    def view(self, seat: int = 0, hole: int = 0, totals: tuple[int, ...] = (0,)) -> View:
        raise NotImplementedError

    def _public_fields(self) -> dict[str, Any]:
        """What every chain game's View is told of the stock and the waste."""
        return {
            "seat_to_move": self.seat_to_move,
            "options": self.options,
            "waste": self.waste,
            "stock": len(self.stock),
            "pile": self.pile,
            "history": self.history,
        }


def longest_chain(played: Hole | View, _seat: int = 0) -> int:
    runs = groupby(played.history, lambda move: isinstance(move, Play))
    return max((len(list(moves)) for are_plays, moves in runs if are_plays), default=0)
