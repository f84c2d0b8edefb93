"""A player's puzzle rating in one game, and the choice of their next puzzle."""

from collections.abc import Sequence

from golfcards.core.puzzles import BookPuzzle
from golfcards.storage.puzzle_tries import HIGHEST_RATING, Try

FIRST_RATING = 800
COMES_BACK_AFTER = 8  # other puzzles
_SETTLING_TRIES = 10  # in which the rating moves fast
_FIRST_STAKE, _STAKE = 120, 40  # the most that one puzzle moves it
_NEAREST = 6  # puzzles, among which one with a change of theme is served


def rating_of(tries: Sequence[Try]) -> int:
    return tries[-1].rating if tries else FIRST_RATING


def rating_after(tries: Sequence[Try], puzzle: BookPuzzle, solved: bool) -> int:
    """The player's new rating, by Elo's rule. A puzzle that they have met before leaves it as it is."""
    rating = rating_of(tries)
    if any(each.puzzle == puzzle.id for each in tries):
        return rating
    chance = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400))
    stake = _FIRST_STAKE if len(tries) < _SETTLING_TRIES else _STAKE
    change = max(round(stake * abs(solved - chance)), 1)
    return min(max(rating + (change if solved else -change), 0), HIGHEST_RATING)


def solved_count(book: Sequence[BookPuzzle], tries: Sequence[Try]) -> int:
    return len({each.puzzle for each in tries if each.solved} & {puzzle.id for puzzle in book})


def is_resting(puzzle_id: str, tries: Sequence[Try]) -> bool:
    """Whether the player tried this puzzle too lately to be given it again."""
    return any(each.puzzle == puzzle_id for each in tries[-COMES_BACK_AFTER:])


def next_puzzle(book: Sequence[BookPuzzle], tries: Sequence[Try]) -> BookPuzzle:
    """A missed puzzle that is due again, or a new one near the rating, or the one tried longest ago.

    Only a try changes the choice, so leaving a puzzle does not get rid of it.
    """
    latest = {each.puzzle: at for at, each in enumerate(tries)}
    met = sorted((each for each in book if each.id in latest), key=lambda each: latest[each.id])
    due = [each for each in met if not tries[latest[each.id]].solved and not is_resting(each.id, tries)]
    new = [each for each in book if each.id not in latest]
    # Second tries never follow each other, or a run of misses would shut out new puzzles.
    was_repeat = any(each.puzzle == tries[-1].puzzle for each in tries[:-1])
    if not new or (due and not was_repeat):
        return (due or met)[0]
    rating = rating_of(tries)
    nearest = sorted(new, key=lambda each: abs(each.rating - rating))[:_NEAREST]
    return next((each for each in nearest if not met or each.theme != met[-1].theme), nearest[0])
