"""Keeps the secret cards of people who share a screen, and lets the one to move look at their own."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Event, Rect

from golfcards.app.input.key_table import keys_in_words
from golfcards.app.screens.tables.match.help import Adviser
from golfcards.app.screens.tables.status_bar import Note, Status
from golfcards.app.screens.tables.table import Table
from golfcards.core.commands import Command
from golfcards.core.messages import Text
from golfcards.session.session import Session
from golfcards.table.action import Action
from golfcards.table.paint import theme

_LOOK = "look"
_MOVES_IN_A_ROUND = 2  # for each seat. Open hands are offered on the table for about the first round.


class Curtain:
    """Draws the curtain aside while a key or the pointer is held, or from one press of a button to the next.

    `Session.covered` alone says whether secrets are hidden. Any device can call `look` and `cover`.
    """

    def __init__(self, table: Table, session: Session, adviser: Adviser) -> None:
        self._table, self._session, self._adviser = table, session, adviser
        self._pressed: Rect | None = None  # the secret cards on which the pointer went down

    def look(self) -> None:
        self._session.uncover()
        self._table.stale = True

    def cover(self) -> None:
        table, self._pressed = self._table, None
        if self._session.is_looking:
            self._session.cover()
            table.stale = True
            if not self._adviser.has_advice:
                table.forget_refusal()  # It may name a secret card.

    def _toggle(self) -> None:
        (self.cover if self._session.is_looking else self.look)()
        self._table.focus = None  # The keys go on to the cards.

    def on_pointer(self, event: Event) -> None:
        """Passes a mouse event to the table. A press on the player's hidden cards shows them while it lasts.

        The pointer may slide along them, and takes with it the card from which it leaves.
        """
        table, drag = self._table, self._table.drag
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if (
            is_left
            and event.type == pygame.MOUSEBUTTONDOWN
            and self._session.covered
            and self._session.may_act
        ):
            places = table.layout.secret_places
            self._pressed = next((each for each in places if each.collidepoint(event.pos)), None)
            if self._pressed:
                self.look()
                table.refresh()
        if self._pressed and event.type == pygame.MOUSEMOTION and self._pressed.collidepoint(event.pos):
            drag.let_go(put_down=drag.carrying)
            drag.handle(Event(pygame.MOUSEBUTTONDOWN, pos=event.pos, button=pygame.BUTTON_LEFT))
        elif self._pressed and is_left and event.type == pygame.MOUSEBUTTONUP:
            if drag.carrying:
                drag.handle(event)
            else:
                drag.let_go(put_down=False)  # It was a look, not a click.
            self.cover()
        else:
            drag.handle(event)

    @contextmanager
    def hiding_advice(self) -> Iterator[None]:
        """Keeps a hint or the tutor's warning out of a layout while the cards that it is about are hidden."""
        table, scene = self._table, self._table.scene
        note, pointed = table.note, scene.pointed
        hides = self._session.covered and self._adviser.has_advice
        if hides:
            table.note, scene.pointed = Note(Text("Look at your cards to see the advice."), theme.POINTER), ()
        yield
        if hides:
            table.note, scene.pointed = note, pointed

    def amend(self, status: Status, has_room: bool) -> Status:
        """Adds the way to look to the status bar, and at first, if it `has_room`, the offer of open hands.

        The curtain's button is always the last, so no move's button ever appears in its place.
        """
        session, layout = self._session, self._table.layout
        if not (session.shares_secrets and session.may_act) or self._table.scene.holds_play:
            return status
        is_early = session.game.cursor < _MOVES_IN_A_ROUND * len(session.seats)
        if session.game.details.open_hands:
            return status._replace(actions=[*status.actions, *(self.choice() if is_early else ())])
        label = Text("Show my cards") if session.covered else Text("Cover my cards")
        offer = self.choice() if is_early and has_room and session.covered else []
        status = status._replace(actions=[*offer, *status.actions, Action(_LOOK, label, self._toggle)])
        if not session.covered:
            return status
        layout.first_stop = layout.first_stop or _LOOK
        how = Text("To look, hold {key} or press on your cards.", key=keys_in_words([Command.LOOK]))
        return status._replace(news=status.news or how)

    def choice(self) -> list[Action]:
        """The button that changes between hidden and open hands, if this match has any to hide."""
        if not self._session.shares_secrets or self._session.over:
            return []
        label = Text("Hide the hands") if self._session.game.details.open_hands else Text("Open hands")
        return [Action("open hands", label, self._change_hands)]

    def _change_hands(self) -> None:
        self._session.set_open_hands(not self._session.game.details.open_hands)
        self._table.focus = None
        self._table.stage.guard.screen_changed()
        if self._session.game.details.open_hands:
            self._table.stage.announce(Text("Open hands: each player's cards show in their turn"))
