"""A cleared table: the last cards played rise from the waste, into an arch over the news."""

from math import pi, sin

from pygame import Rect

from golfcards.core.cards import Cards
from golfcards.core.text import plural
from golfcards.games.chain.rules import View, longest_chain
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.sprites import Placed

_IN_THE_ARCH = 11
_STEP = 0.06  # seconds from one card to the next


def arch(played: Cards, tableau: Rect, waste: Rect) -> list[Placed]:
    cards, placed = played[-_IN_THE_ARCH:], []
    across = min(tableau.width - waste.width, waste.width * _IN_THE_ARCH * 0.72)
    rise = min(tableau.height - waste.height * 1.3, waste.height)
    for at, card in enumerate(cards):
        share = at / max(len(cards) - 1, 1)
        rect = waste.copy()
        rect.midtop = (
            round(tableau.centerx + (share - 0.5) * across),
            round(tableau.top + rise * (1 - sin(pi * share))),
        )
        placed.append(Placed(card, card, rect, wait=0.2 + at * _STEP, glide=0.3))
    return placed


def lay_banner(canvas: Canvas, view: View, tableau: Rect) -> None:
    px = canvas.painter.px
    spare = f"{plural(view.stock, 'card')} to spare" if view.stock else "On the very last card"
    note = canvas.text(
        f"{spare} · longest chain {longest_chain(view)}",
        theme.BODY + 2,
        theme.IVORY,
        midbottom=(tableau.centerx, tableau.bottom - px(24)),
    )
    canvas.text(
        "Cleared!", theme.TITLE * 1.5, theme.GOLD, True, midbottom=(tableau.centerx, note.top + px(4))
    )
