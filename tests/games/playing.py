"""Ways to set up and drive games, shared by the tests of the rules and of the bots."""

import random
from collections import Counter
from importlib import import_module

import pytest
from hypothesis import strategies as st

from golfcards import IllegalMove, load, new_game
from golfcards.games import GAMES


def support(name):
    """What the shared tests need to know of one game: the module tests/games/<name>/support.py. It has:

    TABLES        sets of options for the test that no bot peeks
    BAD_OPTIONS   sets of arguments that new_game() must refuse
    VIEW_KEYS     the keys that docs/api.md promises in a view's to_dict()
    ILLEGAL_MOVE  a well-formed move that the rules refuse at the start of deal 2
    hide(game, seat, record, rng)  mixes, in the record, the cards of this hole that the seat has not seen
    near_misses(cards, rng)        well-formed and nearly well-formed moves, made with these cards

    And only if the game needs them:

    rare_moment(game, rng)    plays to a kind of position that random play seldom reaches
    same_outcome(hole, other) whether a move by a name that is not listed did what a listed one does
    """
    return import_module(f"tests.games.{name}.support")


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


@st.composite
def new_games(draw, name):
    """A short match of this game, under any of its options."""
    chosen = GAMES[name].options.parse({})
    for option in draw(st.permutations(chosen.describe())):
        chosen = chosen.with_value(
            option.name, draw(st.sampled_from([each.value for each in option.choices]))
        )
    options = chosen.to_dict()
    options["holes"] = draw(st.integers(1, 2))
    return new_game(name, deal=draw(st.integers(1, 10**20 - 1)), **options)


@st.composite
def games_in_play(draw, name):
    """A match at any moment of random play, from its first move to its end."""
    game, rng = draw(new_games(name)), random.Random(draw(st.integers(0, 2**32)))
    if (lead_in := getattr(support(name), "rare_moment", None)) and draw(st.booleans()):
        return lead_in(game, rng)
    play_at_random(game, rng)
    game.seek(rng.randint(0, game.cursor))
    return game


def mix(cards, positions, rng):
    """Shuffles the cards at these positions among themselves."""
    moved = [cards[position] for position in positions]
    rng.shuffle(moved)
    for position, card in zip(positions, moved, strict=True):
        cards[position] = card


def twin(game, seat, rng):
    """The same moves on another deal, which differs only in the cards that this seat has not seen."""
    record = game.record() | {"deals": None, "redo": []}
    record["reshuffles"] = [list(order) for order in game.position.reshuffles]
    support(game.spec.name).hide(game, seat, record, rng)
    for later in record["decks"][game.position.index + 1 :]:
        rng.shuffle(later)
    return load(record)
