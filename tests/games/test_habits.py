"""Each game's habits: every kind of reason is accounted for, and a poor move counts for the right one."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

from golfcards.core.coaching import Assessment, Grade
from golfcards.core.messages import Fact
from golfcards.games import GAMES
from golfcards.games.chain import facts as chain
from golfcards.games.chain.options import Options as ChainOptions
from golfcards.games.sixcard.coach.facts import saving, tactics

WITH_HABITS = [name for name, spec in GAMES.items() if spec.has_habits]
# Players' files hold these. A key may be added, but one that is renamed loses its past.
STORED_KEYS = {
    "solitaire": "early-draw short-chain hard-cards next-draw needed-cards digging",
    "tripeaks": "early-draw short-chain hard-cards next-draw needed-cards digging",
    "sixcard": "out-early out-late gifts matches unknown-cards wrong-place weak-cards passing-up idle-turns",
    "bouquet": "missed-picks open-flowers poor-drops next-turn spent-cards",
}


def kinds_of_reason(spec):
    """The facts that are defined in the coach's `facts`, which is a module or a package."""
    top = chain if issubclass(spec.options, ChainOptions) else spec.part("coach.facts")
    below = walk_packages(getattr(top, "__path__", []), f"{top.__name__}.")
    return {
        each
        for module in (top, *(import_module(found.name) for found in below))
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Fact) and each.__module__ == module.__name__
    }


@pytest.mark.parametrize("name", WITH_HABITS)
def test_every_kind_of_reason_has_a_habit_or_is_listed_as_having_none(name):
    spec = GAMES[name]
    with_one = {kind for habit in spec.habits for kind in habit.reasons}
    assert with_one == kinds_of_reason(spec) - set(spec.part("habits").WITHOUT_HABIT)


@pytest.mark.parametrize("name", WITH_HABITS)
def test_the_stored_keys_stay(name):
    keys = [habit.key for habit in GAMES[name].habits]
    assert len(set(keys)) == len(keys) and set(keys) >= set(STORED_KEYS.get(name, "").split())


def habit_of(name, made, better, reason, grade=Grade.SLIP):
    spec = GAMES[name]
    made, better = (tuple(map(spec.parse_move, moves.split(", "))) for moves in (made, better))
    assessment = Assessment(1, grade, other=better, reason=reason)
    return next((each.key for each in spec.habits if each.is_shown_by(made, assessment)), None)


@pytest.mark.parametrize("name", ["solitaire", "tripeaks"])
@pytest.mark.parametrize(
    ("made", "better", "reason", "key"),
    [
        ("play 5C", "play 7C", chain.LongerChain(), "short-chain"),
        ("draw", "play 7C", chain.LongerChain(), "early-draw"),
        ("play 5C", "play 7C", chain.DigsForNeededCard(), "digging"),
        ("draw", "play 7C", chain.DigsForNeededCard(), "early-draw"),
        ("play 5C", "draw", chain.KeepsLink(), "needed-cards"),
        ("play 5C", "play 7C", chain.Strands(base=None), "hard-cards"),
        ("play 5C", "play 7C", chain.Strands(base="5C"), "needed-cards"),
        ("draw", "play 7C", chain.BetterOnAverage(), None),
    ],
)
def test_a_draw_is_never_taken_for_playing_the_wrong_card(name, made, better, reason, key):
    assert habit_of(name, made, better, reason) == key


@pytest.mark.parametrize(
    ("made", "better", "reason", "key"),
    [
        ("swap 1", "swap 2", saving.SavesMore(saving.MatchSaves()), "matches"),
        ("swap 1", "swap 2", tactics.BlocksMatch(), "matches"),
        ("swap 1", "swap 2", saving.SavesMore(saving.SwapSaves()), "wrong-place"),
        ("take, swap 1", "draw", saving.SavesMore(saving.DrawSaves()), "weak-cards"),
        ("swap 1", "discard", tactics.WastesUnknownCard(), "weak-cards"),
        ("draw", "take, swap 1", saving.SavesMore(saving.SwapSaves()), "passing-up"),
        ("discard", "swap 1", tactics.ClearsUnknownCard(), "unknown-cards"),
        ("take, discard", "draw", saving.SavesMore(saving.DrawSaves()), "idle-turns"),
    ],
)
def test_in_sixcard_the_two_decisions_tell_the_habit(made, better, reason, key):
    assert habit_of("sixcard", made, better, reason) == key


@pytest.mark.parametrize("grade", [Grade.FIND, Grade.SOUND])
def test_a_good_move_shows_no_habit_though_it_has_a_reason(grade):
    assert habit_of("solitaire", "play 5C", "play 7C", chain.LongerChain(), grade) is None
