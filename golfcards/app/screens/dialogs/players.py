"""Who plays here: adding, renaming and removing players."""

from collections.abc import Callable, Sequence
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.app.screens.dialogs.message import dismiss, say
from golfcards.app.screens.names import checked_name
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button, Entry, Stepper
from golfcards.core.details import FACES, MAX_NAME, UNNAMED, face_picture
from golfcards.storage.players import MOST_PLAYERS, Player, Roster
from golfcards.storage.store import Store
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _ROW, _LISTED = 600, 50, 8
_NAMING_ROW = 92


def players_dialog(stage: Stage, go: Routes, store: Store) -> Dialog:
    """Somebody who has played alone so far has no list to see, and goes straight to adding a player."""
    return PlayersDialog(stage, go, store) if store.roster.is_in_use else _adding(stage, go, store)


def _adding(stage: Stage, go: Routes, store: Store) -> "NamingDialog":
    roster, newcomer = store.roster, store.roster.newcomer()
    rows = [("The new player", newcomer)]
    if roster.current.name == UNNAMED:
        rows.insert(0, ("You, who keep everything played so far", roster.current._replace(name="")))

    def seat_newcomer(changed: Roster) -> None:
        if go.change_roster(changed._replace(current_id=newcomer.id)):
            go.home()

    return NamingDialog(stage, "Add a player", roster, rows, seat_newcomer)


class NamingDialog(Dialog):
    def __init__(
        self,
        stage: Stage,
        title: str,
        roster: Roster,
        rows: Sequence[tuple[str, Player]],
        on_done: Callable[[Roster], object],
    ) -> None:
        """Each row is a caption, and the player whose name and face it sets."""
        super().__init__(stage)
        self._title, self._roster, self._on_done = title, roster, on_done
        self._captions, self._players = [each[0] for each in rows], [each[1] for each in rows]
        self._fault, self.focus = "", ("name", 0)

    def arrange(self) -> None:
        bottom = TOP + len(self._players) * _NAMING_ROW
        self.sheet(_WIDTH, bottom + 24 + FOOT, self._title)
        for row, player in enumerate(self._players):
            y = TOP + row * _NAMING_ROW
            self.canvas.put(
                self.stage.painter.icon(face_picture(player.face), self.px(76)), topleft=self.point(MARGIN, y)
            )
            self.canvas.text(self._captions[row], bold=True, midleft=self.point(MARGIN + 92, y + 16))
            rect, rename = self.at(MARGIN + 92, y + 34, 300, 32), partial(self._rename, row)
            self.controls.append(Entry(("name", row), player.name, rect, rename, self._finish, MAX_NAME))
        for row in range(len(self._players)):  # After the names, so that Tab goes from one name to the next.
            rect = self.at(MARGIN + 402, TOP + row * _NAMING_ROW + 34, 150, 32)
            self.controls.append(Stepper(("face", row), "Other face", rect, partial(self._next_face, row)))
        room = self.px(_WIDTH - 2 * MARGIN)
        self.canvas.text(
            self._fault, theme.SMALL + 1, theme.RED, width=room, midleft=self.point(MARGIN, bottom + 8)
        )
        self.foot(
            [Action("cancel", "Cancel", self.close), Action("done", "Done", self._finish, primary=True)]
        )

    def _rename(self, row: int, name: str) -> None:
        self._players[row] = self._players[row]._replace(name=name)
        self.set("_fault", "")

    def _next_face(self, row: int, by: int) -> None:
        player = self._players[row]
        self._players[row], self.stale = player._replace(face=(player.face - 1 + by) % FACES + 1), True

    def _finish(self) -> None:
        roster = self._roster
        for row, player in enumerate(self._players):
            try:
                roster = roster.with_player(player._replace(name=self._free_name(player, roster)))
            except ValueError as error:
                self.focus = "name", row
                self.set("_fault", str(error))
                return
        self.close()
        self._on_done(roster)

    def _free_name(self, player: Player, roster: Roster) -> str:
        name = checked_name(player.name, self.stage.painter, "Each player")
        if name.casefold() == UNNAMED.casefold():
            raise ValueError("With several players, each needs a name of their own.")
        if (other := roster.named(name)) and other.id != player.id:
            gone = ", who was removed and can be brought back" if other.removed else ""
            raise ValueError(f"There is a player called {other.name} already{gone}.")
        return name


class PlayersDialog(Dialog):
    def __init__(self, stage: Stage, go: Routes, store: Store) -> None:
        super().__init__(stage)
        self.go, self._store, self.page = go, store, 0

    def arrange(self) -> None:
        roster = self._store.roster
        players = sorted(roster.players, key=lambda each: each.removed)
        height = TOP + min(len(players), _LISTED) * _ROW + 8 + FOOT
        self.sheet(_WIDTH, height, "Players")
        for row, player in enumerate(players[self.page * _LISTED :][:_LISTED]):
            self._lay_player(player, TOP + row * _ROW)
        pages = -(-len(players) // _LISTED)
        self.pager(
            "page", self.at(_WIDTH - MARGIN - 170, 17, 170, 30), self.page, pages, partial(self.set, "page")
        )
        add = [Action("add", "Add a player…", self._add)] if self._has_room else []
        self.foot([Action("close", "Close", self.close, primary=True)], add)

    @property
    def _has_room(self) -> bool:
        return len(self._store.roster.present) < MOST_PLAYERS

    def _lay_player(self, player: Player, y: float) -> None:
        self.canvas.put(
            self.stage.painter.icon(face_picture(player.face), self.px(42)), topleft=self.point(MARGIN, y)
        )
        words, colour = (
            (f"{player.name} (removed)", theme.PENCIL) if player.removed else (player.name, theme.INK)
        )
        self.canvas.text(
            words, theme.BODY + 2, colour, True, self.px(290), midleft=self.point(MARGIN + 54, y + 21)
        )
        self.canvas.box(self.at(MARGIN, y + _ROW - 4, _WIDTH - 2 * MARGIN, 1), theme.RULED)
        left, right = (self.at(_WIDTH - MARGIN - x, y + 6, 100, 30) for x in (206, 100))
        if player.removed:
            back = partial(self._change, player._replace(removed=False))
            self.controls.append(
                Button(("back", player.id), "Bring back", right, back, enabled=self._has_room)
            )
            return
        may_go = len(self._store.roster.present) > 1
        self.controls += [
            Button(("change", player.id), "Change…", left, partial(self._edit, player)),
            Button(
                ("remove", player.id), "Remove", right, partial(self._ask_to_remove, player), enabled=may_go
            ),
        ]

    def _change(self, player: Player) -> None:
        self.go.change_roster(self._store.roster.with_player(player))

    def _add(self) -> None:
        self.stage.open(_adding(self.stage, self.go, self._store))

    def _edit(self, player: Player) -> None:
        rows = [("Name", player)]
        self.stage.open(
            NamingDialog(self.stage, f"Change {player.name}", self._store.roster, rows, self.go.change_roster)
        )

    def _ask_to_remove(self, player: Player) -> None:
        text = (
            "They leave the clubhouse. Their record and matches are kept, and you can bring them back here."
        )
        remove = Action("remove", "Remove", partial(self._change, player._replace(removed=True)))
        say(self.stage, f"Remove {player.name}?", text, remove, dismiss("keep", "Keep", True))
