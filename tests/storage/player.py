"""A process for the kill test: two players take turns, and it reports each move once it is stored."""

import itertools
import sys
from pathlib import Path

import golfcards
from golfcards.core.details import FIRST_PLAYER
from golfcards.progress.referee import Referee
from golfcards.session.session import Session
from golfcards.session.setup import Setup
from golfcards.storage.players import Player, Roster
from golfcards.storage.store import Store

PLAYERS = (Player(FIRST_PLAYER, "Ann", 1), Player("b0", "Bo", 2))
GAME = "tripeaks"  # The samples of format 1 have none of it.


def main(folder):
    bot = golfcards.bot(GAME, "easy")
    print("opening", flush=True)
    store = Store(folder)
    referee = Referee(store)
    for turn in itertools.count():
        if turn % 3 == 0:
            assert referee.change_roster(Roster(PLAYERS, PLAYERS[store.player_id == FIRST_PLAYER].id))
        game = store.saves.matches.get(GAME)
        if game is None or game.seat_to_move is None:
            game = Setup.default(GAME).with_option("holes", 1).start()
            referee.save(game)
        else:
            Session(game, lambda game=game: referee.save(game)).play(bot.decide(game.view(0)))
        print(store.player_id, game.details.id, game.cursor, int(game.seat_to_move is None), flush=True)
        store.settings_file.change(volume=turn // 10 % 10 * 10)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
