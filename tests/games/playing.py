"""Ways to set up and drive games, shared by the tests of the rules and of the bots."""

import random
from collections import Counter

import pytest
from hypothesis import strategies as st

from golfcards import IllegalMove, load, new_game
from golfcards.games import GAMES
from golfcards.games.bouquet.rules.moves import Plant


def stacked(pack, cards):
    """A deck with these cards at these positions, and the rest of the pack in the gaps."""
    rest = iter((Counter(pack) - Counter(cards.values())).elements())
    return [cards.get(position) or next(rest) for position in range(len(pack))]


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def refused(game, move, why, error=IllegalMove):
    """The move is refused with these words, and changes nothing."""
    before = game.record(), game.position
    assert move not in game.legal_moves()
    with pytest.raises(error, match=why):
        game.play(move)
    assert (game.record(), game.position) == before


def play_at_random(game, rng, moves=10_000):
    for _ in range(moves):
        if game.seat_to_move is None:
            break
        game.play(rng.choice(game.legal_moves()))
    return game


def pass_turns(game, turns):
    """Six-card Golf: everybody draws and discards."""
    return play(game, *["draw", "discard"] * turns)


@st.composite
def new_games(draw, name):
    """A short match of this game, under any of its options."""
    options = {
        option.name: draw(st.sampled_from([choice.value for choice in option.choices]))
        for option in GAMES[name].options.describe()
    }
    options["holes"] = draw(st.integers(1, 2))
    return new_game(name, deal=draw(st.integers(1, 10**20 - 1)), **options)


@st.composite
def games_in_play(draw, name):
    """A match at any moment of random play, from its first move to its end."""
    game, rng = draw(new_games(name)), random.Random(draw(st.integers(0, 2**32)))
    if name == "sixcard" and draw(st.booleans()):
        # Random play goes out long before the stock runs out.
        for _ in range(rng.randrange(200)):
            idle = [move for move in game.legal_moves() if move in ("draw", "discard")]
            if game.seat_to_move is not None:
                game.play((idle or game.legal_moves())[0])
        return play_at_random(game, rng, rng.randrange(4))
    play_at_random(game, rng)
    game.seek(rng.randint(0, game.cursor))
    return game


def _mix(cards, positions, rng):
    moved = [cards[position] for position in positions]
    rng.shuffle(moved)
    for position, card in zip(positions, moved, strict=True):
        cards[position] = card


def _hide_solitaire(game, _seat, record, rng):
    _mix(record["decks"][game.position.index], range(52 - game.view(0).stock, 52), rng)


def _hide_sixcard(game, seat, record, rng):
    view, deck = game.view(seat), record["decks"][game.position.index]
    hidden = [at for at, card in enumerate(card for grid in view.grids for card in grid) if card is None]
    undrawn = view.stock + (view.phase == "drawn" and view.held is None)
    if any(event.reshuffled for event in view.history):
        stock = record["reshuffles"][-1]
        _mix(stock, range(len(stock) - undrawn, len(stock)), rng)
    else:
        hidden += range(len(deck) - undrawn, len(deck))
    _mix(deck, hidden, rng)


def _hide_bouquet(game, seat, record, rng):
    hole, deck = game.position.hole, record["decks"][game.position.index]
    if game.seat_to_move is None:
        return
    # Who plants shows that no card of that hand fits, so such a hand is not wholly hidden.
    planters = {event.seat for event in hole.history[1:] if isinstance(event.move, Plant)}
    hidden = [
        at
        for at, card in enumerate(deck)
        if at // 18 != seat and (at % 18 < 3 or (card in hole.hands[at // 18] and at // 18 not in planters))
    ]
    old = list(deck)
    _mix(deck, hidden, rng)
    renamed = {f"drop {before}": f"drop {after}" for before, after in zip(old, deck, strict=True)}
    start = len(record["moves"]) - len(hole.history) + 1
    record["moves"][start:] = [renamed.get(move, move) for move in record["moves"][start:]]


def twin(game, seat, rng):
    """The same moves on another deal, which differs only in the cards that this seat has not seen."""
    record = game.record() | {"deals": None, "redo": []}
    record["reshuffles"] = [list(order) for order in game.position.reshuffles]
    hide = {"solitaire": _hide_solitaire, "sixcard": _hide_sixcard, "bouquet": _hide_bouquet}
    hide[game.spec.name](game, seat, record, rng)
    for later in record["decks"][game.position.index + 1 :]:
        rng.shuffle(later)
    return load(record)
