"""What holds for every game, under every option."""

import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from golfcards import IllegalMove, MalformedMove, load
from golfcards.core.cards import ALL_CARDS
from golfcards.games import GAMES
from tests.games.playing import games_in_play, new_games, play_at_random, support, twin

pytestmark = pytest.mark.parametrize("name", GAMES)
quick = settings(
    max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
sources = st.integers(0, 2**32).map(random.Random)


def views(game):
    return [game.view(seat) for seat in range(game.options.seats)]


@quick
@given(data=st.data(), rng=sources)
def test_random_play_ends_and_keeps_every_card(name, data, rng):
    game = play_at_random(data.draw(new_games(name)), rng)
    assert game.seat_to_move is None
    assert game.legal_moves() == []
    reached = [game.options.ends_early(totals) for totals in game.position.totals[1:]]
    assert not any(reached[:-1]) and (reached[-1] or len(game.hole_scores()) == game.options.holes)
    assert game.scores() == [sum(seat) for seat in zip(*game.hole_scores(), strict=True)]
    for position in game.positions:
        for hole in (position.hole, *position.finished):
            assert sorted(hole.cards()) == sorted(game.decks[0])


@quick
@given(data=st.data(), rng=sources)
def test_hidden_cards_never_change_a_view(name, data, rng):
    game = data.draw(games_in_play(name))
    for seat, view in enumerate(views(game)):
        other = twin(game, seat, rng).view(seat)
        assert (other, hash(other), repr(other)) == (view, hash(view), repr(view))
        assert other.to_dict() == view.to_dict() == json.loads(json.dumps(view.to_dict()))


@quick
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_loaded_record_continues_identically(name, data, seed):
    game = data.draw(games_in_play(name))
    copy = load(json.loads(json.dumps(game.record())))
    assert (copy.record(), views(copy)) == (game.record(), views(game))
    for each in game, copy:
        play_at_random(each, random.Random(seed))
    assert (copy.record(), copy.positions) == (game.record(), game.positions)


@quick
@given(data=st.data(), steps=st.integers(1, 300))
def test_undo_then_redo_is_the_identity(name, data, steps):
    game = data.draw(games_in_play(name))
    before, made = (game.record(), views(game), game.scores(), game.legal_moves()), len(game.moves)
    undone = sum(game.undo() for _ in range(steps))
    assert undone == min(steps, made)
    assert all(game.redo() for _ in range(undone))
    assert (game.record(), views(game), game.scores(), game.legal_moves()) == before


def near_misses(game, rng):
    """Strings that look like moves of any of the games, mostly with cards that are in view."""
    shown = repr(game.view(game.seat_to_move or 0))
    cards = [card for card in sorted(ALL_CARDS) if f"'{card}'" in shown] + rng.sample(sorted(ALL_CARDS), 3)
    for name in GAMES:
        yield from support(name).near_misses(cards, rng)
    for move in game.legal_moves()[:3]:
        yield from (move.upper(), f" {move}", f"{move} ", f"{move}\n", f"{move} {move}")


@quick
@given(data=st.data(), rng=sources, text=st.text())
def test_any_other_string_is_refused_and_changes_nothing(name, data, rng, text):
    game = data.draw(games_in_play(name))
    record, position, legal = game.record(), game.position, game.legal_moves()
    outcomes = [game.after(move).hole for move in legal]
    assert len(set(legal)) == len(legal)
    for move in (text, *near_misses(game, rng)):
        if move in legal:
            continue
        try:
            accepted = game.after(move).hole
        except (IllegalMove, MalformedMove) as error:
            assert str(error).endswith(".")
            assert len(str(error).splitlines()) == 1
            with pytest.raises(type(error)):
                game.play(move)
        else:  # Only a game that defines same_outcome() may have several names for one move.
            assert any(support(name).same_outcome(accepted, hole) for hole in outcomes)
    assert (game.record(), game.position) == (record, position)
