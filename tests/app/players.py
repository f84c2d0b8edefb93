"""Three ways to make any move through the screen alone: by dragging, by clicking, and with the keyboard.

Which places make which move is each game's own affair: see make() in tests/games/<name>/at_the_table.py.
"""

from importlib import import_module

import pygame

from golfcards.app.screens.tables.match import MatchTable


class Clicker:
    def __init__(self, driver):
        self.driver = driver

    def use(self, key):
        stop = next((stop for stop in self.driver.stage.top.stops() if stop.key == key), None)
        if getattr(stop, "clip", None):
            self.driver.table.scene.reveal(stop.rect)  # in place of panning by hand
            self.driver.step()
        self.driver.press(key)

    def carry(self, source, target):
        cursor = self.driver.table.game.cursor
        self.use(source)
        if self.driver.table.game.cursor == cursor:  # With one target, one click is enough.
            self.use(target() if callable(target) else target)

    def put_held(self, target):
        self.use(target)

    def make(self, *moves):
        spec = self.driver.table.game.spec
        import_module(f"tests.games.{spec.name}.at_the_table").make(self, *map(spec.parse_move, moves))


class Dragger(Clicker):
    def _in_view(self, key):
        def spot():
            return next(spot for spot in self.driver.table.layout.spots if spot.key == key)

        if spot().clip:
            self.driver.table.scene.reveal(spot().rect)
            self.driver.step()
        return spot()

    def carry(self, source, target):
        def end():
            spot = self._in_view(target() if callable(target) else target)
            return (spot.landing if isinstance(source, str) and spot.landing else spot.rect).center

        self.driver.pause()
        self._in_view(source)
        self.driver.drag(self.driver.place(source), end)

    def put_held(self, target):
        self.carry("held", target)


class Typist(Clicker):
    def use(self, key):
        driver = self.driver
        driver.turn_to(key)
        for _ in range(len(driver.stage.top.stops()) + 1):
            stop = driver.stage.top.focused()
            if stop and stop.key == driver.key_of(key):
                driver.pause()
                driver.key(pygame.K_RETURN)
                return
            driver.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key!r}")


def try_move(table, move):
    """Hands the table a move, as its scene would."""
    table.play(table.game.spec.parse_move(move))


def play_out(driver):
    table = driver.table
    while not table.session.over:
        if table.session.seat_to_move is None:
            table.hole_end.next_hole()
        try_move(table, table.game.legal_moves()[0])
    driver.step()


def decision(game, choose):
    """The next decision that `choose` makes: one move, or two where the table makes them as one."""
    seat = game.seat_to_move
    move = choose(game.view(seat))
    if not game.spec.parse_move(move).is_half_a_decision:
        return [move]
    return [move, choose(game.after(move).hole.view(seat, 0, game.view(seat).totals))]


def play_until(player, choose, done):
    """Plays the people's moves through the screen, and checks that each was the one meant."""
    driver = player.driver
    driver.step()
    table = driver.table
    assert isinstance(table, MatchTable)
    session, game = table.session, table.game
    while not done(game):
        driver.wait_until(lambda: session.person_to_move or session.seat_to_move is None)
        if session.over:
            return
        if session.seat_to_move is None:
            if "next hole" not in [control.key for control in driver.stage.top.controls]:
                player.use("scorecard")
            player.use("next hole")
            continue
        driver.wait_until(lambda: not session.lingering)
        if not session.person_to_move:
            continue
        if session.covered:
            driver.wait_until(lambda: "Show my cards" in driver.words())
            player.use("Show my cards")
        moves, cursor = decision(game, choose), game.cursor
        wanted = game.after(moves[0]).hole
        player.make(*moves)
        assert game.cursor >= cursor + len(moves), f"{moves} was not made: {table.note}"
        assert game.positions[cursor + 1].hole.same_position(wanted)
        assert game.line[cursor + 1 : cursor + len(moves)] == moves[1:]
