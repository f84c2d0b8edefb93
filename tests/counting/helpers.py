from contextlib import contextmanager
from dataclasses import replace
from datetime import date

import pytest

import golfcards
from golfcards.core.details import FIRST_PLAYER
from golfcards.games.matches import load
from golfcards.progress.referee import Referee
from golfcards.storage.players import Player, Roster
from golfcards.storage.store import Store
from tools.driver import seated

TODAY = date(2026, 3, 1)
DAY, NEXT_DAY = TODAY.isoformat(), date(2026, 3, 2).isoformat()
ANN, BO = Player(FIRST_PLAYER, "Ann", 1), Player("b0", "Bo", 2)
FAMILY = Roster((ANN, BO))
WHOLE_HOLE = 99


def dealt(deal=2, holes=1, **details):
    game = seated(golfcards.new_game("solitaire", deal=deal, holes=holes))
    game.details = replace(game.details, **details)
    return game


def advanced(game, moves=WHOLE_HOLE):
    """Makes so many moves, or finishes the hole. It draws while it can, so the cards do not matter."""
    finished = len(game.hole_scores())
    for _ in range(moves):
        if len(game.hole_scores()) == finished:
            game.play(game.legal_moves()[-1])
    return game


def saved(referee, game):
    referee.save(game)
    return game


def copy_of(game):
    return load(game.record())


def listed(store):
    return [(each.id, each.abandoned) for each in store.results.all()]


def as_player(referee, player):
    assert referee.change_roster(FAMILY._replace(current_id=player.id))


@contextmanager
def refereed(folder):
    """One run of the program."""
    store = Store(folder)
    try:
        yield Referee(store), store
    finally:
        store.instance.release()


@contextmanager
def refused(module, function):
    def full(*_arguments, **_keywords):
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, function, full)
        yield
