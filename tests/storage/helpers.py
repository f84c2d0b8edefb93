from contextlib import contextmanager

import golfcards
from golfcards.progress.referee import Referee
from golfcards.session.session import Session
from golfcards.storage.store import Store
from tools.driver import seated


@contextmanager
def opened(folder):
    """One run of the program."""
    store = Store(folder)
    try:
        Referee(store)
        yield store
    finally:
        store.instance.release()


def play(store, name="solitaire", moves=10**6, *seats, **options):
    """Starts a match in the store and makes moves, saving after each as the window does."""
    game = seated(golfcards.new_game(name, **{"deal": 2, **options}), *seats)
    referee = Referee(store)
    referee.save(game)
    session, bot = Session(game, lambda: referee.save(game)), golfcards.bot(name, "easy")
    while game.cursor < moves and not session.over:
        session.move_on()
        session.play(bot.decide(session.view(session.seat_to_move)))
    return session


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
