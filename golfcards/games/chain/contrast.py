"""Chooses the coach's reason why one move of a chain game is better than another.

Several true differences may favour the better move. Each has a rough worth in strokes, and the one that is
worth most is the reason. The worths only choose among reasons: no price depends on them.
"""

from collections.abc import Callable, Iterable
from typing import Any

from golfcards.core.messages import Fact
from golfcards.games.chain import causes, facts
from golfcards.games.chain.causes import Cause, Choice
from golfcards.games.chain.line import Line

_TRIFLE = 0.02  # strokes; a difference that is worth less explains nothing


def contrast(start: Any, worse: Line, better: Line, digging: Fact | None) -> Fact:
    """The likeliest cause of the `better` move's lead over the `worse` one, from the tableau `start`.

    `digging` is one more reason to consider, which the game itself supplies, or None.
    """
    if worse.longest < len(better.chain) == better.view.cards_left:
        return facts.ClearsAtOnce(better.chain)
    choice = Choice(start, worse, better)
    found = [
        *causes.longer_chain(choice),
        *one_sided(causes.hard_cards, choice),
        *one_sided(causes.needed_cards_kept, choice),
        *one_sided(causes.needed_cards_neared, choice),
        *causes.stranded_cards(choice),
        *causes.next_draw(choice),
        *causes.more_draws_fit(choice),
        *causes.link_to_face_down(choice),
        *causes.digging(choice, digging),
    ]
    best = max(found, key=lambda each: each.worth, default=None)
    if not best or best.worth < _TRIFLE:
        best = max(causes.card_can_wait(choice), key=lambda each: each.worth, default=None)
    return best.fact if best else facts.BetterOnAverage()


def one_sided(find: Callable[[Choice], Iterable[Cause]], choice: Choice) -> list[Cause]:
    """The causes of one kind that outweigh whatever of that kind could be said for the worse move."""
    turned_round = choice._replace(worse=choice.better, better=choice.worse)
    against = max([0, *(each.worth for each in find(turned_round))])
    return [Cause(worth - against / 2, fact) for worth, fact in find(choice) if worth > against]
