"""Every claim in a Bouquet hint is checked with the rules alone, and none of the bots' bit masks."""

import random
import re
from collections import Counter

import pytest

from golfcards import bot, new_game
from golfcards.core.cards import ALL_CARDS, label
from golfcards.games.bouquet.bots import explain
from golfcards.games.bouquet.rules.listing import dockings, placements
from golfcards.games.bouquet.rules.moves import Drop, Join, Place, Plant, Split, parse_move
from golfcards.games.bouquet.rules.scoring import best_five, score
from golfcards.games.bouquet.rules.table import CORNERS, step
from tests.games.bouquet.tables import table

LONGEST = 112


@pytest.mark.parametrize(
    ("picture", "move", "reason"),
    [
        (
            "9H . 8S / . 7H / 6C",
            "place 2D se 7H",
            "Put the 2♦ below the 7♥: that picks it, and your score goes from 0 to 4.",
        ),
        (
            "9H . 8S / . 7H",
            "place 2D se 7H",
            "Put the 2♦ below the 7♥: then your 4♦ can pick the 7♥, and your score goes from 0 to 4.",
        ),
        (
            "7H",
            "place 2D se 7H",
            "Put the 2♦ below the 7♥: "
            "the 7♥ gets its first leaf, and picking it would raise your score to 4.",
        ),
        (
            "JS . TS / . 9S / 2C",
            "split 2C",
            "Cut the 2♣ from the 9♠: the 9♠ goes from 3 leaves to 2, so the others need more to pick it.",
        ),
        ("9S", "plant 2D", "Plant the 2♦: none of your cards fits anywhere, so you start a new tree."),
    ],
)
def test_wording(picture, move, reason):
    assert explain(table(picture, hand="2D 4D", bouquet="5H 6H KC").view(0), parse_move(move)) == reason


@pytest.mark.parametrize(
    ("others", "outlasts"), [((2, 1), True), ((2, 0), True), ((3, 1), False), ((0, 0), False)]
)
def test_playing_on_is_promised_only_to_a_hand_that_lasts(others, outlasts):
    view = table("9S / . 8S", "QD", hand="2S 3S 4S", bouquet="5H 9H KC", others=others).view(0)
    assert ("after the others are out" in explain(view, parse_move("split 8S"))) == outlasts


def named(shown):
    """The cards that go by this label: both jokers have one."""
    return [card for card in sorted(ALL_CARDS) if label(card) == shown]


def shown_cards(text):
    return sorted(set(re.findall(r"Joker|\w+[♠♥♦♣]", text)))


def leaves(hole):
    return {card: len(tree.leaves(card)) for tree in hole.trees for card in tree.spots}


def corners(hole, card):
    """The free corners of a table card, each with its tree."""
    trees = [tree for tree in hole.trees if card in tree.spots]
    spots = [(tree, step(tree.spots[card], corner)) for tree in trees for corner in CORNERS]
    return [(tree, spot) for tree, spot in spots if spot not in tree.at]


