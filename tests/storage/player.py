"""A process for the kill test: it plays match after match, and reports each move once it is stored."""

import itertools
import sys
from pathlib import Path

import golfcards
from golfcards.session.session import Session
from golfcards.session.setup import Setup
from golfcards.storage.store import Store


def main(folder):
    store, bot = Store(folder), golfcards.bot("solitaire", "easy")
    for turn in itertools.count():
        game = store.matches.get("solitaire")
        if game is None or game.seat_to_move is None:
            game = Setup.default("solitaire").with_option("holes", 1).start()
            store.save(game)
        else:
            Session(game, lambda game=game: store.save(game)).play(bot.decide(game.view(0)))
        print(game.details.id, game.cursor, int(game.seat_to_move is None), flush=True)
        store.change_settings(volume=turn // 10 % 10 * 10)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
