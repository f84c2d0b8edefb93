"""Builds matches that have reached interesting positions, for screenshots.

Most are played by bots. Extreme Bouquet tables are put together card by card instead.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from typing import Any

import golfcards
from golfcards.core.cards import JOKERS, PACK, Card
from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.games.bouquet.rules import play as bouquet
from golfcards.games.bouquet.rules.table import Spot, Tree
from golfcards.session.setup import DEFAULT_SEATS
from tools.driver import Driver, seated

LONG_NAMES = (
    "Maximiliana Wollstonecra",
    "Владимир Владимирович Ма",
    "<b>%{x}</b>",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
)


def played(
    name: str, until: Callable[[Game], object], *seats: Seat, player: str = "easy", **options: Any
) -> Game:
    game = seated(golfcards.new_game(name, **options), *seats, level="medium")
    bot = golfcards.bot(name, player)
    while game.seat_to_move is not None and not until(game):
        game.play(bot.choose(game.view(game.seat_to_move)))
    return game


def our_turn_after(moves: int) -> Callable[[Game], bool]:
    def reached(game: Game) -> bool:
        before = game.positions[max(game.cursor - 1, 0)].hole.seat_to_move
        return game.cursor >= moves and game.seat_to_move == 0 and (before != 0 or game.options.seats == 1)

    return reached


def long_named(count: int) -> list[Seat]:
    return [Seat(name, "easy" if at else None) for at, name in zip(range(count), cycle(LONG_NAMES))]


def _grown(cards: list[Card], size: int, tall: bool) -> Tree:
    """Builds a Bouquet tree of `size` cards, which it takes out of `cards`.

    The tree is a zigzag if `tall`, and otherwise bushy. It never contains a flower.
    """
    placed: list[tuple[Card, Spot]] = [(cards.pop(), (0, 0))]
    while len(placed) < size:
        tree, rows = Tree(tuple(placed)), len(placed)
        spots = [(rows % 2, rows)] if tall else sorted(tree.free, key=lambda at: abs(at[0]) / 3 + abs(at[1]))
        fitting = ((card, spot) for spot in spots for card in reversed(cards) if tree.fits(card, spot))
        placed.append(next(each for each in fitting if not Tree((*placed, each)).flowers()))
        cards.remove(placed[-1][0])
    return Tree(tuple(placed))


def garden(sizes: list[int], tall: bool = False, hand: int = 6) -> Game:
    """Builds a Bouquet match with trees of these sizes, and seat 0 to move.

    `tall` makes the first tree a tall zigzag. `hand` is the number of cards that seat 0 holds.
    """
    cards = [*JOKERS, *PACK]
    trees = tuple(_grown(cards, size, tall and not at) for at, size in enumerate(sizes))
    game = seated(golfcards.new_game("bouquet", deal=1))
    position = game.position
    assert isinstance(position.hole, bouquet.Hole)
    hole = replace(
        position.hole,
        trees=trees,
        order=tuple(card for tree in trees for card in tree.spots),
        hands=(tuple(cards[3 : 3 + hand]), (), ()),
        bouquets=(tuple(cards[:3]), (), ()),
        seat=0,
        opening=0,
        actions=2,
        history=(),
    )
    game.positions = [replace(position, hole=hole)]
    return game


def full_garden() -> Game:
    """Builds the most crowded Bouquet table: 45 cards in 23 trees."""
    return garden([7, 6, 4, 3, 3, 2, 2, 2, 2] + [1] * 14)


def sit(driver: Driver, game: Game) -> None:
    """Opens the match's table in the app.

    First each bot gets the default level for its name, so that it is shown with the matching portrait.
    """
    members = {seat.name: seat for seat in DEFAULT_SEATS}
    seats = tuple(seat if seat.is_person else members.get(seat.name, seat) for seat in game.details.seats)
    game.details = replace(game.details, seats=seats)
    driver.app.go.matches.table(game)
    driver.move((0, 0))
    driver.wait(0.4)


def hole_over(game: Game) -> bool:
    return bool(game.position.finished)


def never(game: Game) -> bool:
    return False
