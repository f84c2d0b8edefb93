"""Matches for the coach to go through."""

import golfcards
from golfcards.core.details import Details, Seat
from golfcards.session.analysis import Analysis


def seated(name, levels=(None,), holes=1):
    """A match before its first move. A level of None is a person."""
    players = {"players": len(levels)} if name == "sixcard" else {}
    game = golfcards.new_game(name, deal=503, holes=holes, **players)
    game.details = Details(tuple(Seat(f"Seat {at}", level) for at, level in enumerate(levels)))
    return game


def played(name, levels=(None,), holes=1):
    """A finished match. Level 1 makes every seat's moves, since it is quick and makes mistakes."""
    game, player = seated(name, levels, holes), golfcards.bot(name, "1")
    while (seat := game.seat_to_move) is not None:
        game.play(player.choose(game.view(seat)))
    return game


def analysed(game):
    analysis = Analysis(game)
    for _ in range(game.cursor):  # Each slice answers at least one decision.
        if not analysis.is_complete():
            analysis.advance_here()
    assert analysis.is_complete()
    return analysis
