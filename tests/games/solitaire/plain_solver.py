"""A depth-first search that shares no code with the solver: its second opinion, and its baseline."""

from golfcards.games.solitaire.rules import Hole


def _fits(card: int, waste: int, rules: str) -> bool:
    if rules == "strict" and waste == 12:
        return False
    return abs(card - waste) == 1 or (rules == "wrap" and abs(card - waste) == 12)


def plain_par(hole: Hole) -> int:
    number, bonus = "A23456789TJQK".index, hole.options.bonus
    columns = [[number(card[0]) for card in column] for column in hole.columns]
    stock = [number(card[0]) for card in hole.stock]
    fits = [[_fits(card, waste, hole.options.rules) for card in range(13)] for waste in range(13)]
    fewest_draws: dict[tuple[tuple[int, ...], int], int] = {}
    best = 99

    def visit(heights: tuple[int, ...], waste: int, drawn: int) -> None:
        nonlocal best
        if (best <= 0 and bonus != "stock") or fewest_draws.get((heights, waste), 99) <= drawn:
            return
        fewest_draws[heights, waste] = drawn
        if not any(heights):
            best = min(best, {"none": 0, "two": -2, "stock": drawn - len(stock)}[bonus])
            return
        best = min(best, sum(heights))
        for turn, top in enumerate([waste, *stock[drawn:]], drawn):
            for index, height in enumerate(heights):
                if height and fits[top][card := columns[index][height - 1]]:
                    visit((*heights[:index], height - 1, *heights[index + 1 :]), card, turn)

    visit(tuple(map(len, columns)), number(hole.waste[0]), 0)
    return best
