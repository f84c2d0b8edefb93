"""A new match: who plays, which deal, and the house rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, ROW, TOP, Dialog
from golfcards.app.screens.dialogs.rule_sets import RuleSetsDialog
from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.names import checked_name
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button, Entry, Stepper
from golfcards.core.club import MEMBERS, club_seat, has_club_name, member_at
from golfcards.core.deals import parse_deal
from golfcards.core.details import MAX_NAME, Seat, face_picture, guest_seat
from golfcards.core.options import Choice, Option, Options, Value
from golfcards.games import GAMES
from golfcards.session.grades import GRADES
from golfcards.session.setup import Setup, persons_name
from golfcards.storage.players import Roster
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _ROWS_OF_A_TAB = 740, 8.7
_FOOTNOTE = 64  # units, for the longest summary of the rules
_DEALS = (
    Choice("random", "Random", "Any deal. Its number shows above the table."),
    Choice("number", "By number", ""),
    Choice("clearable", "Clearable only", "Only deals that perfect play can clear."),
    Choice("easy", "Easy", "Deals that go well without knowing the hidden cards."),
    Choice("medium", "Medium", "Deals that are neither kind nor cruel."),
    Choice("hard", "Hard", "Deals that go badly without knowing the hidden cards."),
)
_SEAT_ROW = ROW + 4


class SetupDialog(Dialog):
    def __init__(
        self, stage: Stage, go: Routes, game: str, roster: Roster, handicap: float | None = None
    ) -> None:
        super().__init__(stage)
        self.go, self._spec = go, GAMES[game]
        self._roster, self.setup = roster, stage.settings.setup(game)
        self.setup = replace(self.setup, seats=self._as_today(self.setup.seats))
        self.tab, self._handicap = 0, handicap
        self._deal: Value = self.setup.grade or ("clearable" if self.setup.clearable else "random")
        self._described: int | None = None  # the seat whose level was last changed
        self._number = ""
        self._fault = ""

    def _as_today(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """A player who has been removed leaves their seat to a guest."""
        removed = {each.id for each in self._roster.players if each.removed}
        return self._roster.seated(
            [guest_seat(at) if seat.player in removed else seat for at, seat in enumerate(seats)]
        )

    def arrange(self) -> None:
        setup, pages = self.setup, self._spec.option_pages
        elsewhere = [name for _, names in pages for name in names]
        first_page = [each.name for each in setup.options.describe() if each.name not in elsewhere]
        seat_rows = (setup.options.seats + 1) // 2 if setup.options.seats > 1 else 0
        rows = _ROWS_OF_A_TAB if pages else len(first_page) + 2 + (seat_rows + 0.25 if seat_rows else 0)
        footnote = _FOOTNOTE if pages else _FOOTNOTE / 2
        self.sheet(
            _WIDTH,
            TOP + rows * (ROW + 4) + footnote + FOOT,
            f"New {self._spec.title_for(setup.options)} match",
        )
        if pages:
            self.tabs(["Players", *(title for title, _ in pages)], self.tab, partial(self.set, "tab"))
        y = float(TOP)
        if self._spec.named_sets:
            self._lay_named_sets(y)
            y += ROW + 10
        for name in pages[self.tab - 1][1] if self.tab else first_page:
            self.option_row(
                y, setup.options.option(name), getattr(setup.options, name), partial(self._change, name)
            )
            y += ROW + 4
        if self.tab == 0:
            self._lay_deal(y)
            if seat_rows:
                self._lay_seats(y + 1.25 * _SEAT_ROW)
            else:
                self._lay_opponent(y + _SEAT_ROW)
        words, colour = (
            (self._fault, theme.RED)
            if self._fault
            else (f"In force: {setup.options.summary()}", theme.PENCIL)
        )
        if self._handicap is not None and self._spec.scale and not (self._fault or self.tab):
            words = f"{remarks.plays_like(self._handicap, self._spec.scale)} {words}"
        place = self.point(MARGIN, self.size[1] - FOOT + 4)
        self.canvas.paragraph(words, self.px(_WIDTH - 2 * MARGIN), theme.SMALL, colour, bottomleft=place)
        restore = Action("standard rules", "Restore standard rules", self._restore)
        self.foot(
            [Action("cancel", "Cancel", self.close), Action("start", "Start", self._start, primary=True)],
            [restore],
        )

    def _lay_named_sets(self, y: float) -> None:
        names = list(self._spec.named_sets)
        width = (_WIDTH - 2 * MARGIN + 6) / (len(names) + 1)
        for at, name in enumerate(names):
            setup, rect = self.setup.with_named_set(name), self.at(MARGIN + at * width, y, width - 6, 34)
            style = "chosen" if setup == self.setup else "paper"
            self.controls.append(
                Button(
                    ("set", at),
                    self._spec.named_sets[name].title,
                    rect,
                    partial(self.set, "setup", setup),
                    style,
                )
            )
        is_own = self.setup.house_rules in self.stage.settings.rule_sets.get(self.setup.game, {}).values()
        rect = self.at(MARGIN + len(names) * width, y, width - 6, 34)
        self.controls.append(
            Button("own sets", "Your own…", rect, self._open_own_sets, "chosen" if is_own else "paper")
        )

    def _open_own_sets(self) -> None:
        self.stage.open(RuleSetsDialog(self.stage, self.setup, self._use))

    def _use(self, options: Options) -> None:
        self.set("setup", replace(self.setup, options=options))

    def _lay_deal(self, y: float) -> None:
        choices = tuple(each for each in _DEALS if each.value in ("random", "number") or self._spec.has_par)
        self.option_row(
            y, Option("deal", "Which deal", "random", choices), self._deal, partial(self.set, "_deal")
        )
        if self._deal == "number":
            rect = self.at(336, y, 230, 30)
            self.controls.append(
                Entry("number", self._number, rect, partial(self.set, "_number"), self._start, 60)
            )
            self.canvas.text("Type or paste it.", theme.SMALL, theme.PENCIL, midleft=self.point(576, y + 15))

    def _style(self, step: int) -> str:
        return self._spec.words.STYLES[step - 1]

    def _lay_opponent(self, y: float) -> None:
        choices = (
            Choice(0, "None", "Play alone. An opponent plays the same deals, as blind as you."),
            *(Choice(each.level, each.title, self._style(each.level)) for each in MEMBERS),
        )
        step = int(self.setup.opponent or 0)
        self.option_row(y, Option("opponent", "Opponent", 0, choices), step, self._choose_opponent)
        if step:
            face = self.stage.painter.icon(member_at(step).face, self.px(38))
            self.canvas.put(face, midright=self.point(MARGIN + 138, y + 15))

    def _choose_opponent(self, step: Value) -> None:
        self.set("setup", replace(self.setup, opponent=str(step) if step else None))

    def _lay_seats(self, y: float) -> None:
        """One line below them says how a bot plays: the one last changed, or else the first."""
        seats = self.setup.seats[: self.setup.options.seats]
        for number in range(len(seats)):
            self._lay_seat(number, MARGIN + number % 2 * 354, y + number // 2 * _SEAT_ROW)
        bots = [number for number, seat in enumerate(seats) if not seat.is_person]
        if bots:
            seat = seats[next((number for number in bots if number == self._described), bots[0])]
            words = f"{member_at(seat.level_number).title}: {self._style(seat.level_number)}"
            place = self.point(MARGIN, y + (len(seats) + 1) // 2 * _SEAT_ROW + 6)
            self.canvas.text(words, theme.SMALL + 1, theme.GREEN, midleft=place)

    def _lay_seat(self, number: int, x: float, y: float) -> None:
        seat = self.setup.seats[number]
        self.canvas.text(str(number + 1), colour=theme.PENCIL, midleft=self.point(x, y + 15))
        if seat.face:  # A player's name is theirs to change, under Players.
            self.canvas.text(seat.name, bold=True, width=self.px(156), midleft=self.point(x + 22, y + 15))
        else:
            rect, rename = self.at(x + 16, y, 166, 30), partial(self._rename, number)
            self.controls.append(Entry(("name", number), seat.name, rect, rename, self._start, MAX_NAME))
        if seat.face or not seat.is_person:
            picture = face_picture(seat.face) if seat.face else member_at(seat.level_number).face
            self.canvas.put(self.stage.painter.icon(picture, self.px(36)), center=self.point(x + 204, y + 15))
        kind = f"Level {seat.level_number}"
        if seat.is_person:
            kind = "Player" if seat.face else "Guest" if self._roster.is_in_use else "Person"
        self.controls.append(
            Stepper(("kind", number), kind, self.at(x + 226, y, 112, 30), partial(self._step_kind, number))
        )

    def _seat(self, number: int, seat: Seat) -> None:
        seats = self.setup.seats
        self.set("setup", replace(self.setup, seats=(*seats[:number], seat, *seats[number + 1 :])))

    def _rename(self, number: int, name: str) -> None:
        self._seat(number, replace(self.setup.seats[number], name=name))

    def _sitters(self, number: int) -> list[Seat]:
        """Who can take this seat: a person, each player who has no other seat, and the members."""
        seats = self.setup.seats[: self.setup.options.seats]
        others = [each for at, each in enumerate(seats) if at != number]
        people = [Seat(persons_name(number))]
        if self._roster.is_in_use:
            taken = {each.player for each in others}
            people = [
                guest_seat(number),
                *(each.seat for each in self._roster.present if each.id not in taken),
            ]
        return [*people, *(club_seat(member.level, [each.name for each in others]) for member in MEMBERS)]

    def _step_kind(self, number: int, by: int) -> None:
        seat, sitters = self.setup.seats[number], self._sitters(number)
        kinds = [(each.level_number, each.player) for each in sitters]
        now = (
            kinds.index((seat.level_number, seat.player)) if (seat.level_number, seat.player) in kinds else 0
        )
        usual = sitters[(now + by) % len(sitters)]
        # A name that the player has not chosen follows the kind of seat.
        is_usual = (
            seat.name in (persons_name(number), guest_seat(number).name) or has_club_name(seat) or seat.face
        )
        self._described = number
        self._seat(number, usual if is_usual or usual.face else replace(usual, name=seat.name))

    def _change(self, name: str, value: Value) -> None:
        setup = self.setup.with_option(name, value)
        self.set("setup", replace(setup, seats=self._as_today(setup.seats)))

    def _restore(self) -> None:
        self.set("setup", self.setup.with_rules({}))

    def _checked(self, number: int, seat: Seat) -> Seat:
        try:
            return replace(seat, name=checked_name(seat.name, self.stage.painter, f"Seat {number + 1}"))
        except ValueError:
            if number < self.setup.options.seats:
                raise
            return Setup.default(self.setup.game).seats[number]

    def set(self, name: str, value: object) -> None:
        self._fault = ""  # Any change may have mended it.
        super().set(name, value)

    def _start(self) -> None:
        try:
            if self._deal == "number" and not self._number.strip():
                raise ValueError("Type the deal number, such as 12345.")
            deal = parse_deal(self._number) if self._deal == "number" else None
            seats = tuple(self._checked(number, seat) for number, seat in enumerate(self.setup.seats))
        except ValueError as error:
            self.tab = 0
            self.set("_fault", str(error))
            return
        grade = next((name for name in GRADES if name == self._deal), None)
        setup = replace(self.setup, seats=seats, clearable=self._deal == "clearable", grade=grade)
        self.stage.change_settings(setups={**self.stage.settings.setups, setup.game: setup})
        self.go.matches.start(setup.start(deal), offer_lesson=True)

    def on_rules(self) -> None:
        self.stage.open(RulesDialog(self.stage, self._spec, self.setup.options))
