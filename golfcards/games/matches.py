"""Creates a match of any of the games, either new or restored from a saved record."""

from collections.abc import Sequence
from typing import Any

from golfcards.core.cards import Card
from golfcards.core.deals import check_deal, deal_after, random_deal
from golfcards.core.errors import Explained, quoted
from golfcards.core.game import FORMAT, Game, check_decks, numbered_game
from golfcards.core.messages import Text
from golfcards.core.options import MAX_HOLES
from golfcards.core.record import check_format, replay_record
from golfcards.games import spec_of


def new_game(
    game: str, *, deal: int | None = None, decks: Sequence[Sequence[Card]] | None = None, **options: Any
) -> Game:
    """Starts a match of the named game, dealt by deal number, from the given decks, or else at random.

    Raises ValueError if an option is bad.
    """
    spec = spec_of(game)
    if "players" in options and not spec.options.has("players"):
        players, seats = options.pop("players"), spec.options.parse({}).seats
        if type(players) is not int or players != seats:
            raise Explained(
                Text(
                    "{game} is for exactly {seats}, not {given}.",
                    game=spec.title,
                    seats=seats,
                    given=quoted(players),
                )
            )
    if decks is None:
        chosen = spec.options.parse(options)
        first = random_deal() if deal is None else check_deal(deal)
        return numbered_game(spec, chosen, [deal_after(first, hole) for hole in range(chosen.holes)])
    if deal is not None:
        raise ValueError("Give a deal number or decks, not both.")
    if not isinstance(decks, list | tuple) or not 1 <= len(decks) <= MAX_HOLES:
        raise ValueError(f"decks must be a list of 1 to {MAX_HOLES} decks, one for each hole.")
    chosen = spec.options.parse({"holes": len(decks), **options})
    return Game(spec, chosen, check_decks(spec, chosen, decks))


def load(record: object) -> Game:
    """Restores a match from a record made by Game.record(). Raises ValueError if the record is faulty."""
    checked = check_format(record, FORMAT)
    return replay_record(spec_of(checked.get("game")), checked)
