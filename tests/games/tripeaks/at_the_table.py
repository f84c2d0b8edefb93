"""How each move is made on the screen."""

from golfcards.games.chain.rules import Draw


def make(player, move):
    if move == Draw():
        player.use("stock")
    else:
        player.carry(("free", player.driver.table.scene.view.free_cards.index(move.card)), "waste")
