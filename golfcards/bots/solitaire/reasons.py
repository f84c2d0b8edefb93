"""One true line on what a Solitaire move achieves."""

from golfcards.bots.solitaire.chains import after, longest
from golfcards.rules.solitaire import View


def explain(view: View, move: str) -> str:
    if move == "draw":
        return "Nothing fits: draw" if view.legal_moves() == ["draw"] else "Keeps your cards for later"
    card = move.removeprefix("play ")
    length = 1 + len(longest(after(view.columns, (card,)), card, view.options.rules))
    return f"Starts a chain of {length} cards" if length > 1 else "Saves a stroke"
