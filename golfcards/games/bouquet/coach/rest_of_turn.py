"""Lets the coach go on from a move to the rest of its turn."""

from dataclasses import replace

from golfcards.games.bouquet.bots.effect import Effect
from golfcards.games.bouquet.rules.view import View


def view_later_in_turn(effect: Effect) -> View | None:
    """What the mover sees after the move, or None if it ends their turn."""
    before, after = effect.view, effect.after
    if not after.is_mid_sequence:
        return None

    def with_own(sizes: tuple[int, ...], own: int) -> tuple[int, ...]:
        return tuple(own if seat == before.seat else size for seat, size in enumerate(sizes))

    # An effect gives the other players stand-in cards, so their true numbers are put back.
    return replace(
        after,
        hand_sizes=with_own(before.hand_sizes, len(after.hand)),
        bouquet_sizes=with_own(before.bouquet_sizes, len(after.bouquet)),
    )
