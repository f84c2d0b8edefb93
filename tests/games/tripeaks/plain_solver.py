"""A depth-first search that shares no code with the solver: its second opinion, and its baseline."""

from functools import cache

# For each place, from 0: the left one of the two neighbours that cover it.
_LEFT_COVER = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))
_COVERS = [0b11 << left for left in _LEFT_COVER] + [0] * 10


def plain_par(hole):
    number, bonus = "A23456789TJQK".index, hole.options.bonus
    ranks = {place: number(card[0]) for place, card in enumerate(hole.peaks) if card}
    stock = [number(card[0]) for card in hole.stock]
    gaps = (1, 12) if hole.options.rules == "wrap" else (1,)
    fewest_draws = {}
    best = 99

    @cache
    def free(left):
        return [place for place in ranks if left >> place & 1 and not left & _COVERS[place]]

    def visit(left, waste, drawn):
        nonlocal best
        if (best <= 0 and bonus != "stock") or fewest_draws.get((left, waste), 99) <= drawn:
            return
        fewest_draws[left, waste] = drawn
        if not left:
            best = min(best, {"none": 0, "two": -2, "stock": drawn - len(stock)}[bonus])
            return
        best = min(best, left.bit_count())
        for turn, top in enumerate([waste, *stock[drawn:]], drawn):
            for place in free(left):
                if abs(ranks[place] - top) in gaps:
                    visit(left ^ 1 << place, ranks[place], turn)

    visit(sum(1 << place for place in ranks), number(hole.waste[0]), 0)
    return best
