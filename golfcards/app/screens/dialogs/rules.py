"""The rules of a game, a page at a time, worded for the options in force."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from golfcards.app.input.key_table import keys_in_words
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.core.messages import Text
from golfcards.core.options import Options
from golfcards.core.spec import GameSpec
from golfcards.core.teaching import CommandHelp, Figure
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT, card_rect

_WIDTH, _HEIGHT, _PICTURES = 750, 570, 176  # units
_KEYS, _COMMAND_ROW = 112, 27


class RulesDialog(Dialog):
    def __init__(self, stage: Stage, spec: GameSpec, options: Options) -> None:
        super().__init__(stage)
        self._title, self.pages = spec.title_for(options), spec.pages(options)
        self.page = 0
        self.focus = "page"

    def arrange(self) -> None:
        page, px = self.pages[self.page], self.px
        self.sheet(_WIDTH, _HEIGHT, Text("{game}: {page}", game=self._title, page=page.title))
        y = self.point(0, TOP - 4)[1]
        if page.figures:
            band = self.at(MARGIN, TOP - 4, _WIDTH - 2 * MARGIN, _PICTURES)
            self.canvas.box(band, theme.FELTS[self.stage.settings.felt], 8)
            self._draw(page.figures, band)
            y = band.bottom + px(10)
        left, room = self.point(MARGIN, 0)[0], px(_WIDTH - 2 * MARGIN)
        for text in page.paragraphs:
            y = self.canvas.paragraph(text, room, theme.BODY, topleft=(left, y)).bottom + px(8)
        self._lay_commands(page.commands, y + px(8))
        self.pager(
            "page",
            self.at(MARGIN, _HEIGHT - 54, 170, 34),
            self.page,
            len(self.pages),
            partial(self.set, "page"),
        )
        self.foot([Action("close", Text("Close"), self.close, primary=True)])

    def _lay_commands(self, rows: Sequence[CommandHelp], top: int) -> None:
        """Each command beside its keys, in two columns."""
        px, to_a_column, column_width = self.px, -(-len(rows) // 2), (_WIDTH - 2 * MARGIN) / 2
        for at, row in enumerate(rows):
            x = self.point(MARGIN + at // to_a_column * column_width, 0)[0]
            y = top + px((at % to_a_column + 0.5) * _COMMAND_ROW)
            keys, room = keys_in_words(row.commands), px(column_width - _KEYS - 8)
            self.canvas.text(keys, theme.BODY - 1, theme.GREEN, True, px(_KEYS - 8), midleft=(x, y))
            self.canvas.text(row.does, theme.BODY - 1, width=room, midleft=(x + px(_KEYS), y))

    def _draw(self, figures: Sequence[Figure], band: Rect) -> None:
        """Side by side, with cards of one size."""
        sizes, px = [figure.size for figure in figures], self.px
        across, down = sum(each for each, _ in sizes), max(each for _, each in sizes)
        width = min(
            (band.width - px(40) * len(figures)) / across, (band.height - px(42)) / down / ASPECT, px(76)
        )
        gap, left = (band.width - across * width) / len(figures), float(band.left)
        for figure, (wide, tall) in zip(figures, sizes, strict=True):
            top = band.centery - px(11) - tall * width * ASPECT / 2
            for card, x, y in figure.cards:
                rect = card_rect(width, topleft=(left + gap / 2 + x * width, top + y * width * ASPECT))
                self.canvas.card(card, rect, figure.face)
            room = gap + wide * width
            place = left + room / 2, band.bottom - px(16)
            self.canvas.text(figure.caption, theme.SMALL + 1, theme.IVORY, True, room - px(8), center=place)
            left += room

    def on_rules(self) -> None:
        self.close()
