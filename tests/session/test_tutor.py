"""What the tutor stops, and what it lets through."""

import pytest

from golfcards import IllegalMove
from golfcards.core.coaching import Assessment, Grade
from golfcards.session import tutor
from golfcards.session.session import Session
from golfcards.session.thinker import Thinker
from tests.session.coached import seated


class Table:
    """A tutor whose coach gives every decision one grade, when answer() is called."""

    def __init__(self, monkeypatch, grade):
        self.game, self.thinker = seated("solitaire"), Thinker(use_process=False)
        self.session, self.assessment = Session(self.game), Assessment(1, grade)
        self.asked, self.stops = [], []
        self.tutor = tutor.Tutor(self.session, self.thinker, lambda: self.stops.append(self.tutor.objection))
        self.draw = (self.game.spec.parse_move("draw"),)
        monkeypatch.setattr(tutor, "assess", lambda *question: self.asked.append(question) or self.assessment)

    def answer(self):
        self.thinker.poll()


@pytest.fixture
def sound(monkeypatch):
    return Table(monkeypatch, Grade.SOUND)


@pytest.fixture
def stopped(monkeypatch):
    table = Table(monkeypatch, Grade.BLUNDER)
    table.tutor.play(table.draw)
    table.answer()
    return table


@pytest.mark.parametrize("grade", [Grade.FIND, Grade.SOUND, Grade.SLIP, Grade.MISTAKE])
def test_anything_short_of_a_blunder_is_played(monkeypatch, grade):
    table = Table(monkeypatch, grade)
    table.tutor.play(table.draw)
    assert table.game.moves == [] and table.game.details.assisted
    table.answer()
    assert (table.game.moves, table.stops, table.tutor.objection) == (["draw"], [], None)


def test_a_blunder_is_held_back_on_what_the_player_can_see(stopped):
    assert stopped.asked == [(stopped.game.view(0), stopped.draw)]
    assert (stopped.game.moves, stopped.stops) == ([], [(stopped.draw, stopped.assessment)])


def test_an_objection_ends_when_it_is_withdrawn(stopped):
    stopped.tutor.withdraw()
    assert stopped.tutor.objection is None


def test_an_objection_ends_with_its_position(stopped):
    stopped.session.play(*stopped.draw)
    assert stopped.tutor.objection is None


def test_an_objection_ends_with_the_next_try(stopped):
    stopped.tutor.play(stopped.draw)
    assert stopped.tutor.objection is None and stopped.thinker.busy


def test_a_second_move_does_not_replace_one_that_is_being_judged(sound):
    other = next(move for move in sound.game.view(0).moves() if (move,) != sound.draw)
    sound.tutor.play(sound.draw)
    sound.tutor.play((other,))
    sound.answer()
    assert sound.game.moves == ["draw"] and sound.thinker.idle


def test_a_move_does_not_wait_for_a_hint(sound):
    sound.thinker.ask(list, pytest.fail)
    sound.tutor.play(sound.draw)
    sound.answer()
    assert sound.game.moves == ["draw"]


def test_an_answer_for_an_earlier_position_plays_nothing(sound):
    sound.tutor.play(sound.draw)
    sound.session.play(*sound.draw)
    sound.answer()
    assert sound.game.moves == ["draw"]


def test_an_illegal_move_is_refused_at_once_and_is_no_help(sound):
    buried = sound.game.spec.parse_move(f"play {sound.game.view(0).columns[0][0]}")
    with pytest.raises(IllegalMove):
        sound.tutor.play((buried,))
    assert sound.thinker.idle and not sound.game.details.assisted
