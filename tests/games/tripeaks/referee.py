"""A second referee of TriPeaks for points, written from the rules page. It uses nothing of the game's."""

RANKS = "A23456789TJQK"
COVERS = {1: (4, 5), 2: (6, 7), 3: (8, 9), 4: (10, 11), 5: (11, 12), 6: (13, 14), 7: (14, 15)}
COVERS |= {8: (16, 17), 9: (17, 18)} | {n: (n + 9, n + 10) for n in range(10, 19)}


class Referee:
    def __init__(self, deck, wrap):
        self.table = dict(enumerate(deck[:28], 1))
        self.waste, self.stock = deck[28], list(deck[29:])
        self.gaps = (1, 12) if wrap else (1,)
        self.run = self.points = 0

    def legal(self):
        """The moves that may be made. There are none once the hole is over."""
        if not self.table:
            return set()
        plays = {
            f"play {card}"
            for place, card in self.table.items()
            if not any(cover in self.table for cover in COVERS.get(place, ()))
            and abs(RANKS.index(card[0]) - RANKS.index(self.waste[0])) in self.gaps
        }
        return plays | {"draw"} if self.stock else plays

    def make(self, move):
        """Makes a legal move. Returns what it earns: for the chain, a peak, the clear and a draw."""
        if move == "draw":
            self.waste, self.run = self.stock.pop(0), 0
            earned = 0, 0, 0, -5
        else:
            place = next(place for place, card in self.table.items() if move == f"play {card}")
            self.waste, self.run = self.table.pop(place), self.run + 1
            earned = self.run, 15 if place <= 3 else 0, 0 if self.table else 15, 0
        self.points += sum(earned)
        return earned
