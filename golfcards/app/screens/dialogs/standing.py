"""The questions that are asked before anything costs a result its standing."""

from collections.abc import Callable
from typing import NamedTuple

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import Message, dismiss
from golfcards.table.action import Action

_COST = "An assisted match is still recorded, but it moves neither your ladder nor your handicap."


class Help(NamedTuple):
    """One kind of help, as its question words it."""

    question: str
    why: str
    accept: str
    decline: str = "Play on"


HINT = Help("Take a hint?", "A hint makes this match assisted.", "Take the hint")
UNDO = Help(
    "Undo this move?",
    "You have seen what came of it, so taking it back makes this match assisted.",
    "Undo it",
    "Leave it",
)
RESTART = Help(
    "Restart this deal?",
    "You have seen some of its hidden cards, so starting again makes this match assisted.",
    "Restart it",
    "Leave it",
)
TUTOR = Help(
    "Play with the tutor?",
    "The tutor is on in your settings, and it makes this match assisted.",
    "Use the tutor",
    "Not this time",
)
REACHABLE = Help(
    "Show the best score still reachable?",
    "It is on in your settings. It knows the hidden cards, so it makes this match assisted.",
    "Show it",
    "Not this time",
)


def ask_before_help(stage: Stage, kind: Help, accept: Callable[[], None]) -> None:
    actions = dismiss("decline help", kind.decline), Action("accept help", kind.accept, accept, primary=True)
    stage.open(Message(stage, kind.question, f"{kind.why} {_COST}", actions))


def ask_before_spoiling(
    stage: Stage, title: str, is_daily: bool, play_own: Callable[[], None], go_on: Callable[[], None]
) -> None:
    """Before showing cards that the player has yet to play in a match of the game with this title."""
    if is_daily:
        question, own = "Play your daily first?", "Play my daily"
        text = f"This shows cards of your {title} daily, which would then count as assisted."
    else:
        question, own = "Finish your match first?", "Continue my match"
        text = f"This shows cards of your {title} match in play, which would then count as assisted."
    actions = (
        dismiss("cancel", "Cancel"),
        Action("open it anyway", "Open it anyway", go_on),
        Action("play my own", own, play_own, primary=True),
    )
    stage.open(Message(stage, question, f"{text} {_COST}", actions))
