"""The part of the new-match dialog that chooses who plays: each seat, or a one-player game's rival bot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from golfcards.app.screens.dialogs.dialog import MARGIN, ROW, Dialog
from golfcards.app.widgets.controls import Entry, Stepper
from golfcards.core.club import MEMBERS, club_seat, has_club_name, member_at
from golfcards.core.details import MAX_NAME, Seat, face_picture, guest_seat
from golfcards.core.messages import Text, TextFor, Words, shown
from golfcards.core.options import Choice, Option, Value
from golfcards.core.spec import GameSpec
from golfcards.session.setup import Setup, persons_name
from golfcards.storage.players import Roster
from golfcards.table.paint import theme

_PITCH, _COLUMN = ROW + 4, 354  # units


def with_todays_players(setup: Setup, roster: Roster) -> Setup:
    """The saved set-up of a match, brought up to date with the current list of players.

    Each seat gets its player's present name and face, and a guest replaces a player who was removed.
    """
    removed = {each.id for each in roster.players if each.removed}
    seats = [guest_seat(at) if seat.player in removed else seat for at, seat in enumerate(setup.seats)]
    return replace(setup, seats=roster.seated(seats))


class Seating:
    """Lays out the rows of the new-match dialog that choose who plays.

    Whenever the player changes one, it calls `change` with the new set-up.
    """

    def __init__(
        self,
        dialog: Dialog,
        spec: GameSpec,
        roster: Roster,
        change: Callable[[Setup], None],
        on_enter: Callable[[], None],
    ) -> None:
        self._dialog, self._spec, self._roster = dialog, spec, roster
        self._change, self._on_enter = change, on_enter
        self._described: int | None = None  # the seat whose level was last changed
        self._typed: dict[int, str] = {}  # by seat

    def lay_opponent(self, setup: Setup, y: float) -> None:
        """Lays out the row that chooses a rival bot to play the same deals, in a one-player game."""
        alone = Text("Play alone. An opponent plays the same deals, as blind as you.")
        choices = (
            Choice(0, TextFor("opponent", "None"), alone),
            *(Choice(each.level, each.title, self._style(each.level)) for each in MEMBERS),
        )

        def choose(level: Value) -> None:
            self._change(replace(setup, opponent=str(level) if level else None))

        dialog, level = self._dialog, int(setup.opponent or 0)
        dialog.option_row(y, Option("opponent", Text("Opponent"), 0, choices), level, choose)
        if level:
            face = dialog.stage.painter.icon(member_at(level).face, dialog.px(38))
            dialog.canvas.put(face, midright=dialog.point(MARGIN + 138, y + 15))

    def lay_seats(self, setup: Setup, y: float) -> None:
        """Lays out the seats in two columns, and a line on how one of the bots plays."""
        dialog, seats = self._dialog, setup.seats[: setup.options.seats]
        for number in range(len(seats)):
            self._lay_seat(setup, number, MARGIN + number % 2 * _COLUMN, y + number // 2 * _PITCH)
        if bots := [number for number, seat in enumerate(seats) if not seat.is_person]:
            level = seats[next((each for each in bots if each == self._described), bots[0])].level_number
            words = Text("{member}: {style}", member=member_at(level).title, style=self._style(level))
            place = dialog.point(MARGIN, y + (len(seats) + 1) // 2 * _PITCH + 6)
            room = dialog.px(dialog.size[0] - 2 * MARGIN)
            dialog.canvas.caption(words, theme.SMALL + 1, theme.GREEN, False, room, midleft=place)

    def _style(self, level: int) -> Text:
        return self._spec.words.STYLES[level - 1]

    def _lay_seat(self, setup: Setup, number: int, x: float, y: float) -> None:
        dialog, canvas, seat = self._dialog, self._dialog.canvas, setup.seats[number]
        canvas.text(str(number + 1), colour=theme.PENCIL, midleft=dialog.point(x, y + 15))
        if seat.face:  # A player's name is theirs to change, under Players.
            canvas.text(seat.name, bold=True, width=dialog.px(156), midleft=dialog.point(x + 22, y + 15))
        else:
            text, rename = self._field_text(number, seat), partial(self._rename, setup, number)
            rect, name = dialog.at(x + 16, y, 166, 30), Text("Name in seat {seat}", seat=number + 1)
            dialog.controls.append(
                Entry(("name", number), text, rect, rename, self._on_enter, MAX_NAME, name=name)
            )
        if seat.face or not seat.is_person:
            picture = face_picture(seat.face) if seat.face else member_at(seat.level_number).face
            canvas.put(
                dialog.stage.painter.icon(picture, dialog.px(36)), center=dialog.point(x + 204, y + 15)
            )
        rect, step = dialog.at(x + 226, y, 112, 30), partial(self._step_kind, setup, number)
        name = Text("Who sits in seat {seat}", seat=number + 1)
        dialog.controls.append(Stepper(("kind", number), self._kind(seat), rect, step, name=name))

    def _field_text(self, number: int, seat: Seat) -> str:
        """The text to show in a seat's name field.

        The default names, such as "You" and "Player 2", are stored in English and translated here.
        """
        if seat.name == self._typed.get(number):
            return seat.name
        if seat.is_unnamed:
            return shown(Text("You"))
        if seat.name == guest_seat(number).name:
            return shown(Text("Player {number}", number=number + 1))
        return seat.name

    def _kind(self, seat: Seat) -> Words:
        if not seat.is_person:
            return Text("Level {level}", level=seat.level_number)
        if seat.face:
            return Text("Player")
        return Text("Guest") if self._roster.is_in_use else Text("Person")

    def _put(self, setup: Setup, number: int, seat: Seat) -> None:
        self._change(replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :])))

    def _rename(self, setup: Setup, number: int, name: str) -> None:
        self._typed[number] = name
        self._put(setup, number, replace(setup.seats[number], name=name))

    def _candidates(self, setup: Setup, number: int) -> list[Seat]:
        """Everybody who can take this seat: a guest, each player who has no other seat, and each bot."""
        others = [each for at, each in enumerate(setup.seats[: setup.options.seats]) if at != number]
        people = [Seat(persons_name(number))]
        if self._roster.is_in_use:
            taken = {each.player for each in others}
            free = (each.seat for each in self._roster.present if each.id not in taken)
            people = [guest_seat(number), *free]
        return [*people, *(club_seat(member.level, [each.name for each in others]) for member in MEMBERS)]

    def _step_kind(self, setup: Setup, number: int, by: int) -> None:
        """Gives a seat to the next person or bot on offer, or to the previous one if `by` is -1.

        A name that was typed for the seat is kept, unless a registered player takes the seat.
        """
        seat, candidates = setup.seats[number], self._candidates(setup, number)
        kinds, kind = (
            [(each.level_number, each.player) for each in candidates],
            (seat.level_number, seat.player),
        )
        chosen = candidates[((kinds.index(kind) if kind in kinds else 0) + by) % len(candidates)]
        is_usual = (
            seat.name in (persons_name(number), guest_seat(number).name) or has_club_name(seat) or seat.face
        )
        self._described = number
        self._put(setup, number, chosen if is_usual or chosen.face else replace(chosen, name=seat.name))
