"""A match in play: the player's moves, the bots' turns, hints, the curtain, and the end of each hole."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Rect

from golfcards.app.controls import Action
from golfcards.app.dialogs.menu import Menu
from golfcards.app.dialogs.scores import ScoresDialog
from golfcards.app.inputs import COMMAND
from golfcards.app.tables.table import Table
from golfcards.core.game import Game
from golfcards.core.text import number
from golfcards.games.bot import Bot, Hint
from golfcards.games.bouquet import rules as bouquet
from golfcards.games.solitaire import rules as solitaire
from golfcards.session.pars import best_score, pars
from golfcards.session.session import Session, has_begun
from golfcards.session.setup import practice_hole
from golfcards.table.effects import Confetti
from golfcards.table.paint import theme
from golfcards.table.scene import Shown
from golfcards.table.scorecard import Scorecard, verdict

if TYPE_CHECKING:
    from golfcards.app.app import App

SEEN_BEFORE = "You have seen this deal before, so the match counts as assisted"
_ASSISTED = "This match now counts as assisted"
_PACES = {"fast": 0.35, "normal": 1, "slow": 1.9}


class MatchTable(Table):
    def __init__(self, app: "App", game: Game, stored: bool = True) -> None:
        """A match that is not stored is practice, on top of the screen that it was started from."""
        super().__init__(app, game)
        self.stored = stored
        self.session = Session(game, self._save)
        self._was_assisted = game.details.assisted
        self._uncovered: int | None = None  # the person who last asked to see their cards
        self._waited = 0.0  # since the last move
        self._bot_move: str | None = None
        self._scorecard_due = self.board.scorecard_follows

    @property
    def practice(self) -> bool:
        return self.game.details.practice

    def _save(self) -> None:
        store, game = self.app.store, self.game
        if not self.stored:
            store.seen.add(game, self.session.index)
            return
        helped = game.details.assisted
        store.save(game)
        if game.details.assisted and not self._was_assisted and not self.practice:
            self.app.announce(_ASSISTED if helped else SEEN_BEFORE)
        self._was_assisted = game.details.assisted

    @property
    def _is_solitaire(self) -> bool:
        return self.game.spec.name == "solitaire"

    @property
    def covered(self) -> bool:
        """With several people, a hand shows only on its owner's turn, and once they have asked."""
        session = self.session
        secret = self.game.spec.name == "bouquet" and len(session.people) > 1
        return secret and session.seat_to_move not in (None, self._uncovered)

    def shown(self) -> Shown[Any]:
        session, covered = self.session, self.covered
        view = session.view(session.viewer)
        if covered and isinstance(view, bouquet.View):
            view = replace(view, hand=(), bouquet=())
        card = Scorecard.of(session, self.app.settings.show_par) if self._is_solitaire else None
        return Shown(view, session.seats, session.person_to_move and not covered, covered, scorecard=card)

    def heading(self) -> str:
        details, hole = self.game.details, self.hole_words(self.session.index)
        if details.practice:
            return f"Practice{hole}"
        name = "Daily round" if details.daily else self.game.spec.title
        return f"{name}{hole} · Assisted" if details.assisted else f"{name}{hole}"

    def tools(self) -> Sequence[tuple[Action, bool]]:
        session = self.session
        return [
            (Action("Undo", self.undo), session.can_undo),
            (Action("Redo", self.redo), session.can_redo),
            (Action("Hint", self.hint), self.board.shown.acting),
            (Action("Scores", self.show_scores), True),
        ]

    def lay_bar(self, bar: Rect) -> None:
        session, layout = self.session, self.layout
        prompt, news, actions = layout.prompt, layout.news, layout.actions
        if session.seat_to_move is None:
            news, actions = verdict(session) if self.board.counted else "", self._closing_actions()
            if self._is_solitaire:
                par = pars(self.game, session.index + 1)[-1]
                over = session.hole.scores()[0] - par
                prompt += f" Par was {number(par)}." if over else " You made par."
        elif self.covered and session.person_to_move:
            prompt, news = f"Pass to {session.seats[session.viewer].name}.", "Everybody else, look away."
            actions = [Action("Show my cards", self._uncover, primary=True)]
        elif isinstance(session.hole, solitaire.Hole) and self.app.settings.show_reachable:
            session.mark_assisted()
            news += f" · best still reachable: {number(best_score(session.hole))}"
        if self.game.spec.name not in self.app.settings.lessons_offered and not has_begun(self.game):
            actions = [Action("New to this game? Take the lesson", self._take_lesson), *actions]
        self.lay_status(bar, prompt, news, actions)

    def _closing_actions(self) -> list[Action]:
        if not self._is_solitaire:
            return [Action("Replay", self.look_back), Action("Scorecard", self.show_scores, primary=True)]
        if self.session.is_final:
            return [
                Action("Practise this deal", self._practise),
                Action("Review", self.look_back),
                Action("Scorecard", self.show_scores, primary=True),
            ]
        retries = [
            Action("Undo last", self.undo),
            Action("Restart", self.restart),
            Action("Review", self.look_back),
        ]
        if not self.session.over:
            return [*retries, Action("Next hole", self.move_on, primary=True)]
        return [
            *retries,
            Action("Done", self._leave, True) if self.practice else Action("Finish", self.show_scores, True),
        ]

    def _practise(self) -> None:
        self.app.go.practise(practice_hole(self.game, self.session.index))

    def _take_lesson(self) -> None:
        self.app.go.lesson(self.game.spec.name)

    def _uncover(self) -> None:
        self._uncovered, self.stale = self.session.seat_to_move, True
        self.app.inputs.guard.screen_changed()

    def _changed(self) -> None:
        session = self.session
        self.app.thinker.cancel()
        if not session.person_to_move:
            self.hand.let_go()
        self.forget_note()
        self._waited, self._bot_move = 0, None
        self._scorecard_due = self.board.scorecard_follows
        if not self._is_solitaire:
            self.focus = None
        if session.seat_to_move != self._uncovered:
            self._uncovered = None
            if self.covered:
                self.app.inputs.guard.hold(self.app.now)
        if session.seat_to_move is None:
            self.focus = None
            self.app.inputs.guard.hold(self.app.now)

    def play(self, *moves: str) -> None:
        if not self.session.person_to_move or self.covered:
            return
        try:
            self.session.play(*moves)
        except ValueError as error:
            self.refuse(str(error))
            return
        self._changed()
        self.app.go.note_lesson_offered(self.game.spec.name)

    def _step(self, possible: bool, step: Callable[[], None]) -> None:
        if possible:
            self.hand.let_go()
            self.effects = []
            step()
            self._changed()

    def undo(self) -> None:
        if self.session.is_final:
            self.refuse("The result is final: it is on the scorecard.")
        self._step(self.session.can_undo, self.session.undo)

    def redo(self) -> None:
        self._step(self.session.can_redo, self.session.redo)

    def restart(self) -> None:
        self._step(self.session.can_undo, self.session.restart)

    def move_on(self) -> None:
        self.session.move_on()
        self.clear_table()
        self._changed()
        self.app.inputs.guard.screen_changed()

    def look_back(self) -> None:
        self.app.go.replay(self.game, self.session.index)

    def show_scores(self) -> None:
        self._scorecard_due = False
        session, app = self.session, self.app
        actions = []
        if session.over:
            session.move_on()
            self.stale = True
        if session.seat_to_move is None:
            actions = [Action("Review" if self._is_solitaire else "Replay", self.look_back)]
            if not session.over:
                actions.append(Action(f"Next {self.game.spec.hole_word}", self.move_on, True))
            else:
                actions += [Action("Home", self._leave), Action("New match", self._new_match, primary=True)]
        app.open(ScoresDialog(app, session, actions))
        if session.over and not self._is_solitaire and set(self.game.winners()) & set(session.people):
            app.sounds.play("win")
            self.effects.append(Confetti(app.area))

    def _leave(self) -> None:
        if not self.stored:
            self.app.close(self)
            return
        if self.session.over:
            self.app.store.close(self.game)
        self.app.go.home()

    def _new_match(self) -> None:
        self.app.go.set_up(self.game.spec.name)

    def _ask(self, job: Callable[[], Any], on_answer: Callable[[Any], None]) -> None:
        revision = self.session.revision
        self.app.thinker.ask(
            job, lambda answer: on_answer(answer) if revision == self.session.revision else None
        )

    def _bot(self, level: str) -> Bot:
        return Bot(self.game.spec.name, level, self.game.details.bot_seed)

    def hint(self) -> None:
        if self.board.shown.acting and not self.app.thinker.busy:
            self.session.mark_assisted()
            self.note, self.stale = ("Thinking…", theme.POINTER), True
            self._ask(partial(self._bot("hard").hint, self.board.view), self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self.note, self.board.pointed, self.stale = (f"Hint: {hint.reason}", theme.POINTER), hint.move, True
        if hint.move == "take":  # That shows no hidden card, so the hint can go on to where the card belongs.
            view = self.board.view
            holding = self.game.after("take").hole.view(view.seat, view.hole, view.totals)
            self._ask(
                partial(self._bot("hard").choose, holding),
                lambda move: self._show_hint(replace(hint, move=f"take {move}")),
            )

    def update(self, seconds: float) -> bool:
        moving, session = super().update(seconds), self.session
        seat = session.seat_to_move
        if self.app.top is not self or self.stale:
            return moving
        self._waited += seconds
        if seat is None and self._scorecard_due and self.board.counted:
            self.show_scores()
            self.app.inputs.guard.hold(self.app.now)
        elif seat is not None and (level := session.seats[seat].level):
            if self._bot_move is None and not self.app.thinker.busy:
                self._ask(
                    partial(self._bot(level).choose, session.view(seat)), partial(setattr, self, "_bot_move")
                )
            elif self._bot_move and self._waited >= self.board.bot_pause * _PACES[self.app.settings.bot_pace]:
                session.play(self._bot_move)
                self._changed()
        return moving

    def on_key(self, event: Event) -> bool:
        command, shift = event.mod & COMMAND, event.mod & pygame.KMOD_SHIFT
        if command and (event.key == pygame.K_y or (event.key == pygame.K_z and shift)):
            self.redo()
        elif command and event.key == pygame.K_z:
            self.undo()
        elif command and event.key == pygame.K_v:
            self.app.go.files.paste()
        elif event.key == pygame.K_h and not event.mod & (COMMAND | pygame.KMOD_ALT):
            self.hint()
        elif event.key == pygame.K_n:
            self._new_match()
        else:
            return super().on_key(event)
        return True

    def interrupt(self) -> None:
        super().interrupt()
        if self.note[0] == "Thinking…":
            self.forget_note()

    def open_menu(self) -> None:
        go, name = self.app.go, self.game.spec.name
        actions = [Action("New match…", self._new_match)]
        if self._is_solitaire and self.session.can_undo:
            actions.append(Action("Restart this deal", self.restart))
        actions += [
            Action("Lesson", self._take_lesson),
            Action("Statistics", partial(go.statistics, name)),
            Action("Export this match…", partial(go.files.export, self.game)),
            Action("Open a match…", go.files.choose),
        ]
        self.app.open(
            Menu(self.app, actions, Action("Home" if self.stored else "Leave practice", self._leave))
        )
