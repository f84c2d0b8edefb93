"""The coach's reasons about the chains that cards still unseen may bring."""

from typing import NamedTuple

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card, Cards
from golfcards.core.messages import Counted, Fact, Text, Wording, Words
from golfcards.core.phrases import in_letters
from golfcards.games.chain.facts.blanks import LONGEST_WRITTEN, any_rank, as_move, cards_amount, written


class NextDraw(NamedTuple):
    """What a draw of certain ranks would let the player do after the better move, and after the worse."""

    ranks: tuple[int, ...]
    chain: Cards  # after the better move
    shorter: int  # the longest chain in sight after the worse move

    def blanks(self) -> dict[str, Words]:
        chain = written(self.chain)
        if len(self.chain) > LONGEST_WRITTEN:
            # Translators: a chain that is too long to write out, as in "12 cards, 5♣–6♦–…–9♥".
            chain = Text("{cards}, {chain}", cards=cards_amount(len(self.chain)), chain=as_move(self.chain))
        return {"ranks": any_rank(self.ranks), "chain": chain, "number": in_letters(self.shorter)}


class KeepsLink(Fact):
    """The coach's reason that the worse move spends a link in a chain which the next draw may start."""

    draw: NextDraw
    worse: Cards  # The link is the first of them.

    def words(self) -> Wording:
        blanks = self.draw.blanks() | {"card": card_label(self.worse[0]), "worse": as_move(self.worse)}
        if not self.draw.shorter:
            return Text(
                "Keep {card}: drawing {ranks:a} then lets you play {chain}; after {worse}, that draw plays "
                "nothing.",
                **blanks,
            )
        return Counted(
            "Keep {card}: drawing {ranks:a} then lets you play {chain}; after {worse}, that draw plays only "
            "{number} card.",
            "Keep {card}: drawing {ranks:a} then lets you play {chain}; after {worse}, that draw plays only "
            "{number} cards.",
            self.draw.shorter,
            **blanks,
        )


class ChainCanWait(Fact):
    """The coach's reason that the worse move's cards may still go on the next draw, after the better move."""

    better: Card
    draw: NextDraw
    worse: Card

    def words(self) -> Wording:
        return Text(
            "Play {better} first: {chain} can wait for {ranks:a}, but playing {worse} now leaves {better} "
            "behind.",
            better=card_label(self.better),
            chain=as_move(self.draw.chain),
            ranks=any_rank(self.draw.ranks),
            worse=card_label(self.worse),
        )


class KeepsLinkToFaceDown(Fact):
    """The coach's reason that the worse move spends `card`, on which a face-down card might be played."""

    card: Card
    followers: tuple[int, ...]  # the unseen ranks that it would take
    to_come: int
    is_idle: bool  # whether playing it turns up no card

    def words(self) -> Wording:
        blanks = {"card": card_label(self.card), "ranks": any_rank(self.followers)}
        if self.is_idle:
            return Text(
                "Playing {card} now uncovers nothing, so keep it as a link for any face-down {ranks}.",
                **blanks,
            )
        return Counted(
            "Keep {card} as a link for any face-down {ranks}: it can wait, with {number} chance still to "
            "come.",
            "Keep {card} as a link for any face-down {ranks}: it can wait, with {number} chances still to "
            "come.",
            self.to_come,
            number=in_letters(self.to_come),
            **blanks,
        )


class SetsUpChain(Fact):
    """The coach's reason that the better move leaves more cards ready to be played on the next draw."""

    better: Cards
    draw: NextDraw
    worse: Cards

    def words(self) -> Wording:
        blanks = self.draw.blanks() | {"better": as_move(self.better), "worse": as_move(self.worse)}
        if not self.worse:
            return Counted(
                "After {better}, drawing {ranks:a} lets you play {chain}; if that comes now, it plays "
                "{number} card.",
                "After {better}, drawing {ranks:a} lets you play {chain}; if that comes now, it plays "
                "{number} cards.",
                self.draw.shorter,
                **blanks,
            )
        if not self.draw.shorter:
            return Text(
                "After {better}, drawing {ranks:a} lets you play {chain}; after {worse}, that draw plays "
                "nothing.",
                **blanks,
            )
        return Counted(
            "After {better}, drawing {ranks:a} lets you play {chain}; after {worse}, that draw plays only "
            "{number} card.",
            "After {better}, drawing {ranks:a} lets you play {chain}; after {worse}, that draw plays only "
            "{number} cards.",
            self.draw.shorter,
            **blanks,
        )


class BetterOnAverage(Fact):
    """What the coach says when it finds no cause that a player could see."""

    def words(self) -> Wording:
        return Text("There is no simple reason: this is only the coach’s count of the chances.")
