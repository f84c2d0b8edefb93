"""Bouquet positions drawn as text."""

from golfcards import new_game
from golfcards.core.cards import JOKERS, PACK
from golfcards.core.game import Position
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.table import Tree


def tree(picture):
    """Rows are parted by "/", and "." is an empty place: "9H . 8S / . 7H" is a bud with two upper leaves."""
    rows = [row.split() for row in picture.split("/")]
    placed = [(card, (x, y)) for y, row in enumerate(rows) for x, card in enumerate(row) if card != "."]
    return Tree.of(placed, tuple(card for card, _ in placed))


def table(*pictures, hand, bouquet="", others=(5, 5), totals=(0, 0, 0), **turn):
    """A game with seat 0 to move. The others hold this many of the remaining cards."""
    trees = tuple(map(tree, pictures))
    order = tuple(card for each in trees for card in each.spots)
    hand, bouquet = tuple(hand.split()), tuple(bouquet.split())
    rest = [card for card in reversed(PACK + JOKERS) if card not in order + hand + bouquet]
    hands = hand, *(tuple(rest.pop() for _ in range(size)) for size in others)
    bouquets = bouquet, *(tuple(rest.pop() for _ in range(3)) for _ in others)
    game = new_game("bouquet", deal=1)
    hole = Hole(game.options, hands, bouquets, trees, order, seat=0, **turn)
    game.positions = [Position(hole, totals=(totals,))]
    return game


def groups(game):
    """Each tree's cards, in a form that is easy to compare."""
    return sorted(" ".join(sorted(each.spots)) for each in game.view(0).trees)
