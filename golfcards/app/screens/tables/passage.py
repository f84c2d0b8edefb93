"""What a table's bars have to say, apart from where it goes. Large text is laid out from this."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from golfcards.core.messages import Words
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.paint.theme import Colour


class Passage(NamedTuple):
    words: Words
    colour: Colour = theme.IVORY
    leads: bool = False  # it is set in bold, and a little larger
    is_extra: bool = False  # it is left out rather than take more room
    badges: Sequence[Surface] = ()  # small pictures before it


class BarContents(NamedTuple):
    passages: Sequence[Passage]
    actions: Sequence[Action] = ()
    is_lesson: bool = False  # it lies on paper, and Enter turns its pages before it goes on
    has_foot: bool = False  # the screen fills a row of its own below the rest
    instead: Sequence[Passage] = ()  # shown in place of the passages, if these fit and all of those do not
