"""Computes par for a TriPeaks hole: the best score possible when every card is known.

A tableau is a state of the peaks, and a set of tableaux is one integer with a bit for each (see tableaux.py).
Playing a card in all of them at once takes a mask (keep those where the card is uncovered) and a shift.
"""

from golfcards.core.cards import ACE, KING, Card, Cards, rank
from golfcards.core.par import Solution
from golfcards.games.chain.rules import Draw, Move, Play, followers, score
from golfcards.games.tripeaks.rules import Hole
from golfcards.games.tripeaks.tableaux import AT_MOST, FREE, STEP


class _Search:
    """The search for par: finds every state of the peaks (tableau) that play can reach, draw by draw."""

    def __init__(self, hole: Hole) -> None:
        self.hole = hole
        self.follow = [(), *(followers(each, hole.options.rules) for each in range(ACE, KING + 1))]
        self.wastes = [rank(card) for card in (hole.waste, *hole.stock)]
        self.plays: list[list[tuple[Card, int, int]]] = [[] for _ in self.follow]  # by rank
        start = 0
        for place, card in enumerate(hole.peaks):
            if card:
                self.plays[rank(card)].append((card, FREE[place], STEP[place]))
            else:
                start += STEP[place]
        # reached[n] holds the tableaux that are possible before waste card n is played on.
        self.reached = [1 << start]
        self._spread()
        self.cards_left = next(count for count, each in enumerate(AT_MOST) if each & self.reached[-1])

    def _spread(self) -> None:
        """Runs the search: for each waste card in turn, adds every reachable tableau to `reached`."""
        # Where each rank is free and not yet tried. A second try, with less stock, can gain nothing.
        untried = [0] * len(self.plays)
        for number, plays in enumerate(self.plays):
            for _, free, _ in plays:
                untried[number] |= free

        reached = self.reached[0]
        for waste in self.wastes:
            if reached & AT_MOST[0]:  # cleared, and with as much stock left as can be
                return
            # For each rank: the tableaux whose waste now takes it.
            waiting = dict.fromkeys(self.follow[waste], reached)
            while waiting:
                number = next(iter(waiting))
                if not (fresh := waiting.pop(number) & untried[number]):
                    continue
                untried[number] ^= fresh
                after = 0
                for _, free, step in self.plays[number]:
                    if found := fresh & free:
                        after = after | found << step if after else found << step
                reached |= after
                for each in self.follow[number]:
                    waiting[each] = waiting[each] | after if each in waiting else after
            self.reached.append(reached)

    @property
    def par(self) -> int:
        stock_left = len(self.hole.stock) - max(len(self.reached) - 2, 0)
        return score(self.cards_left, stock_left, self.hole.options.bonus)

    def line(self) -> tuple[Move, ...]:
        """A sequence of moves that scores par, traced backwards from the best tableau that was reached."""
        tableau = (self.reached[-1] & AT_MOST[self.cards_left]).bit_length() - 1
        moves: list[Move] = []
        for turn in reversed(range(len(self.reached) - 1)):
            if not _holds(self.reached[turn], tableau):
                chain, tableau = self._chain_to(tableau, turn)
                moves += map(Play, reversed(chain))
            if turn:
                moves.append(Draw())
        return tuple(reversed(moves))

    def _chain_to(self, goal: int, turn: int) -> tuple[Cards, int]:
        """Finds cards to play on waste card number `turn` that leave the tableau numbered `goal`.

        Returns those cards in order, and the number of the tableau from which they are played.
        """
        openers = self.follow[self.wastes[turn]]
        ends: list[tuple[int, Cards]] = [(goal, ())]
        seen = set()
        for tableau, chain in ends:
            # Ranks are each other's neighbours, so those that may follow a card may also come before it.
            for number in self.follow[rank(chain[0])] if chain else range(ACE, KING + 1):
                for card, free, step in self.plays[number]:
                    before = tableau - step
                    if (before, number) in seen or not _holds(free, before):
                        continue
                    if number in openers and _holds(self.reached[turn], before):
                        return (card, *chain), before
                    seen.add((before, number))
                    ends.append((before, (card, *chain)))
        raise AssertionError("Every tableau that was reached has a chain that leads to it.")


def _holds(tableaux: int, tableau: int) -> bool:
    """Whether `tableaux`, a bit set of states of the peaks, includes the state numbered `tableau`."""
    return tableau >= 0 and bool(tableaux >> tableau & 1)


def par(hole: Hole) -> int:
    """The lowest score that can be reached from this position, with every card known."""
    return _Search(hole).par


def solve(hole: Hole) -> Solution:
    """The lowest score that can be reached from this position (par), and the moves that reach it."""
    search = _Search(hole)
    return Solution(search.par, search.line())
