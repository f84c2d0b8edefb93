"""How each move is made on the screen."""


def make(player, move):
    player.use(move.left)
    player.use(move.right)
