"""The deals whose hidden cards the player has had a look at. A later match on one of them is assisted."""

from pathlib import Path

from golfcards.core.game import Game
from golfcards.storage.lines import LineFile

_TELLING_CARDS = 10  # No two shuffles that a player will ever meet begin with the same ten.


class SeenDeals(LineFile):
    """A text file with a line for each deal and match: the game, the deck's first cards, the match's id."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._looked_up: tuple[str, set[str]] = "", set()  # the last deal, and the matches that showed it

    def _matches_on(self, deal: str) -> set[str]:
        if deal != self._looked_up[0]:
            self._looked_up = deal, {line[len(deal) :].strip() for line in self._lines(deal)}
        return self._looked_up[1]

    def add(self, game: Game, index: int) -> None:
        deal, match = _deal_name(game, index), _match_name(game)
        if match not in self._matches_on(deal):
            self._matches_on(deal).add(match)
            self._unwritten.append(deal + match)

    def has(self, game: Game, index: int) -> bool:
        return bool(self._matches_on(_deal_name(game, index)))

    def in_another_match(self, game: Game, index: int) -> bool:
        return bool(self._matches_on(_deal_name(game, index)) - {_match_name(game)})


def _deal_name(game: Game, index: int) -> str:
    return f"{game.spec.name} {''.join(game.decks[index][:_TELLING_CARDS])} "


def _match_name(game: Game) -> str:
    return (game.details.id or "").strip() or "-"
