"""One true line on what a Solitaire move achieves."""

from golfcards.core.cards import Card, a_rank, label, rank
from golfcards.games.chain.rules import Move, Play
from golfcards.games.solitaire.bots.chains import after, longest, only_neighbours
from golfcards.games.solitaire.rules import View


def explain(view: View, move: Move) -> str:
    return _playing(view, move.card) if isinstance(move, Play) else _drawing(view)


def _drawing(view: View) -> str:
    cards = view.playable
    if not cards:
        return f"Nothing fits on {label(view.waste)}: draw"
    needs = only_neighbours(view.options.rules)
    for card in cards:
        for column in view.columns:
            for other in column:
                if needs.get(rank(other)) == rank(card):
                    return f"Draw, and keep {label(card)}: {label(other)} fits only on {a_rank(rank(card))}"
    return f"Draw, and keep {label(cards[0])} for a later chain"


def _playing(view: View, card: Card) -> str:
    rules = view.options.rules
    length = 1 + len(longest(after(view.columns, (card,)), card, rules))
    if length == view.cards_left:
        return "Clears the table" if length == 1 else f"Starts a chain of {length} that clears the table"
    column = next(column for column in view.columns if card in column)
    effect = f"uncovers {label(column[-2])}" if len(column) > 1 else "empties its column"
    if length > 1:
        return f"Starts a chain of up to {length} cards, and {effect}"
    if needed := only_neighbours(rules).get(rank(card)):
        return f"Gets rid of {a_rank(rank(card))}, which fits only on {a_rank(needed)}"
    return f"Saves a stroke, and {effect}"
