"""A seeded state machine: two players on each of two computers do anything, and the record stays true.

What a player knows is worked out here from what was on the screen, apart from the game's own bookkeeping.
GOLFCARDS_WALKS sets how many seeds are tried.
"""

import os
import random
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace

import pygame
import pytest
from pygame import Event

from golfcards.app.screens.dialogs.event_end import ChallengeResult
from golfcards.app.screens.dialogs.event_intro import EventIntro
from golfcards.app.screens.dialogs.message import Message
from golfcards.app.screens.dialogs.scores import ScoresDialog
from golfcards.app.screens.tables.match import MatchTable
from golfcards.app.screens.tables.replay import ReplayTable
from golfcards.core.details import FIRST_PLAYER, Seat, owners
from golfcards.games import GAMES
from golfcards.progress.tries import record_now
from golfcards.session.analysis import Analysis
from golfcards.session.sharing.message import message
from golfcards.session.tour import challenge_of, events_of
from golfcards.storage.matches import export_match
from golfcards.storage.players import Player, Roster
from tests.app.players import try_move
from tests.progress.small_tour import GAME, small_tour  # noqa: F401
from tools.driver import Driver

STEPS = 150
DEALS = (2, 3, 4)
BUTTONS = {"watch", "look back", "rematch", "finish", "next hole", "restart", "scores", "back", "done"}
BUTTONS |= {"try again", "next event", "map", "trophy", "play", "goal"}


@dataclass
class Computer:
    """What has happened on one computer, as an onlooker would note it."""

    folder: object
    players: tuple
    final: dict = field(default_factory=dict)  # results by id
    shown: dict = field(default_factory=lambda: defaultdict(set))  # by player and deck: what showed secrets
    open_peaks: set = field(default_factory=set)  # the players and decks that were dealt face up
    drawn: dict = field(default_factory=lambda: defaultdict(int))  # by match and hole: the most cards drawn
    movers: dict = field(default_factory=lambda: defaultdict(set))  # by match that counts
    begun: dict = field(default_factory=lambda: defaultdict(set))  # by player: their matches that count
    helped: set = field(default_factory=set)  # matches in which somebody moved with forbidden knowledge


