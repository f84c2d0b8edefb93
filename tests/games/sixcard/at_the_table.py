"""How each move is made on the screen."""

from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Open, Swap, Take


def make(player, *moves):
    match moves:
        case [Draw()]:
            player.use("stock")
        case [Open(slot) | Flip(slot)]:
            player.use(("slot", slot))
        case [Take(), Discard()]:
            player.use("Pass")
        case [Take(), Swap(slot)]:
            player.carry("take", ("slot", slot))
        case [Swap(slot)]:
            player.put_held(("slot", slot))
        case [Knock()]:
            player.use("knock")
        case [Discard()]:
            player.put_held("discards")
