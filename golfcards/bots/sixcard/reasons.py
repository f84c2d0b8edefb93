"""One true line on what a Six-card move achieves."""

from golfcards.rules.sixcard import View


def explain(view: View, move: str) -> str:
    return {
        "draw": "Try the stock",
        "take": "The discard fits your grid",
        "swap": "Keeps the new card",
        "discard": "Leaves your grid as it is",
    }.get(move.split()[0], "Shows you more of your grid")
