"""How each move is made on the screen."""

from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split
from golfcards.games.bouquet.rules.table import tree_of


def _ghost(table, move):
    """The key of the lit place that makes this move, under whichever name."""
    wanted = table.game.after(str(move)).hole.trees
    ghosts = (spot.key for spot in table.layout.spots if spot.target)
    return next(key for key in ghosts if table.game.after(str(key)).hole.trees == wanted)


def make(player, move):
    table = player.driver.table
    match move:
        case Place(card):
            player.carry(("hand", card), lambda: _ghost(table, move))
        case Join(card):
            player.carry(card, lambda: _ghost(table, move))
        case Plant(card):
            player.carry(("hand", card), "garden")
        case Drop(card):
            player.carry(("bouquet", card), "garden")
        case Split(cards):
            cuts = tree_of(table.scene.view.trees, cards[0]).cuts
            link = next((link for link, part in cuts.items() if set(part) == set(cards)), None)
            for key in [link] if link else [*cards, "cut"]:
                player.use(key)
