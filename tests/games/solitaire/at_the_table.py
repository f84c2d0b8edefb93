"""How each move is made on the screen."""

from golfcards.games.chain.rules import Draw


def make(player, move):
    if move == Draw():
        player.use("stock")
    else:
        columns = player.driver.table.scene.view.columns
        player.carry(("column", next(at for at, cards in enumerate(columns) if move.card in cards)), "waste")
