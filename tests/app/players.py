"""Three ways to make any move through the screen alone: by dragging, by clicking, and with the keyboard."""

import pygame

from golfcards.app.tables.match import MatchTable
from golfcards.games.bouquet.rules.table import tree_of


def _ghost(driver, move):
    """The key of the lit place that makes this move, under whichever name."""
    game = driver.table.game
    wanted = game.after(move).hole.trees
    ghosts = (spot.key for spot in driver.table.layout.spots if spot.target)
    return next(key for key in ghosts if game.after(key).hole.trees == wanted)


class Clicker:
    def __init__(self, driver):
        self.driver = driver

    def use(self, key):
        stop = next((stop for stop in self.driver.app.top.stops() if stop.key == key), None)
        if getattr(stop, "clip", None):
            self.driver.table.board.reveal(stop.rect)  # in place of panning by hand
            self.driver.step()
        self.driver.press(key)

    def carry(self, source, target):
        cursor = self.driver.table.game.cursor
        self.use(source)
        if self.driver.table.game.cursor == cursor:  # With one target, one click is enough.
            self.use(target() if callable(target) else target)

    def make(self, *moves):
        view = self.driver.table.board.view
        match " ".join(moves).split():
            case ["draw"]:
                self.use("stock")
            case ["play", card]:
                self.carry(
                    ("column", next(at for at, cards in enumerate(view.columns) if card in cards)), "waste"
                )
            case ["open" | "flip", slot]:
                self.use(("slot", int(slot) - 1))
            case ["take", "discard"]:
                self.use("Pass")
            case ["take", "swap", slot]:
                self.carry("take", ("slot", int(slot) - 1))
            case ["swap", slot]:
                self.put_held(("slot", int(slot) - 1))
            case ["discard"]:
                self.put_held("discards")
            case ["place", card, _, _]:
                self.carry(("hand", card), lambda: _ghost(self.driver, moves[0]))
            case ["join", card, _, _]:
                self.carry(card, lambda: _ghost(self.driver, moves[0]))
            case ["plant", card]:
                self.carry(("hand", card), "garden")
            case ["drop", card]:
                self.carry(("bouquet", card), "garden")
            case ["split", *cards]:
                self.split(tree_of(view.trees, cards[0]), cards)

    def put_held(self, target):
        self.use(target)

    def split(self, tree, cards):
        link = next((link for link, part in tree.cuts.items() if set(part) == set(cards)), None)
        for key in [link] if link else cards:
            self.use(key)
        if not link:
            self.use(next(each.key for each in self.driver.table.controls if each.label.startswith("Split")))


class Dragger(Clicker):
    def carry(self, source, target):
        driver = self.driver

        def end():
            key = target() if callable(target) else target
            spot = next(spot for spot in driver.table.layout.spots if spot.key == key)
            if spot.clip:
                driver.table.board.reveal(spot.rect)
                driver.step()
                spot = next(spot for spot in driver.table.layout.spots if spot.key == key)
            return (spot.landing if isinstance(source, str) and spot.landing else spot.rect).center

        driver.pause()
        if isinstance(source, str) and len(source) == 2:
            driver.table.board.reveal(driver.table.board.garden.rect(source))
            driver.step()
        driver.drag(driver.place(source), end)

    def put_held(self, target):
        self.carry("held", target)


class Typist(Clicker):
    def use(self, key):
        driver = self.driver
        for _ in range(len(driver.app.top.stops()) + 1):
            stop = driver.app.top.focused()
            if stop and stop.key == key:
                driver.pause()
                driver.key(pygame.K_RETURN)
                return
            driver.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key!r}")


def decision(game, choose):
    """One move, or two where the table makes them as one."""
    move = choose(game.view(game.seat_to_move))
    if move != "take":
        return [move]
    seat = game.seat_to_move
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
            driver.wait_until(lambda: driver.app.top is not table or not table.board.scorecard_follows)
            if game.spec.name == "bouquet":
                player.use("Scorecard")
            player.use("Next deal" if game.spec.name == "bouquet" else "Next hole")
            continue
        if table.covered:
            player.use("Show my cards")
        moves, cursor = decision(game, choose), game.cursor
        wanted = game.after(moves[0]).hole
        player.make(*moves)
        assert game.cursor >= cursor + len(moves), f"{moves} was not made: {table.note}"
        made = game.positions[cursor + 1].hole
        assert game.line[cursor : cursor + len(moves)] == moves or made.trees == wanted.trees
