"""How long each daily's field takes, and the medals that a player of each level would win.

python -m tools.benchmarks.field DAYS [GAME…]
"""

import sys
import time
from datetime import date, timedelta
from statistics import fmean

from golfcards.core.placing import placing
from golfcards.games import GAMES
from golfcards.session.daily import daily_round
from golfcards.session.field import FieldPlay, lacks_field

_FIRST_DAY = date(2027, 1, 1)


def measure(name: str, days: int) -> None:
    fields, jobs = [], []
    for day in range(days):
        play = FieldPlay(daily_round(_FIRST_DAY + timedelta(day), name))
        while lacks_field(play.game):
            start = time.process_time()
            play.take(play.next_job()())
            jobs.append(time.process_time() - start)
        fields.append(play.game.details.field)
    print(f"{name}: {sum(jobs) / days:.1f} s a field, {max(jobs):.2f} s the longest job, totals {fields}")
    lowest_wins = GAMES[name].lowest_wins
    for level in range(1, 9):
        # The player ties with the member of their own level.
        won = [placing(field[level - 1], field, lowest_wins, True).medal is not None for field in fields]
        print(f"  level {level} wins a medal on {fmean(won):.0%} of days")


if __name__ == "__main__":
    for each in sys.argv[2:] or GAMES:
        measure(each, int(sys.argv[1]))
