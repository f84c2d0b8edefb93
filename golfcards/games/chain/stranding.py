"""Finds the cards of a chain game's table that no order of the stock would let the player take off."""

from golfcards.core.cards import Card, rank
from golfcards.games.chain.line import Line


def stranded(line: Line) -> set[Card]:
    """The cards that are sure to stay, whatever follows this line. No card may lie face down.

    A card is taken to be playable once those on it are, and any card that would take it is in the stock or
    playable too. That is generous, so more cards may be stuck than are found.
    """
    going_on = line.finder.chains(line.tableau, line.chain[-1], line.view.options.rules) if line.chain else ()
    in_reach = {card for chain in going_on for card in chain}
    stuck, ranks = set(line.left) - in_reach, {*line.unseen, *map(rank, in_reach)}
    under = {card: line.finder.under(line.tableau, card) for card in stuck}
    while True:
        uncovered = stuck.difference(*(under[card] for card in stuck))
        playable = {card for card in uncovered if ranks.intersection(line.bases(rank(card)))}
        if not playable:
            return stuck
        stuck -= playable
        ranks.update(map(rank, playable))
