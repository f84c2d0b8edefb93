"""Composes an ending of a chain game that is sure to be cleared, and then a deal and moves that lead to it.

Bots reach too few such endings to fill a book.
"""

from collections import Counter
from random import Random

from golfcards.core.cards import ACE, KING, PACK, SUITS, Card, Cards, rank
from golfcards.games.chain.puzzles.ending import FACE_DOWN, Ending, State, urge
from golfcards.games.chain.puzzles.task import ClearTask
from golfcards.games.chain.rules import Draw, Hole, Play, followers

_GONE = -1
_TRIES = 60


def _fits_the_pack(state: State) -> bool:
    counts = Counter(number for number in (*state.ranks, state.waste, *state.unseen) if number >= ACE)
    return max(counts.values()) <= len(SUITS)


def _take_any(ending: Ending, left: int, rng: Random) -> tuple[int, int]:
    """A random free place, and what is left without it."""
    place = rng.choice(ending.free(left))
    return place, left & ~(1 << place)


def first_draft(
    ending: Ending, fresh: Hole, cards: int, unseen: int, hides: bool, rng: Random
) -> State | None:
    """A sure ending with so many cards, which lie as one chain. With `hides`, covered cards are face down."""
    size, rules = len(fresh.tableau), fresh.options.rules
    for _ in range(_TRIES):
        shape = (1 << size) - 1
        while shape.bit_count() > cards:
            _, shape = _take_any(ending, shape, rng)
        ranks, left, face_down = [_GONE] * size, shape, []
        waste = top = rng.randint(ACE, KING)
        while left:
            place, left = _take_any(ending, left, rng)
            ranks[place] = top = rng.choice(followers(top, rules))
            if hides and place not in ending.free(shape):
                face_down.append(top)
                ranks[place] = FACE_DOWN
        near = face_down and [*face_down, *followers(top, rules)]
        stock = rng.choices(near or range(ACE, KING + 1), k=unseen - len(face_down))
        state = State(shape, tuple(ranks), waste, tuple(sorted(face_down + stock)))
        if len(state.unseen) == unseen and _fits_the_pack(state) and ending.is_sure(state):
            return state
    return None


def _rough_ease(ending: Ending, state: State) -> float:
    """The chance of guessing right all along one answer. It is far quicker than `Ending.ease`."""
    chance, power = 1.0, 2  # The first move counts twice, so that a puzzle starts with its point.
    while state.left:
        moves = ending.moves(state)
        right = [move for move in moves if ending.is_right(state, move)]
        chance *= (sum(map(urge, right)) / sum(map(urge, moves))) ** power
        state, power = next(ending.outcomes(state, right[0])), 1
    return chance


def sharpened(ending: Ending, state: State, changes: int, rng: Random) -> list[State]:
    """Forms of a sure ending that get no easier, each made by changing a card or exchanging two."""
    forms, size, ease = [state], len(state.ranks), _rough_ease(ending, state)
    for _ in range(changes):
        cards = [*state.ranks, state.waste, *state.unseen]
        one, other = rng.sample([at for at, number in enumerate(cards) if number >= ACE], 2)
        if rng.random() < 0.5:
            cards[one], cards[other] = cards[other], cards[one]
        else:
            cards[one] = rng.choice(followers(cards[other], "wrap"))
        changed = State(state.left, tuple(cards[:size]), cards[size], tuple(sorted(cards[size + 1 :])))
        if _fits_the_pack(changed) and ending.is_sure(changed) and _rough_ease(ending, changed) <= ease:
            state, ease = changed, _rough_ease(ending, changed)
            forms.append(state)
    return forms


def _take(pack: list[Card], number: int) -> Card:
    return pack.pop([rank(card) for card in pack].index(number))


def _waste_pile(pack: list[Card], top: Card, rules: str) -> list[Card]:
    """Uses up the pack in a waste pile that ends with `top`, and has as long chains as come easily."""
    pile = [top]
    while pack:
        counts = Counter(map(rank, pack))
        before = [number for number in counts if rank(pile[0]) in followers(number, rules)]
        pile.insert(0, _take(pack, max(before or counts, key=counts.__getitem__)))
    return pile


def deal_for(
    task: ClearTask, fresh: Hole, deck: Cards, state: State, rng: Random
) -> tuple[Cards, tuple[str, ...]] | None:
    """A deck and the moves that lead from its deal to this state. `fresh` is any deal, made from `deck`."""
    pack, rules = rng.sample(PACK, len(PACK)), fresh.options.rules
    tableau = {at: _take(pack, number) for at, number in enumerate(state.ranks) if number >= ACE}
    stock = [_take(pack, number) for number in rng.sample(state.unseen, len(state.unseen))]
    tableau |= {at: stock.pop() for at, number in enumerate(state.ranks) if number == FACE_DOWN}
    pile = _waste_pile(pack, _take(pack, state.waste), rules)
    fitting = [at for at in range(1, len(pile)) if rank(pile[at]) in followers(rank(pile[at - 1]), rules)]
    places = range(len(state.ranks))
    if len(fitting) < len(places) - len(tableau):
        return None
    played = set(rng.sample(fitting, len(places) - len(tableau)))
    for at in sorted(played, reverse=True):  # The moves are taken back, the last one first.
        covering = {cover for place in places if place not in tableau for cover in task.covers(place)}
        tableau[rng.choice([each for each in places if each not in tableau and each not in covering])] = pile[
            at
        ]
    names = {card: tableau[at] for at, card in enumerate(task.places(fresh)) if card}
    drawn = [card for at, card in enumerate(pile) if at not in played]
    names |= zip(fresh.pile + fresh.stock, drawn + stock, strict=True)
    moves = (Play(card) if at in played else Draw() for at, card in enumerate(pile) if at)
    return tuple(names[card] for card in deck), tuple(map(str, moves))
