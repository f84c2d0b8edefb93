from golfcards.core.ladder import Mix, ladder
from golfcards.core.messages import Fact, Text


class TheyMatch(Fact):
    def words(self):
        return Text("These two match.")


def _any_pair(view, rng):
    return rng.choice(view.moves())


def _first_pair(view, _rng):
    return view.moves()[0]


POLICIES = ladder(*(Mix(_any_pair, _first_pair, share / 7, lambda view: view.row) for share in range(8)))


def explain(_view, _move):
    return TheyMatch()
