"""Sets up each game's daily challenge: a match with the same deals and bots for everybody on that date."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from golfcards.core.cards import Cards
from golfcards.core.deals import daily_deal, deal_after
from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.session.setup import BOT_SEEDS, Setup

FIRST_DAILY = next(name for name, spec in GAMES.items() if spec.had_the_first_daily)
_LEVEL = 3  # of the bots, where the game needs any


def daily_round(day: date, name: str = FIRST_DAILY) -> Game:
    """Starts that day's daily challenge in the game called `name`.

    The challenge always has the same rules, so that everybody's scores can be compared.
    """
    setup = Setup.default(name).with_rules(GAMES[name].daily_options)
    if setup.options.seats > 1:
        setup = setup.against(_LEVEL)
    game = setup.start(_first_deal(day, name))
    game.details = replace(game.details, daily=day.isoformat(), bot_seed=daily_deal(day, " bots") % BOT_SEEDS)
    return game


@lru_cache(maxsize=8)
def daily_decks(day: date, name: str) -> tuple[Cards, ...]:
    """The order of the deck for each hole of that day's daily challenge in the game called `name`."""
    spec = GAMES[name]
    options, first = spec.options.parse(dict(spec.daily_options)), _first_deal(day, name)
    return tuple(spec.deck(options, deal_after(first, index)) for index in range(options.holes))


def _first_deal(day: date, name: str) -> int:
    return daily_deal(day, "" if name == FIRST_DAILY else f" {name}")