class Facts:
    """What one move does, by the rules alone. The methods after `names_the_move` each check one reason."""

    def __init__(self, game, move):
        self.seat, self.move = game.seat_to_move, parse_move(move)
        self.old, self.new = game.position.hole, game.after(move).hole
        self.flowers = self.new.history[-1].flowers
        self.hand = self.new.hands[self.seat]
        self.rivals = [hand for seat, hand in enumerate(self.old.hands) if hand and seat != self.seat]

    def points(self, hole, *more):
        return score(best_five((*hole.bouquets[self.seat], *more)))

    def live(self, hole, shown):
        hand = hole.hands[self.seat]
        return [card for card in named(shown) if hand and (card in hand or card in leaves(hole))]

    def goals(self, shown, partner, points):
        partners = [[each] for each in self.live(self.new, partner)] if partner else [[]]
        return [
            card
            for card in self.live(self.new, shown)
            for rest in partners
            if card not in rest
            and self.points(self.new, card, *rest) == int(points) > self.points(self.new, *rest)
        ]

    def are(self, flowers, shown):
        if shown == "it":
            return flowers == (self.move.onto,)
        return shown == f"{len(flowers)} flowers" or shown_cards(shown) == sorted(set(map(label, flowers)))

    def score_later(self, hole, shown, points):
        """Whether the flowers picked on the way to this position are needed for that score."""
        return any(
            self.points(hole, card) == int(points) > max(self.points(self.old, card), self.points(hole))
            for card in self.live(hole, shown)
        )

    def follow_ups(self, card, flowers):
        if (self.new.seat_to_move, self.new.actions) != (self.seat, self.old.actions - 1):
            return []
        seconds = [
            move
            for move in self.new.view(self.seat, 0, ()).moves()
            if (isinstance(move, Place) and label(move.card) == card) or (isinstance(move, Join) and not card)
        ]
        return [hole for hole in map(self.new.play, seconds) if self.are(hole.history[-1].flowers, flowers)]

    def can_grow(self, hole, card):
        covered = {(tree, spot) for _, tree, spot in placements(hole.trees, hole.hands[self.seat])}
        for tree, _ in corners(hole, card):
            for mover in set(hole.trees) - {tree}:
                covered |= {(tree, spot) for _, moved in dockings(mover, tree) for _, spot in moved}
        return not covered.isdisjoint(corners(hole, card))

    def names_the_move(self, what):
        match self.move:
            case Place(card, corner, onto) | Join(card, corner, onto):
                verb = "Put" if isinstance(self.move, Place) else "Join"
                side = "above" if corner in ("nw", "ne") else "below"
                return what == f"{verb} the {label(card)} {side} the {label(onto)}"
            case Plant(card) | Drop(card):
                return what == f"{type(self.move).__name__} the {label(card)}"
            case Split(cards):
                (tree,) = [tree for tree in self.old.trees if cards[0] in tree.spots]
                ends = {card for link in tree.links() if len(set(link) & set(cards)) == 1 for card in link}
                sides = re.fullmatch("Cut (.+) from (.+)", what).groups()
                expected = ends & set(cards), ends - set(cards)
                return list(map(shown_cards, sides)) == [sorted(set(map(label, side))) for side in expected]

    def picks_and_scores(self, shown, before, after):
        scores = self.points(self.old), self.points(self.new)
        return self.are(self.flowers, shown) and scores == (int(before), int(after)) and before < after

    def picks_for_later(self, shown, card, points):
        return self.are(self.flowers, shown) and self.score_later(self.new, card, points)

    def picks_to_deny(self, shown):
        return self.picks_idly(shown) and self.rivals

    def picks_idly(self, shown):
        return self.are(self.flowers, shown) and self.points(self.new) == self.points(self.old)

    def drops(self, kept, before, after):
        scores = int(kept or before), int(kept or after)
        return isinstance(self.move, Drop) and scores == (self.points(self.old), self.points(self.new))

    def drops_for_later(self, kept, before, after, *goal):
        return self.drops(kept, before, after) and self.goals(*goal)

    def plants(self):
        return not list(placements(self.old.trees, self.old.hands[self.seat]))

    def sets_up_points(self, card, flowers, before, after):
        scores = map(self.points, self.follow_ups(card, flowers))
        return int(after) in scores and int(after) > int(before) == self.points(self.old)

    def sets_up_for_later(self, card, flowers, later, points):
        return any(self.score_later(hole, later, points) for hole in self.follow_ups(card, flowers))

    def sets_up(self, card, flowers, before_others):
        return self.follow_ups(card, flowers) and bool(before_others) == bool(self.rivals)

    def has_the_top_score(self):
        return self.points(self.old) == 7

    def no_flower_is_left(self):
        return not self.rivals and len(self.hand) + len(leaves(self.new)) < 5

    def gives_a_leaf(self, shown, ordinal, *goal):
        old, new, count = leaves(self.old), leaves(self.new), ["first", "second", "third"].index(ordinal) + 1
        return any(card in old and old[card] < new[card] == count for card in self.goals(shown, *goal))

    def puts_out(self, *goal):
        return isinstance(self.move, Place) and self.move.card in self.goals(*goal)

    def makes_room(self, *goal):
        return any(
            self.can_grow(self.new, card) > self.can_grow(self.old, card) for card in self.goals(*goal)
        )

    def prunes(self, shown, before, after):
        old, new = leaves(self.old), leaves(self.new)
        cut_back = any(old.get(card) == int(before) > int(after) == new[card] for card in named(shown))
        return cut_back and self.rivals

    def blocks(self, shown):
        theirs = sum(self.rivals, ())
        spots = [each for card in named(shown) for each in corners(self.new, card)]
        return theirs and any(not any(tree.fits(card, spot) for card in theirs) for tree, spot in spots)

    def last_card(self, points):
        return not self.hand and self.points(self.new) == int(points)

    def spares(self, shown):
        card = self.move.card
        return label(card) == shown and self.points(self.old, card) == self.points(self.old)

    def spares_safely(self, shown):
        return self.spares(shown) and self.rivals and 3 not in leaves(self.new).values()

    def saves(self):
        return self.new.hands == self.old.hands

    def saves_to_outlast(self):
        """However slowly the others play, each of their turns costs them a card, and they go first."""
        kept = len(self.hand) if self.old.placed else len(self.hand) - 1
        return self.saves() and self.rivals and all(len(hand) <= kept for hand in self.rivals)

    def saves_in_a_race(self):
        return self.saves() and self.rivals

    def saves_for(self, *goal):
        return self.saves() and self.goals(*goal)


