"""Every claim in a Bouquet hint is checked against the rules."""

import random
import re
from collections import Counter

import pytest

from golfcards import bot, new_game
from golfcards.core.cards import ALL_CARDS, label, labels
from golfcards.games.bouquet.bots import explain
from golfcards.games.bouquet.rules.moves import parse_move
from golfcards.games.bouquet.rules.scoring import best_five, score
from tests.games.bouquet.tables import table


@pytest.mark.parametrize(
    ("picture", "move", "reason"),
    [
        ("9H . 8S / . 7H / 6C", "place 2D se 7H", "Picks 7♥: your bouquet goes from 0 to 4"),
        (
            "9H . 8S / . 7H",
            "place 2D se 7H",
            "Sets up a flower: your second action can pick 7♥, for a score of 4",
        ),
        ("7H", "place 2D se 7H", "Gives 7♥ a leaf: picking it would raise your score to 4"),
        ("9H", "place 4D se 9H", "Puts out 4♦ as a bud: picking it would raise your score to 4"),
        ("9H", "place 2D se 9H", "2♦ would not raise your score, and leaves no bud with three leaves"),
        ("JS . TS / . 9S / 2C", "split 2C", "Cuts 9♠ back from 3 leaves to 2: it is further from blooming"),
        ("9S", "plant 2D", "No hand card fits anywhere, so 2♦ starts a new tree"),
    ],
)
def test_wording(picture, move, reason):
    assert explain(table(picture, hand="2D 4D", bouquet="5H 6H KC").view(0), parse_move(move)) == reason


class Facts:
    """What one move does, by the rules alone. Each method checks one kind of sentence."""

    def __init__(self, game, move):
        self.seat, self.move = game.seat_to_move, move
        self.old, self.new = game.position.hole, game.after(move).hole
        self.flowers = self.new.history[-1].flowers

    def points(self, hole, *more):
        return score(best_five((*hole.bouquets[self.seat], *more)))

    def named(self, shown):
        return [card for card in sorted(ALL_CARDS) if label(card) == shown]

    def leaves(self, hole):
        return {card: len(tree.leaves(card)) for tree in hole.trees for card in tree.spots}

    def would_score(self, shown, points):
        return [
            card
            for card in self.named(shown)
            if self.points(self.new, card) == int(points) > self.points(self.new)
        ]

    def picks(self, picked, before=None, after=None):
        scores = self.points(self.old), self.points(self.new)
        return picked == labels(self.flowers) and (
            scores == (int(before), int(after)) if before else len(set(scores)) == 1
        )

    def picks_for_later(self, picked, shown, points):
        return self.picks(picked) and self.would_score(shown, points)

    def drops(self, dropped, rest, shown, points):
        is_true = self.move.split()[1] in self.named(dropped) and self.points(self.new) == int(rest)
        return is_true and (shown is None or self.would_score(shown, points))

    def plants(self, shown):
        return self.move in [f"plant {card}" for card in self.named(shown)]

    def sets_up(self, shown, points):
        seconds = map(self.new.play, self.new.view(self.seat, 0, ()).moves())
        return self.new.actions == 1 and any(
            shown in map(label, hole.history[-1].flowers)
            and self.points(hole) == int(points or self.points(self.old))
            for hole in seconds
        )

    def gives_leaf(self, shown, points):
        old, new = self.leaves(self.old), self.leaves(self.new)
        return any(card in old and new[card] > old[card] for card in self.would_score(shown, points))

    def puts_out(self, shown, points):
        return self.move.split()[1] in self.would_score(shown, points)

    def cuts(self, shown, before, after):
        old, new = self.leaves(self.old), self.leaves(self.new)
        return any(old.get(card) == int(before) > int(after) == new[card] for card in self.named(shown))

    def spares(self, shown, safe):
        card = self.move.split()[1]
        is_spare = label(card) == shown and self.points(self.old, card) == self.points(self.old)
        return is_spare and not (safe and 3 in self.leaves(self.new).values())

    def last_card(self, shown):
        return list(map(label, self.old.hands[self.seat])) == [shown] and not self.new.hands[self.seat]

    def keeps_hand(self):
        return self.new.hands == self.old.hands


SAFE = "and leaves no bud with three leaves"
LATER = r"; with (\S+) too, your bouquet would score (\d)"
SENTENCES = {
    r"Picks (.+): your bouquet goes from (\d) to (\d)": Facts.picks,
    r"Picks (.+), so that nobody else can": Facts.picks,
    rf"Picks (.+){LATER}": Facts.picks_for_later,
    rf"Drops (\S+): the rest score (\d)(?:{LATER})?": Facts.drops,
    r"No hand card fits anywhere, so (\S+) starts a new tree": Facts.plants,
    r"Sets up a flower: your second action can pick ([^,]+)(?:, for a score of (\d))?": Facts.sets_up,
    r"Gives (\S+) a leaf: picking it would raise your score to (\d)": Facts.gives_leaf,
    r"Puts out (\S+) as a bud: picking it would raise your score to (\d)": Facts.puts_out,
    r"Cuts (\S+) back from (\d) leaves to (\d): it is further from blooming": Facts.cuts,
    rf"(\S+) would not raise your score, (?:({SAFE})|so you can spare it)": Facts.spares,
    r"Places your last card, (\S+)": Facts.last_card,
    r"Uses an action without spending a hand card": Facts.keeps_hand,
}


def test_every_reason_is_short_and_true():
    used, rng = Counter(), random.Random(1)
    for deal in range(1, 7):
        game = new_game("bouquet", deal=deal)
        while (seat := game.seat_to_move) is not None:
            view = game.view(seat)
            chosen = bot("bouquet", ("hard", "medium", "easy")[seat]).choose(view)
            for move in chosen, rng.choice(game.legal_moves()):
                reason = explain(view, parse_move(move))
                (sentence,) = [each for each in SENTENCES if re.fullmatch(each, reason)]
                claims = re.fullmatch(sentence, reason).groups()
                assert SENTENCES[sentence](Facts(game, move), *claims), (deal, game.cursor, move, reason)
                assert len(reason) <= 80
                used[sentence] += 1
            game.play(chosen)
    assert used.keys() == SENTENCES.keys()
