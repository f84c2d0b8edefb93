"""Tracks what players have been shown of each deal, since knowing hidden cards makes a match assisted."""

from contextlib import suppress
from dataclasses import replace

from golfcards.core.details import owners, people_at
from golfcards.core.game import Game
from golfcards.session.session import hole_on_show, hole_span
from golfcards.session.tour import challenge_of
from golfcards.storage.seen import Seen, SeenDeals
from golfcards.storage.store import Store


class Secrets:
    """Records which deals each player has seen, to tell whether a player already knows a hole's hidden cards.

    Every screen that shows a deal must report that to this class.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def note_table(self, game: Game) -> None:
        """Records that the people playing this match have seen the deal that is now on the table.

        If one of them already knew that deal's hidden cards, the match is marked as assisted.
        """
        index = hole_on_show(game)
        if index == len(game.position.finished) and self.are_known(game, index):
            game.details = replace(game.details, assisted=True)
        deck, first_move = game.decks[index], hole_span(game, index)[0]
        for seen in self._files_of_table(game):
            # Other rules, another seat or another game may hide what this one deals face up.
            seen.add_opening(deck, f"{_opening(game, index):x}")
            if len(game.line) > first_move or not game.details.is_clean:
                seen.add_match(deck, game.spec.name, _match_name(game))

    def note_replay(self, game: Game, index: int) -> None:
        """Records that a replay has shown this hole's cards to the current player."""
        seen = self._store.seen_by(self._store.player_id)
        seen.add_match(game.decks[index], game.spec.name, _own_name(game))

    def are_known(self, game: Game, index: int) -> bool:
        """Whether any player in this match has already seen, elsewhere, a hidden card of hole `index`."""
        shown = (seen.of(game.decks[index]) for seen in self._files_of_table(game))
        return any(_gives_away(each, game, index) for each in shown)

    def _files_of_table(self, game: Game) -> list[SeenDeals]:
        """For the current player and each player in the match: the record of which deals they have seen."""
        current, roster = self._store.player_id, self._store.roster
        seated = (each for each in owners(game.details.seats, current) if each and roster.find(each))
        return list(map(self._store.seen_by, {current, *seated}))


def _gives_away(shown: Seen, game: Game, index: int) -> bool:
    """Whether a player already knows a hidden card of hole `index` from outside this match.

    `shown` records what the player has seen of that hole's deck.
    """
    if shown.matches - {_match_name(game)}:
        return True
    hidden = ~_opening(game, index)
    for opening in shown.openings:
        with suppress(ValueError):  # a torn line
            if int(opening, 16) & hidden:
                return True
    return False


def _opening(game: Game, index: int) -> int:
    """The cards that a person can see in hole `index` before any move, as a bit mask.

    Bit n stands for the card at position n of the hole's deck.
    """
    hole, totals = game.fresh_hole(index), (0,) * game.options.seats
    seats = people_at(game.details.seats) or [0]
    visible = {card for seat in seats for card in hole.view(seat, index, totals).visible_cards}
    return sum(1 << place for place, card in enumerate(game.decks[index]) if card in visible)


def _match_name(game: Game) -> str:
    """The name under which a table notes its deals. All tries at one challenge share it."""
    return f"tour-{game.spec.name}-{game.details.event}" if challenge_of(game) else _own_name(game)


def _own_name(game: Game) -> str:
    return (game.details.id or "").strip() or "-"
