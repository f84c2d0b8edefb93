"""The deals whose hidden cards the player has had a look at. A later match on one of them is assisted."""

from contextlib import suppress
from pathlib import Path

from golfcards.core.game import Game

_TELLING_CARDS = 10  # No two shuffles that a player will ever meet begin with the same ten.


class SeenDeals:
    """A text file with a line for each deal and match: the game, the deck's first cards, the match's id."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: list[str] = []
        self._looked_up: tuple[str, set[str]] = "", set()  # the last deal, and the matches that showed it

    def _matches_on(self, deal: str) -> set[str]:
        if deal != self._looked_up[0]:
            lines = list(self._unwritten)
            with suppress(OSError), self._path.open(encoding="utf-8-sig", errors="replace") as file:
                lines += [line for line in file if line.startswith(deal)]
            self._looked_up = deal, {line[len(deal) :].strip() for line in lines if line.startswith(deal)}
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

    @property
    def due(self) -> bool:
        return bool(self._unwritten)

    def write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            file.write("".join("\n" + line for line in self._unwritten))
        self._unwritten.clear()


def _deal_name(game: Game, index: int) -> str:
    return f"{game.spec.name} {''.join(game.decks[index][:_TELLING_CARDS])} "


def _match_name(game: Game) -> str:
    return (game.details.id or "").strip() or "-"
