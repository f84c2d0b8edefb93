"""The hard level: plays each chain out against sampled orders of the stock."""

from random import Random

from golfcards.bots.solitaire.chains import after, chains
from golfcards.rules.cards import PACK, Cards, rank
from golfcards.rules.solitaire import View, followers

ROLLOUTS = 60


def _play_out(columns: list[list[int]], stock: list[int], follow: list[tuple[int, ...]]) -> int:
    def best(waste: int) -> tuple[float, tuple[int, ...]]:
        worth, line = 0.0, tuple[int, ...]()
        for index, column in enumerate(columns):
            if column and column[-1] in follow[waste]:
                card = column.pop()
                more, rest = best(card)
                column.append(card)
                more += 1 + 0.15 * len(column) + 0.6 * (card in (1, 13))
                if more > worth:
                    worth, line = more, (index, *rest)
        return worth, line

    for waste in stock:
        for index in best(waste)[1]:
            columns[index].pop()
    return sum(map(len, columns))


def expected_scores(view: View) -> dict[str, float]:
    """The score to expect after each legal move."""
    rng = Random(repr(view))
    follow = [(), *(followers(each, view.options.rules) for each in range(1, 14))]
    unseen = [rank(card) for card in PACK if card not in sum(view.columns, view.pile)]
    stocks = [rng.sample(unseen, len(unseen)) for _ in range(ROLLOUTS)]
    options: list[Cards] = sorted(chains(view.columns, view.waste, view.options.rules), key=len)[-5:]
    scores = dict.fromkeys(view.legal_moves(), 35.0)
    for chain in [*options, ()] if view.stock else options:
        left = after(view.columns, chain)
        total = sum(_play_out([list(map(rank, each)) for each in left], stock, follow) for stock in stocks)
        move = f"play {chain[0]}" if chain else "draw"
        scores[move] = min(scores[move], total / ROLLOUTS)
    return scores


def hard(view: View, rng: Random) -> str:
    moves = view.legal_moves()
    return moves[0] if len(moves) == 1 else min(moves, key=expected_scores(view).__getitem__)
