"""Six-card Golf in a replay."""

from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Move, Open, Swap, Take

ALL_CARDS_UP = "Dimmed cards were face down."


def in_words(move: Move, by_another: bool) -> str:
    match move:
        case Open(column):
            return f"turned up column {column + 1}"
        case Flip(slot):
            return f"turned up card {slot + 1}"
        case Draw():
            return "drew from the stock"
        case Take():
            return "took the top discard"
        case Swap(slot):
            return f"swapped it for card {slot + 1}"
        case Knock():
            return "knocked"
        case Discard():
            return "discarded it"


STYLES = (
    "Settles for an 8, and sometimes forgets to look at the discard.",
    "Sees pairs and likes low cards, but never looks at your grid.",
    "Works out the best swap in one turn of three.",
    "Works out the best swap in two turns of three.",
    "Makes the swap that saves most, and would rather go out ahead.",
    "Makes sound swaps, and counts the cards in one turn of three.",
    "Makes sound swaps, and counts the cards in two turns of three.",
    "Counts every card, and minds what a discard gives you.",
)
