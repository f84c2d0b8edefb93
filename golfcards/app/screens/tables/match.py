"""A match in play: the table for a session, with its buttons, keys and menu."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from pygame import Rect

from golfcards.app.input.focus import Stop
from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.dialogs import standing
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.dialogs.scores import ScoresDialog
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.consent import Consent
from golfcards.app.screens.tables.table import Table
from golfcards.core.coaching import Assessment, Decision
from golfcards.core.commands import Command, Handlers
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.core.names import Names
from golfcards.core.scorecard import Scorecard
from golfcards.core.teaching import Lesson
from golfcards.core.text import number, sentence, short_day
from golfcards.progress.dailies import streak_after
from golfcards.progress.referee import Referee
from golfcards.session.analysis import is_coached
from golfcards.session.bot_turns import BotTurns
from golfcards.session.hints import Advice, Hints
from golfcards.session.opponent import OpponentTurns
from golfcards.session.outcome import beats_friend, leads_opponent
from golfcards.session.pars import best_score, pars
from golfcards.session.scores import scorecard
from golfcards.session.session import Session, has_begun
from golfcards.session.setup import lessons_due, practice_hole
from golfcards.session.thinker import Thinker
from golfcards.session.tutor import Tutor
from golfcards.table.action import Action
from golfcards.table.effects import Confetti
from golfcards.table.paint import theme
from golfcards.table.scene import Shown

SEEN_BEFORE = "You have seen these cards before, so the match counts as assisted"
_ASSISTED = "This match now counts as assisted"
_FOLLOW_HINT = "follow hint"
_PACES = {"fast": 0.35, "normal": 1, "slow": 1.9}


class MatchTable(Table):
    def __init__(
        self, stage: Stage, go: Routes, referee: Referee, thinker: Thinker, game: Game, stored: bool = True
    ) -> None:
        """A match that is not stored is practice, on top of the screen that it was started from."""
        super().__init__(stage, go, game)
        self._referee, self._thinker, self.stored = referee, thinker, stored
        self.session = Session(game, self._on_change)
        self._bots = BotTurns(self.session, thinker)
        self._opponent = OpponentTurns(game, thinker)
        self._consent = Consent(stage, self.session)
        self._hints = Hints(self.session, thinker, self._show_advice)
        self._tutor = Tutor(self.session, thinker, self._show_objection)
        self._revision = self.session.revision  # that the screen has caught up with
        self._was_assisted = game.details.assisted
        self._scorecard_due = self.scene.scorecard_follows
        self._scorecard: Scorecard
        self._par_note = ""
        self._skipping = False  # the bots are playing out the hole at full speed

    @property
    def practice(self) -> bool:
        return self.game.details.practice

    @property
    def _solo(self) -> bool:
        return self.game.options.seats == 1

    def on_top(self) -> None:
        self._referee.secrets.note_table(self.game)  # Another screen may have shown this deal.
        if self.game.details.assisted and not self._was_assisted:
            self._save()
            self._announce_assisted(SEEN_BEFORE)
        self._work_out_scores()  # The settings may have changed.

    def _on_change(self) -> None:
        self._opponent.catch_up()
        helped = self.game.details.assisted
        self._save()
        self._announce_assisted(_ASSISTED if helped else SEEN_BEFORE)
        if self._revision != self.session.revision:
            self._revision = self.session.revision
            self._after_move()
        self._work_out_scores()

    def _save(self) -> None:
        if self.stored:
            self._referee.save(self.game)
        else:
            self._referee.secrets.note_table(self.game)

    def _announce_assisted(self, words: str) -> None:
        """Says so, if the match has just become assisted."""
        assisted = self.game.details.assisted
        if assisted and not self._was_assisted and not self.practice:
            self.stage.announce(words)
        self._was_assisted = assisted

    def _after_move(self) -> None:
        session = self.session
        self._thinker.cancel()
        self.forget_note()
        if self._skipping:
            self.jump()
            self._skipping = session.seat_to_move is not None and not session.person_to_move
        self._scorecard_due = self.scene.scorecard_follows
        if not session.person_to_move:
            self.drag.let_go()
        if session.seat_to_move is None or not self._solo:
            self.focus = None
        if session.seat_to_move is None or session.covered or session.lingering:
            self.stage.ignore_hasty_input()

    def _work_out_scores(self) -> None:
        """Whatever needs the solver is done here, after a change, and never while laying out."""
        session, settings, spec = self.session, self.stage.settings, self.game.spec
        self._scorecard, self._par_note, self.stale = scorecard(self.game, settings.show_par), "", True
        if spec.has_par and session.seat_to_move is None:
            par = pars(self.game, session.index + 1)[-1]
            made = session.hole.scores()[0] == par
            self._par_note = "You made par." if made else f"Par, with every card known, was {number(par)}."
        elif self._consent.allows(standing.REACHABLE):
            self._par_note = f"best still reachable: {number(best_score(spec.name, session.hole))}"

    def shown(self) -> Shown[Any]:
        session = self.session
        return Shown(
            session.view_on_screen, session.seats, session.may_act, session.covered, None, self._scorecard
        )

    def heading(self) -> str:
        details, hole = self.game.details, self.hole_words(self.session.index)
        if details.practice:
            return f"Practice{hole}"
        words = (
            f"Daily, {short_day(date.fromisoformat(details.daily))}" if details.daily else self.game.title
        ) + hole
        if details.to_beat is not None:
            words += f" · To beat: {number(details.to_beat)}"
        return f"{words} · Assisted" if details.assisted else words

    def tools(self) -> Sequence[tuple[Action, bool]]:
        session = self.session
        return [
            (Action("undo", "Undo", self.undo), session.can_undo),
            (Action("redo", "Redo", self.redo), session.can_redo),
            (Action("hint", "Hint", self.hint), session.may_act),
            (Action("scores", "Scores", self.show_scores), True),
        ]

    def lay_bar(self, bar: Rect) -> None:
        session, layout = self.session, self.layout
        prompt, news, actions = layout.prompt, layout.news, layout.actions
        if session.seat_to_move is None:
            prompt, actions = f"{prompt} {self._par_note}".strip(), self._closing_actions()
            news = self._scorecard.verdict if self.scene.counted else ""
        elif self.scene.holds_play:
            pass  # The scene has its own words and way back.
        elif session.covered and session.person_to_move:
            prompt, news = (
                f"Pass to {Names(session.seats).name(session.viewer)}.",
                "Everybody else, look away.",
            )
            actions = [Action("uncover", "Show my cards", self._uncover, primary=True)]
        elif layout.only_bots_are_left and session.people and not (session.person_to_move or self._skipping):
            actions = [*actions, Action("skip", "Skip to the end", self._skip, primary=True)]
        elif self._par_note:
            news += f" · {self._par_note}"
        if objection := self._tutor.objection:
            prompt, actions = "Are you sure?", self._objection_actions(*objection)
        if self.scene.pointed:
            actions = [
                *(each._replace(primary=False) for each in actions),
                self.scene.button(_FOLLOW_HINT, "Play it", *self.scene.pointed, primary=True),
            ]
        due = lessons_due(self.game, self.stage.settings.lessons_offered)
        if due and not (has_begun(self.game) or self.note[0]):
            label = f"New to {due[0].topic}? Lesson" if due[0].topic else "New to this game? Take the lesson"
            actions = [self._lesson_action(label, due[0]), *actions]
        self.lay_status(bar, prompt, news, actions)

    @property
    def _look_back_action(self) -> Action:
        return Action("look back", "Review" if is_coached(self.game) else "Replay", self.look_back)

    @property
    def _next_hole_action(self) -> Action:
        return Action("next hole", f"Next {self.game.spec.hole_word}", self.move_on, primary=True)

    @property
    def _rematch_action(self) -> Action:
        return Action("rematch", "Play again", partial(self.go.matches.rematch, self.game), primary=True)

    def _closing_actions(self) -> list[Action]:
        show_scorecard = Action("scorecard", "Scorecard", self.show_scores, primary=True)
        if not self._solo and self.session.over and self.scene.counted:
            return [self._look_back_action, show_scorecard._replace(primary=False), self._rematch_action]
        if not self._solo:
            return [self._look_back_action, show_scorecard]
        if self.session.is_final:
            return [
                Action("practise", "Practise this deal", self._practise),
                self._look_back_action,
                show_scorecard,
            ]
        if not self.session.over:
            onward = self._next_hole_action
        elif self.practice:
            onward = Action("done", "Done", self._leave, primary=True)
        else:
            onward = Action("finish", "Finish", self.show_scores, primary=True)
        retries = Action("undo last", "Undo last", self.undo), Action("restart", "Restart", self.restart)
        return [*retries, self._look_back_action, onward]

    def _practise(self) -> None:
        self.go.matches.practise(practice_hole(self.game, self.session.index))

    def _lesson_action(self, label: str, lesson: Lesson) -> Action:
        return Action(
            f"lesson {lesson.key}", label, partial(self.go.lessons.start, self.game.spec.name, lesson)
        )

    def _skip(self) -> None:
        self._skipping = self.stale = True

    def _uncover(self) -> None:
        self.session.uncover()
        self.stale = True
        self.stage.guard.screen_changed()

    def play(self, *moves: Move) -> None:
        if not self.session.may_act:
            return
        try:
            if self._consent.allows(standing.TUTOR):
                self._tutor.play(moves)
            else:
                self.session.play(*moves)
        except ValueError as error:
            self.refuse(str(error))
            return
        self.go.lessons.note_offered_for(self.game)

    def _show_objection(self) -> None:
        assert self._tutor.objection and self.game.spec.scale
        assessment = self._tutor.objection[1]
        self.drag.let_go()
        self.scene.pointed, self.focus = (), None
        cost = self.game.spec.scale.amount(assessment.loss)
        self.refuse(f"Tutor: if you {assessment.made}, you give away about {cost}.")
        self.stage.ignore_hasty_input()

    def _objection_actions(self, decision: Decision, assessment: Assessment) -> list[Action]:
        reason = remarks.reason(assessment, self.game, self.session.viewer)
        advice = Advice(assessment.other, f"{sentence(assessment.other_words)}. {reason}")
        return [
            Action("play it anyway", "Play it anyway", partial(self.session.play, *decision)),
            Action("show why", "Show why", partial(self._show_advice, advice)),
            Action("think again", "Think again", self.forget_note, primary=True),
        ]

    def forget_note(self) -> None:
        super().forget_note()
        self._tutor.withdraw()

    def _clear_the_air(self) -> None:
        self.drag.let_go()
        self.effects = []

    def undo(self) -> None:
        if self.scene.lifted:  # Picking a card up was the last thing that the player did.
            self.drag.let_go()
        elif self.session.is_final:
            self.refuse("The result is final: it is on the scorecard.")
        elif self.session.can_undo:
            self._clear_the_air()
            self._consent.ask(standing.UNDO, self.session.undo, self.session.undo_is_help)

    def redo(self) -> None:
        if self.session.can_redo:
            self._clear_the_air()
            self.session.redo()

    def restart(self) -> None:
        self._clear_the_air()
        self._consent.ask(standing.RESTART, self.session.restart, self.session.restart_is_help)

    def move_on(self) -> None:
        self.clear_table()
        self.session.move_on()
        self.stage.guard.screen_changed()

    def look_back(self) -> None:
        self.go.reviews.replay(self.game, self.session.index)

    def show_scores(self) -> None:
        session, stage = self.session, self.stage
        actions = []
        if session.over:
            session.move_on()  # This makes the result final.
            home = Action("home", "Home", self._leave)
            actions = [self._look_back_action, home, self._rematch_action]
        elif session.seat_to_move is None:
            actions = [self._look_back_action, self._next_hole_action]
        if (opponent := self.game.details.opponent) and self.game.details.settled:
            watch = partial(self.go.reviews.watch_opponent, self.game)
            actions = [Action("watch", f"Watch {opponent.name}", watch), *actions]
        self._scorecard_due = False
        streak = streak_after(self.game, self._referee)
        stage.open(ScoresDialog(stage, self.game, self._scorecard, actions, self.go, streak))
        won_at_table = self.scene.scorecard_follows and set(self.game.winners()) & set(session.people)
        if won_at_table or (session.over and (leads_opponent(self.game) or beats_friend(self.game))):
            stage.sounds.play("win")
            self.effects.append(Confetti(stage.area))

    def _leave(self) -> None:
        if not self.stored:
            self.stage.close(self)
            return
        if self.session.over:
            self._referee.close(self.game)
        self.go.home()

    def _new_match(self) -> None:
        self.go.set_up(self.game.spec.name)

    def hint(self) -> None:
        if self.session.may_act:
            self._consent.ask(standing.HINT, self._ask_for_hint)

    def _ask_for_hint(self) -> None:
        self._hints.ask()
        if self._hints.thinking:
            self.note, self.stale = ("Thinking…", theme.POINTER), True

    def focused(self) -> Stop | None:
        """Nothing while a hint is on its way, or an early Enter would make some other move."""
        return None if self._hints.thinking else super().focused()

    def _show_advice(self, advice: Advice) -> None:
        self.drag.let_go()
        self._tutor.withdraw()
        self.scene.on_escape()  # Nothing may hide the hint.
        self.focus = _FOLLOW_HINT  # Enter makes the hinted move.
        self.note, self.scene.pointed, self.stale = (
            (f"Hint: {advice.reason}", theme.POINTER),
            advice.moves,
            True,
        )

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self.stage.top is not self or self.stale:
            return moving
        session, lingered = self.session, self.session.lingering
        pause = 0 if self._skipping else self.scene.bot_pause * _PACES[self.stage.settings.bot_pace]
        if not self.scene.holds_play:
            self._bots.update(seconds, max(pause, self.scene.bot_pause) if lingered else pause)
        self._opponent.update()
        self.stale |= lingered != session.lingering
        if not self.stale and session.seat_to_move is None and self.scene.counted:
            self._after_counting()
        self._consent.ask_about_settings()
        return moving or self._skipping

    def _after_counting(self) -> None:
        if self._scorecard_due:
            self.show_scores()
            self.stage.ignore_hasty_input()
        elif self.session.over and not self._solo:
            self.session.move_on()  # The winner has been named, so the result is final.

    def commands(self) -> Handlers:
        return super().commands() | {
            Command.UNDO: self.undo,
            Command.REDO: self.redo,
            Command.HINT: self.hint,
            Command.NEW_MATCH: self._new_match,
            Command.PASTE: lambda: self.go.files.paste(),  # Reading `files` would import it.
        }

    def interrupt(self) -> None:
        super().interrupt()
        if self._hints.thinking:
            self.forget_note()

    def open_menu(self) -> None:
        go, name = self.go, self.game.spec.name
        actions = [Action("new match", "New match…", self._new_match)]
        if self._solo and self.session.can_undo:
            actions.append(Action("restart", "Restart this deal", self.restart))
        for lesson in (each for each in self.game.spec.lessons if each.is_for(self.game.options)):
            actions.append(
                self._lesson_action(f"Lesson on {lesson.topic}" if lesson.topic else "Lesson", lesson)
            )
        actions += [
            Action("statistics", "Statistics", partial(go.statistics, name)),
            Action("export", "Export this match…", partial(go.files.export, self.game)),
            Action("open", "Open a match…", go.files.choose),
        ]
        way_out = Action("leave", "Home" if self.stored else "Leave practice", self._leave)
        self.stage.open(Menu(self.stage, go, actions, way_out))