CARD = r"the ([^ ,;]+)"
FLOWERS = r"(it|\d flowers|the [^ ,;]+(?: and [^ ,;]+)?)"
RAISES = rf"(?: and {CARD})? would raise your score to (\d)"
KEPT = r"(?:you still score (\d) without it|your score falls from (\d) to (\d))"
THEN = rf"then (?:your (\S+)|a join) can pick {FLOWERS}"
REASONS = {
    rf"that picks {FLOWERS}, and your score goes from (\d) to (\d)": Facts.picks_and_scores,
    rf"that picks {FLOWERS}; pick {CARD} later, and together they raise your score to (\d)": (
        Facts.picks_for_later
    ),
    rf"that picks {FLOWERS}, for no points now, but the others can't have it": Facts.picks_to_deny,
    rf"that picks {FLOWERS}, and an extra flower can't lower your score": Facts.picks_idly,
    rf"a bouquet holds only five, and {KEPT}": Facts.drops,
    rf"{KEPT}, and picking {CARD}{RAISES}": Facts.drops_for_later,
    r"none of your cards fits anywhere, so you start a new tree": Facts.plants,
    rf"{THEN}, and your score goes from (\d) to (\d)": Facts.sets_up_points,
    rf"{THEN}; pick {CARD} later, and you score (\d)": Facts.sets_up_for_later,
    rf"{THEN} (?:(before the others get a turn)|in this turn)": Facts.sets_up,
    r"you have the top score of 7, so just play out your hand": Facts.has_the_top_score,
    r"too few cards are left for a flower, so just play out your hand": Facts.no_flower_is_left,
    rf"{CARD} gets its (\w+) leaf, and picking it{RAISES}": Facts.gives_a_leaf,
    rf"{CARD} can then grow leaves, and picking it{RAISES}": Facts.puts_out,
    rf"then {CARD} can get a leaf, and picking it{RAISES}": Facts.makes_room,
    rf"{CARD} goes from (\d) leaves to (\d), so the others need more to pick it": Facts.prunes,
    rf"that blocks {CARD}, as it now has a corner that none of the others' cards fits": Facts.blocks,
    r"it is your last card, so you finish this deal with a score of (\d)": Facts.last_card,
    rf"you can spare {CARD}, and it leaves the others no bud \(a card with 3 leaves\)": Facts.spares_safely,
    rf"you can spare {CARD}, since picking it would not raise your score": Facts.spares,
    r"that saves a card, and at one card a turn you play on after the others are out": Facts.saves_to_outlast,
    r"that saves a card, and whoever has cards left last gets the table alone": Facts.saves_in_a_race,
    rf"that saves a card, and picking {CARD}{RAISES}": Facts.saves_for,
    r"that saves a card, which gives you longer to build a flower": Facts.saves,
}
GAMES = [
    (87646047, ("hard", "easy", "easy"), False),
    (1, ("hard", "medium", "careful"), False),
    (2, ("hard", "greedy", "easy"), False),
    (3, ("hard", "hard", "hard"), True),
    *((deal, ("medium", "easy", "greedy"), deal % 2 == 0) for deal in range(4, 14)),
    *((deal, ("careful", "easy", "easy"), False) for deal in range(14, 20)),
]


def rare_endings():
    """Alone at the table: with four cards in all, and with no card that would add to a straight."""
    yield table("9S / . 8S", hand="2S 3S", bouquet="5H 9H KC", others=(0, 0)), "place 2S sw 8S"
    yield table("KS / . QS", hand="JS TS 9S", bouquet="2H 3H 4H 5H 6H", others=(0, 0)), "split QS"


def checked_kind(game, move):
    line = explain(game.view(game.seat_to_move), parse_move(move))
    what, why = re.fullmatch(r"([^:]+): ([^:]+)\.", line).groups()
    (kind,) = [each for each in REASONS if re.fullmatch(each, why)]
    facts, where = Facts(game, move), (game.record()["deals"], game.cursor, move, line)
    assert facts.names_the_move(what), where
    assert REASONS[kind](facts, *re.fullmatch(kind, why).groups()), where
    assert facts.rivals or "others" not in why, where
    assert len(line) <= LONGEST, where
    return kind


def test_every_kind_of_reason_occurs_and_is_short_and_true():
    used, rng = Counter(), random.Random(1)
    for deal, levels, lively in GAMES:
        game = new_game("bouquet", deal=deal, lively=lively)
        while (seat := game.seat_to_move) is not None:
            chosen = bot("bouquet", levels[seat]).choose(game.view(seat))
            used.update(checked_kind(game, move) for move in (chosen, rng.choice(game.legal_moves())))
            game.play(chosen)
    for game, move in rare_endings():
        used[checked_kind(game, move)] += 1
    assert REASONS.keys() - used.keys() == set()
