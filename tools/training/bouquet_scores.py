"""Writes the table in which the Bouquet bots look up the score of any five cards.

python -m tools.training.bouquet_scores
"""

import zlib
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from pathlib import Path

from golfcards.games.bouquet.bots import scores
from golfcards.games.bouquet.bots.bits import NAMES
from golfcards.games.bouquet.rules.scoring import score


@cache
def score_of_kinds(kinds: Sequence[int]) -> int:
    """The score of a bouquet with cards of these kinds. A kind is a rank and a colour, given as a number.

    The pack has only two cards of each kind, so a kind that is listed a third time adds nothing.
    """
    real = [kind for kind in kinds if kind != scores.NO_CARD]
    return score({NAMES[2 * kind + (kind in real[:place])] for place, kind in enumerate(real)})


def main() -> None:
    rows = [b""] * comb(scores.ROW + 3, 4)
    for four in combinations_with_replacement(range(scores.ROW), 4):
        rows[scores.row_number(four)] = bytes(
            score_of_kinds(tuple(sorted((*four, fifth)))) for fifth in range(scores.ROW)
        )
    Path(scores.__file__).with_name(scores.TABLE_FILE).write_bytes(zlib.compress(b"".join(rows), 9))


if __name__ == "__main__":
    main()
