"""A Golf Solitaire board while it is being read, and the checks that every form of board must pass."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from golfcards.core.cards import PACK, Card, Cards, rank
from golfcards.games.chain.board_words import mistake, take_card
from golfcards.games.chain.rules import followers
from golfcards.games.solitaire.rules import COLUMNS, ROWS, STOCK, Hole, Options

# A board with this many short piles is a position in mid-game. Fewer are more likely slips in typing a deal.
_SHORT_PILES_OF_A_GAME = 3


@dataclass
class Draft:
    """The piles read so far. A place, such as "line 3", says in a message where a mistake is."""

    stock: Cards | None = None  # in drawing order
    waste: Cards | None = None
    columns: list[Cards] = field(default_factory=list)
    marked_as_position: bool = False
    _places: dict[Card, str] = field(default_factory=dict)
    _short_piles: list[str] = field(default_factory=list)
    _impossible_piles: list[str] = field(default_factory=list)

    def set_stock(self, place: str, words: Sequence[object]) -> None:
        self.stock = self._read(place, words, "the talon", 0, STOCK)

    def set_waste(self, place: str, words: Sequence[object]) -> None:
        self.waste = self._read(place, words, "the foundation", 1, 1)

    def add_column(self, place: str, words: Sequence[object]) -> None:
        self.columns.append(self._read(place, words, "the column", 0, ROWS))

    def _read(self, place: str, words: Sequence[object], pile: str, fewest: int, dealt: int) -> Cards:
        """The cards of a pile that is dealt with `dealt` cards, and in play may shrink to `fewest`."""
        where = place.capitalize()
        cards = [take_card(word, place, self._places) for word in words]
        # Reported at the end, when it is known which cards are missing.
        if len(cards) != dealt:
            problems = self._short_piles if fewest <= len(cards) < dealt else self._impossible_piles
            noun = "card" if len(cards) == 1 else "cards"
            problems.append(f"{where}: {pile} has {len(cards)} {noun}, not {dealt}.")
        return tuple(cards)

    def finish(self, where: str, options: Options) -> Hole:
        """A whole deal or a position in mid-game. Anything else is a ValueError."""
        if self.stock is None:
            raise ValueError(f"{where}: the board has no 'Talon:' line.")
        if self.waste is None:
            raise ValueError(f"{where}: the board has no 'Foundations:' line.")
        if self._impossible_piles:
            raise self._mistake(self._impossible_piles[0])
        if len(self.columns) != COLUMNS:
            problem = f"{where}: the board has {len(self.columns)} columns, not {COLUMNS}."
            raise self._mistake(problem, "An empty column is a line with only ':'.")
        hole = Hole(options=options, columns=tuple(self.columns), pile=self.waste, stock=self.stock)
        if not self._short_piles:
            return hole
        if not self._has_a_last_move(hole):
            raise self._mistake(self._short_piles[0])
        if not self.marked_as_position and len(self._short_piles) < _SHORT_PILES_OF_A_GAME:
            advice = "For a position in mid-game, use board text with ':' before each column."
            raise self._mistake(self._short_piles[0], advice)
        return hole

    def _missing(self) -> list[Card]:
        return [card for card in PACK if card not in self._places]

    def _has_a_last_move(self, hole: Hole) -> bool:
        """With nothing drawn yet, the waste card must have been played on one of the missing cards."""
        neighbours = followers(rank(hole.waste), "wrap")  # The game so far may have had any rules.
        return len(hole.stock) < STOCK or any(rank(card) in neighbours for card in self._missing())

    def _mistake(self, problem: str, advice: str = "") -> ValueError:
        return mistake(problem, self._places, advice)