class Household:
    def __init__(self, folder, seed, monkeypatch):
        self.random, self.folder, self.monkeypatch = random.Random(seed), folder, monkeypatch
        self.here, self.there = (
            Computer(folder / name, (Player(FIRST_PLAYER, "Ann", 1), Player(f"{name}0", "Bo", 2)))
            for name in "ab"
        )
        self.files, self.codes, self.story, self.driver = [], [], [], None
        self.relaunch()

    @property
    def player(self):
        return self.driver.app.store.player_id

    @property
    def top(self):
        return self.driver.stage.top

    def at_a_table(self):
        return isinstance(self.top, MatchTable) and self.top.session.may_act

    # What players do

    def start(self):
        name = self.random.choice(["solitaire", "solitaire", "tripeaks", "sixcard", "sixcard"])
        setup = self.driver.stage.settings.setup(name).with_option("holes", self.random.choice([1, 1, 2]))
        if name == "sixcard" and self.random.random() < 0.7:
            shared = tuple(Seat(each.name, player=each.id) for each in self.here.players)
            setup = replace(setup, seats=(*shared, *setup.seats[2:]))
        else:
            setup = setup.against(1)
        if name == "tripeaks":
            setup = setup.with_option("peaks", self.random.choice(["open", "hidden"]))
        self.driver.app.go.home()
        self.driver.app.go.matches.start(setup.any_deals.start(self.random.choice(DEALS)))

    def try_an_event(self):
        record = record_now(self.driver.app.store, GAME)
        self.driver.app.go.home()
        self.driver.app.go.tour.open(self.random.choice(list(filter(record.is_open, events_of(GAME)))))
        self.driver.step()
        if isinstance(self.top, EventIntro):
            self.press("play")

    def resume(self):
        if saves := self.driver.app.store.saves.latest_first():
            self.driver.app.go.matches.table(self.random.choice(saves))

    def move(self):
        if not self.at_a_table():
            return
        game, hole = self.top.game, self.top.session.index
        match = game.details.id
        if not game.details.practice:
            if self.here.shown[self.player, game.decks[hole]] - {occasion(game)}:
                self.here.helped.add(match)
            if peaks(game) == "hidden" and (self.player, game.decks[hole]) in self.here.open_peaks:
                self.here.helped.add(match)
            if draws(game, hole) < self.here.drawn[match, hole]:
                self.here.helped.add(match)
            self.here.movers[match].add(self.player)
            for player in filter(None, owners(game.details.seats)):  # It must be on the Home of each.
                self.here.begun[player].add(match)
        try_move(self.top, self.random.choice(game.legal_moves()))
        self.here.drawn[match, hole] = max(draws(game, hole), self.here.drawn[match, hole])
        if draws(game, hole):
            self.here.shown[self.player, game.decks[hole]].add(occasion(game))

    def finish_the_hole(self):
        while self.at_a_table():
            self.move()

    def hint(self):
        self.driver.key(pygame.K_h)

    def undo(self):
        self.driver.key(pygame.K_z, pygame.KMOD_CTRL)

    def press_a_button(self):
        """Presses any button on show: watch the opponent, review, scorecard, restart, play again."""
        self.driver.wait(1)
        self.driver.pause()  # A challenge's result opens by itself.
        buttons = [each for each in self.top.controls if each.key in BUTTONS and each.enabled]
        if buttons:
            self.press(self.random.choice(buttons).key)

    def export(self):
        if isinstance(self.top, MatchTable | ReplayTable):
            game = self.top.game
            self.files.append(self.folder / f"{len(self.files)}.golfcards")
            export_match(game, self.files[-1])
            if game.seat_to_move is None and game.details.seats[0].is_person:
                self.codes.append(str(message(game, 0, 0)))

    def open_a_file(self):
        if self.files:
            self.driver.step(Event(pygame.DROPFILE, file=str(self.random.choice(self.files[-3:]))))

    def paste(self):
        if self.codes:
            self.monkeypatch.setattr(pygame.scrap, "get_text", lambda: self.random.choice(self.codes))
            self.driver.app.go.files.paste()

    def review_a_past_match(self):
        if own := [each for each in self.driver.app.store.results.all() if self.player in owners(each.seats)]:
            self.driver.app.go.reviews.replay_past(self.random.choice(own[-2:]).id)

    def give_up(self):
        if isinstance(self.top, MatchTable):
            go, game = self.driver.app.go, self.top.game
            (go.tour.retry if game.details.event else go.matches.rematch)(game)

    def switch_player(self):
        other = next(each for each in self.here.players if each.id != self.player)
        self.driver.app.go.home()
        self.driver.app.go.change_roster(Roster(self.here.players, other.id))

    def relaunch(self):
        if self.driver:
            self.driver.close()
        self.driver = Driver(self.here.folder, (800, 600), lessons_offered=tuple(GAMES), animation="off")
        self.driver.app.go.change_roster(Roster(self.here.players, self.player))

    def change_computer(self):
        self.here, self.there = self.there, self.here
        self.relaunch()

    def press(self, key):
        self.story.append(f"  {key}")
        self.driver.press(key)

    def step(self):
        weights = {self.relaunch: 1, self.change_computer: 1, self.hint: 1, self.paste: 1, self.resume: 2}
        weights |= {self.switch_player: 2, self.give_up: 1, self.review_a_past_match: 2, self.open_a_file: 4}
        weights |= {self.start: 2, self.undo: 2, self.try_an_event: 3}
        if isinstance(self.top, MatchTable | ReplayTable | ScoresDialog | ChallengeResult | EventIntro):
            weights |= {self.export: 5, self.press_a_button: 4 if self.at_a_table() else 25}
        if self.at_a_table():
            weights |= {self.move: 10, self.finish_the_hole: 10}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        self.story.append(f"{self.here.folder.name} {self.player}: {action.__name__}")
        action()
        self.look()
        while isinstance(self.top, Message):
            answers = [each.key for each in self.top.controls]
            self.press(self.random.choice([each for each in answers if each != "cancel"] or answers))
            self.look()

    # What must hold

    def look(self):
        self.driver.step()
        top, here, store = self.top, self.here, self.driver.app.store
        results = {each.id: each for each in store.results.all()}
        if isinstance(top, ReplayTable):
            here.shown[self.player, top.game.decks[top.index]].add("a replay")
        if isinstance(top, MatchTable) and "Hint: " in self.driver.words():
            here.helped.add(top.game.details.id)
        if isinstance(top, MatchTable) and peaks(top.game) == "open":
            here.open_peaks.add((self.player, top.game.decks[top.session.index]))
        if isinstance(top, ScoresDialog) and (game := self.driver.table.game).seat_to_move is None:
            with suppress(KeyError):
                here.final.setdefault(game.details.id, summary(results[game.details.id]))
        for each in results.values():
            if each.abandoned:
                here.final.setdefault(each.id, summary(each))

        for match, final in here.final.items():
            assert match in results and summary(results[match]) == final, "A final result changed or went."
        for match, each in results.items():
            assert here.movers[match] <= set(owners(each.seats)), "A result went to somebody else."
            assert each.assisted or each.abandoned or match not in here.helped, "A clean result had help."
            assert not (each.stars and (match in here.helped or not each.event)), "Stars were not earned."
        in_play = {
            game.details.id for game in store.saves.matches.values() if game.details.seats[0].is_person
        }
        assert here.begun[self.player] <= in_play | set(results), "A match ended in no record."
        assert len(store.saves.matches) == len({each.details.id for each in store.saves.latest_first()})


def occasion(game):
    """The match, or its challenge: a deal may come round again in tries at that."""
    return game.details.event if challenge_of(game) else game.details.id


def peaks(game):
    return getattr(game.options, "peaks", None)


def draws(game, hole):
    made = zip(game.moves, game.positions, strict=False)
    return sum(move == "draw" and before.index == hole for move, before in made)


def summary(result):
    return result.scores, result.assisted, result.abandoned, result.ended, owners(result.seats)


@pytest.mark.usefixtures("start", "small_tour")
@pytest.mark.parametrize("seed", range(int(os.environ.get("GOLFCARDS_WALKS", 4))))
def test_the_record_stays_true(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(Analysis, "advance", lambda *_: None)  # The coach's remarks are slow, and no record.
    household = Household(tmp_path, seed, monkeypatch)
    try:
        for _ in range(STEPS):
            household.step()
        assert household.here.begun or household.there.begun
    finally:
        print("\n".join(household.story))  # pytest shows it after a failure
        household.driver.close()
