"""A result in a few lines for a chat. They give away no card."""

from datetime import date

from golfcards.core.club import member_at
from golfcards.core.game import Game
from golfcards.core.text import day_in_words, listing, number, ordinal, plural
from golfcards.session.opponent import opponent_scores
from golfcards.session.pars import pars
from golfcards.session.sharing.code import code_of


def terms_of(game: Game) -> str:
    """The game, its length and its rules."""
    if daily := game.details.daily:
        return f"{game.title}, the daily of {day_in_words(date.fromisoformat(daily))}"
    rules = game.options.summary(leave_out=("holes", "players"))
    return f"{game.title}, {plural(game.options.holes, game.spec.hole_word)}. {rules}"


def company(game: Game, seat: int) -> str:
    """Whom this seat plays against; empty if nobody."""
    others = [each for at, each in enumerate(game.details.seats) if at != seat]
    steps = [each.level_number for each in (*others, game.details.opponent) if each]
    return listing([_some(steps.count(step), step) for step in dict.fromkeys(steps)])


def _some(count: int, step: int) -> str:
    if not step:
        return plural(count, "friend")
    return f"{member_at(step).name} (level {step})" if count == 1 else f"{count} bots of level {step}"


def _result(game: Game, seat: int) -> str:
    totals, holes = game.scores(), [hole[seat] for hole in game.hole_scores()]
    words = f"I scored {number(totals[seat])}"
    if len(holes) > 1:
        words += f" ({' '.join(map(number, holes))})"
    if game.details.assisted or game.details.practice:
        words += " with help" if game.details.assisted else " in practice"
    if len(totals) > 1:
        place = sorted(totals, reverse=not game.spec.lowest_wins).index(totals[seat]) + 1
        words += f", and came {ordinal(place)} against {company(game, seat)}"
    elif game.details.opponent:
        words += f", and {company(game, seat)} scored {number(sum(opponent_scores(game)))}"
    if game.spec.has_par:
        words += f". Par was {number(sum(pars(game, len(holes))))}"
    return f"{words}."


def message(game: Game, seat: int, streak: int = 0) -> str:
    lines = [f"Golf Cards: {terms_of(game)}.", _result(game, seat)]
    if streak > 1:
        lines.append(f"That is {streak} days in a row.")
    if code := code_of(game, seat):
        lines += ["Beat it on the same cards. Paste this into the game:", code]
    return "\n".join(lines)
