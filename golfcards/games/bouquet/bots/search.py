"""Chooses a bot's move by a beam search of the ways to play its turn.

Once the other players are out of cards, the search plans the bot's later turns too.
"""

from collections import Counter
from dataclasses import dataclass
from operator import itemgetter

from golfcards.games.bouquet.bots.bits import NAMES, cards_in
from golfcards.games.bouquet.bots.judge import Judge
from golfcards.games.bouquet.bots.past import LinkHistory
from golfcards.games.bouquet.bots.position import JOIN, PLACE, SPLIT, Move, Position, rules_move
from golfcards.games.bouquet.bots.rivals import read_rivals, unseen_cards, utilities
from golfcards.games.bouquet.bots.scores import TOP_SCORE, fives, score_of
from golfcards.games.bouquet.bots.weights import Weights
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import ACTIONS, View

# What a line of play is worth, its first move, and where it ends.
Line = tuple[float, Move, Position]
_VALUE = itemgetter(0)
_DROPS_TRIED = 3  # ways to drop that get the play after them planned
_WISHES_TRIED = 3  # wished-for hand cards that are tried at every spot


@dataclass(frozen=True)
class Effort:
    """How widely and deeply a Planner searches."""

    per_spot: int = 3  # spare cards tried at each spot, besides the cards wished for
    beam: int = 5  # first actions of each verb that get every second action tried
    turn_steps: int = 4000  # the beam stops after judging this many positions, on a crowded table
    finalists: int = 24  # lines that get a close look
    samples: int = 80  # guesses at each rival's bouquet
    solo_beam: int = 4  # lines followed from turn to turn, once the others are out
    solo_steps: int = 5000  # no further turn is looked at after judging this many positions
    idle_splits: bool = True  # splits and joins that pick nothing in this turn


class Planner:
    """Chooses a bot's move by searching the ways to finish the turn."""

    def __init__(self, view: View, weights: Weights, effort: Effort) -> None:
        self.view, self.effort = view, effort
        self.start = Position.of(view)
        rivals = read_rivals(view, effort.samples)
        self.judge = Judge(weights, utilities(view), rivals, unseen_cards(view), self.start)
        self.link_history = LinkHistory(view)

    def choose(self) -> rules.Move:
        if self.view.must_drop:
            return self._drop()
        return rules_move(self.view, self._best(self.start, self.effort.solo_steps)[1])

    def bouquet_ahead(self, position: Position) -> int:
        """The bouquet at the end of the best line that is found from a position after one of our moves."""
        position = self.judge.settled(position)
        if not position.hand:
            return position.bouquet
        turn = position if position.actions else position.next_turn()
        return self._best(turn, self.effort.solo_steps)[2].bouquet

    def _drop(self) -> rules.Move:
        start, judge = self.start, self.judge
        options = [start.keeping(five) for five in fives(start.bouquet)]
        options.sort(key=judge.quick_value, reverse=True)
        best = options[0]
        if score_of(best.bouquet) < TOP_SCORE and start.hand and (start.actions or not judge.rivals):
            turns = [each if each.actions else each.next_turn() for each in options[:_DROPS_TRIED]]
            best = max(turns, key=lambda turn: self._best(turn, self.effort.solo_steps // _DROPS_TRIED)[0])
        return rules.Drop(NAMES[cards_in(start.bouquet ^ best.bouquet)[0]])

    def _best(self, position: Position, steps: int) -> Line:
        """The best sequence of moves found from this position, as its value, first move and end position.

        If the other players are out of cards, later turns are planned too, until about `steps` positions have
        been judged.
        """
        judge = self.judge
        limit = judge.steps + steps
        lines = self._finalists(self._turns(position))
        if judge.rivals:
            return lines[0]
        # Alone at the table nothing is hidden any more, so the turns to come can be planned too.
        while judge.steps < limit and score_of(lines[0][2].bouquet) < TOP_SCORE:
            going = [line for line in lines if line[2].hand][: self.effort.solo_beam]
            if not going:
                break
            deeper = [line for line in lines if not line[2].hand]
            for _, move, end in going:
                deeper += [(value, move, far) for value, _, far in self._turns(end.next_turn())]
            lines = self._finalists(deeper)
        return lines[0]

    def _finalists(self, lines: list[Line]) -> list[Line]:
        """The best few distinct ways to play the turn, valued again with more care, and sorted best first."""
        judge, seen, finalists = self.judge, set(), []
        for value, move, end in sorted(lines, key=_VALUE, reverse=True):
            likeness = round(value, 6), end.bouquet
            if likeness not in seen:
                seen.add(likeness)
                finalists.append((judge.careful_value(end), move, end))
                if len(finalists) == self.effort.finalists:
                    break
        return sorted(finalists, key=_VALUE, reverse=True)

    def _turns(self, position: Position) -> list[Line]:
        """Searches for ways to finish the turn from this position, and gives each a quick value.

        Promising first actions are followed by every candidate move, and the rest only by moves that pick a
        flower.
        """
        limit = self.judge.steps + self.effort.turn_steps
        firsts = self._judged(position, self._candidates(position))
        lines = [line for line in firsts if not line[2].actions]
        widened: Counter[int] = Counter()
        for _, move, middle in sorted(firsts, key=_VALUE, reverse=True):
            if not middle.actions:
                continue
            verb, picked = move[0], middle.bouquet != position.bouquet
            room = not lines or (widened[verb] < self.effort.beam and self.judge.steps < limit)
            wide = room and (picked or not self._idle(position, move))
            if wide:
                widened[verb] += 1
            seconds = self._candidates(middle) if wide else middle.closers()
            lines += [(value, move, end) for value, _, end in self._judged(middle, seconds)]
        return lines

    def _judged(self, position: Position, moves: list[Move]) -> list[Line]:
        judge = self.judge
        ends = [judge.settled(position.after(move)) for move in moves]
        return [(judge.quick_value(end), move, end) for move, end in zip(moves, ends, strict=True)]

    def _candidates(self, position: Position) -> list[Move]:
        """The moves that are worth trying in this position."""
        cards, wished = self.judge.spare_first(position)
        moves = position.placements(cards, self.effort.per_spot) + position.closers()
        if moves[0][0] == PLACE:
            wanted = [card for card in cards if wished >> card & 1][-_WISHES_TRIED:]
            moves += [move for move in position.placements(wanted, _WISHES_TRIED) if move[0] == PLACE]
        if position.may_rearrange:
            others = position.splits() + position.joins()
            # A first action may yet lead to a flower; a last one that is idle never does.
            moves += [
                move for move in others if position.actions == ACTIONS or not self._idle(position, move)
            ]
        return list(dict.fromkeys(moves))

    def _idle(self, position: Position, move: Move) -> bool:
        """Whether the move is a cut or join that is pointless unless it leads to a flower in this turn.

        That is so if it undoes an earlier move, if the bot is alone with the top score, or if the bot's
        search settings rule out cuts and joins that pick nothing.
        """
        if move[0] not in (SPLIT, JOIN):
            return False
        finished = not self.judge.rivals and score_of(position.bouquet) == TOP_SCORE
        return finished or not self.effort.idle_splits or self.link_history.undoes(position, move)
