"""Each game's daily: the same deals and the same bots for everybody on a date."""

from dataclasses import replace
from datetime import date

from golfcards.core.deals import daily_deal
from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.session.setup import BOT_SEEDS, Setup

FIRST_DAILY = next(name for name, spec in GAMES.items() if spec.had_the_first_daily)
_LEVEL = 3  # of the bots, where the game needs any


def daily_round(day: date, name: str = FIRST_DAILY) -> Game:
    """Under the standard rules, so that everybody's scores compare."""
    setup = Setup.default(name).with_rules(GAMES[name].daily_options)
    if setup.options.seats > 1:
        setup = setup.against(_LEVEL)
    game = setup.start(daily_deal(day, "" if name == FIRST_DAILY else f" {name}"))
    game.details = replace(game.details, daily=day.isoformat(), bot_seed=daily_deal(day, " bots") % BOT_SEEDS)
    return game
