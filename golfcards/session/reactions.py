"""Chooses the bots' expressions and the members' lines, from what everybody at the table can see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from golfcards.core.club import Mood, characters, member_at
from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.core.given import net, net_winners
from golfcards.core.happenings import Happening, Topic
from golfcards.core.hole import View
from golfcards.core.messages import Text
from golfcards.core.standing import is_to_win
from golfcards.session import result_lines
from golfcards.session.opponent import opponent_scores
from golfcards.session.session import hole_at
from golfcards.session.tour import challenge_of

_QUIET_MOVES = 12  # between two lines, for each seat
_UPSET = 3  # levels below another bot, at which a hole's winner is sure of a line


class Line(NamedTuple):
    seat: int  # in company()
    words: Text


class Reaction(NamedTuple):
    moods: dict[int, Mood]  # by seat in company()
    line: Line | None = None


def company(game: Game) -> tuple[Seat, ...]:
    """Everybody at the table: the seats, and then the opponent in a game for one."""
    details = game.details
    return (*details.seats, details.opponent) if details.opponent else details.seats


def _onlookers_view(game: Game, index: int, cursor: int) -> View:
    view = hole_at(game, index, cursor).view(0, index, game.positions[cursor].totals[index])
    return game.spec.conceal(view) if game.spec.conceal else view


def _outcome(winners: Sequence[int], seats: int, won: Topic, lost: Topic) -> Iterator[Happening]:
    if len(winners) == 1:
        yield Happening(won, winners[0])
    yield from (Happening(lost, seat) for seat in range(seats) if seat not in winners)


def _result(game: Game, index: int) -> Iterator[Happening]:
    """Who won and lost this finished hole, or the match if it was the last."""
    theirs, seats = opponent_scores(game), len(company(game))
    challenge = challenge_of(game)  # It is no match, and its best score may not matter.
    if challenge and not is_to_win(challenge.goal):
        return iter(())
    if not challenge and game.seat_to_move is None and index == game.position.index:
        winners = game.spec.winners([*game.scores(), sum(theirs)]) if theirs else net_winners(game)
        return _outcome(winners, seats, result_lines.MATCH_WON, result_lines.MATCH_LOST)
    scores = net(game.hole_scores()[index], game.details.seats, 1, game.spec.lowest_wins)
    winners = game.spec.winners([*scores, *theirs[index : index + 1]])
    levels = {at: seat.level_number for at, seat in enumerate(company(game)) if not seat.is_person}
    is_upset = winners[0] in levels and max(levels.values()) - levels[winners[0]] >= _UPSET
    won = result_lines.HOLE_WON._replace(chance=1) if is_upset else result_lines.HOLE_WON
    return _outcome(winners, seats, won, result_lines.HOLE_LOST)


def happenings_at(game: Game, cursor: int) -> list[Happening]:
    """What the match's move number `cursor` brought about, the most striking first."""
    index, found = game.positions[cursor - 1].index, list[Happening]()
    after = _onlookers_view(game, index, cursor)
    if after.seat_to_move is None:
        found += _result(game, index)
    if game.spec.has_happenings:
        found += game.spec.happenings.happenings(_onlookers_view(game, index, cursor - 1), after)
    return found


def _line(game: Game, cursor: int, felt: Sequence[tuple[Topic, int]]) -> tuple[Topic, int] | None:
    """Chooses which of these feelings, if any, a member puts into words."""
    details, seats = game.details, company(game)
    cast, said = characters(seats), {key for _, key in details.said}
    is_time = all(cursor - at >= _QUIET_MOVES * len(seats) for at, _ in details.said)
    dice = Random(f"{details.bot_seed} {cursor}")  # Never the deal's number, which stands for hidden cards.
    for topic in dict.fromkeys(topic for topic, _ in felt):
        speakers = [
            seat
            for each, seat in felt
            if each is topic
            and cast[seat] == member_at(seats[seat].level_number).name
            and _key(topic, seats[seat]) not in said
        ]
        # A topic that is sure of a line is too rare to wait for its turn.
        if speakers and (topic.chance == 1 or (is_time and dice.random() < topic.chance)):
            return topic, dice.choice(speakers)
    return None


def _key(topic: Topic, speaker: Seat) -> str:
    return f"{topic.key} {speaker.level_number}"


def last_word(game: Game) -> Text | None:
    """What the opponent in a game for one said of the finished match, with their name, if they spoke."""
    opponent, said = game.details.opponent, {key for _, key in game.details.said}
    if opponent and game.seat_to_move is None:
        for topic, seat in _result(game, game.position.index):
            if seat and _key(topic, opponent) in said:
                line = topic.lines[opponent.level_number - 1]
                return Text("{name} says: {line}", name=opponent.name, line=line)
    return None


def react(game: Game, cursor: int, quiet: bool = False) -> Reaction:
    """How the bots take the move number `cursor`. A line is noted in the match, and is never said again."""
    seats = company(game)
    bots = [at for at, seat in enumerate(seats) if not seat.is_person]
    felt = [
        (topic, bot)
        for topic, seat in (happenings_at(game, cursor) if bots else ())
        for bot in bots
        if (bot != seat) == topic.for_onlookers
    ]
    moods = {bot: topic.mood for topic, bot in reversed(felt)}
    if quiet or not felt or not (chosen := _line(game, cursor, felt)):
        return Reaction(moods)
    topic, seat = chosen
    game.details = replace(game.details, said=(*game.details.said, (cursor, _key(topic, seats[seat]))))
    return Reaction(moods | {seat: topic.mood}, Line(seat, topic.lines[seats[seat].level_number - 1]))
