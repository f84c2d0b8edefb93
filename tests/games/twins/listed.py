"""A pytest plugin that puts Twins in the list of games, as its line in games/__init__.py would."""

from golfcards.games import GAMES
from tests.games.twins import SPEC

GAMES[SPEC.name] = SPEC
