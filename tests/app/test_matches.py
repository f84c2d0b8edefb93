"""Whole matches through the real screens, with a quit in the middle."""

import random

import pygame
import pytest

import golfcards
from golfcards.app.screens.home import Home
from golfcards.core.details import Seat
from golfcards.games import GAMES
from tests.app.players import Clicker, Dragger, Typist, play_until
from tools.driver import seated


def chooser(game):
    """Picks moves as an easy bot does. In Bouquet half are random, to get splits and joins."""
    bot, rng = golfcards.bot(game, "easy"), random.Random(1)

    def choose(view):
        if game != "bouquet" or rng.random() < 0.5:
            return bot.choose(view)
        moves = view.legal_moves()
        verb = rng.choice(sorted({move.split()[0] for move in moves}))
        return rng.choice([move for move in moves if move.startswith(verb)])

    return choose


@pytest.mark.parametrize("kind", [Dragger, Clicker, Typist])
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_match_with_a_quit_in_the_middle(start, name, kind):
    player = kind(start(bot_pace="fast"))
    player.use(("play", name))
    player.use("deal")
    player.use("number") if kind is not Typist else player.driver.key(pygame.K_TAB)
    player.driver.type("# 12,345")
    player.use("Start")
    game = player.driver.table.game
    assert game.deals[0] == 12345
    play_until(player, chooser(name), lambda game: game.cursor > 25)
    record = game.record()

    player = kind(start())
    player.use("continue")
    game = player.driver.table.game
    assert game.moves[: len(record["moves"])] == record["moves"]
    play_until(player, chooser(name), lambda game: False)
    assert len(game.hole_scores()) == game.options.holes

    driver = player.driver
    driver.wait_until(lambda: driver.table.scene.counted)
    player.use("Finish" if game.options.seats == 1 else "Scorecard")
    assert str(game.scores()[0]).replace("-", "−") in driver.words()
    player.use("Home")
    assert isinstance(driver.stage.top, Home)
    assert not driver.app.store.saves.matches
    assert [each.totals for each in driver.app.store.history.results()] == [game.scores()]


@pytest.mark.parametrize("kind", [Dragger, Typist])
def test_every_house_rule_of_sixcard_can_be_played(driver, kind):
    rules = {"opening": "any", "after_take": "swap", "after_discard": "flip", "last_turn": "either"}
    game = seated(golfcards.new_game("sixcard", deal=3, players=4, holes=2, **rules), Seat("A"), Seat("B"))
    driver.app.go.matches.start(game)
    rng = random.Random(2)
    play_until(kind(driver), lambda view: rng.choice(view.legal_moves()), lambda game: False)
    assert game.seat_to_move is None


@pytest.mark.parametrize("kind", [Dragger, Clicker])
def test_friends_play_every_kind_of_bouquet_move_in_the_smallest_window(start, kind):
    driver = start((800, 600))
    game = seated(golfcards.new_game("bouquet", deal=7, holes=2), Seat("A"), Seat("B"), Seat("C"))
    driver.app.go.matches.start(game)
    play_until(kind(driver), chooser("bouquet"), lambda game: False)
    assert {move.split()[0] for move in game.moves} >= {"place", "split", "join", "drop"}
