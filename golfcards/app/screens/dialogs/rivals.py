"""The page of the statistics that compares a player with each of the others."""

from collections.abc import Sequence

from golfcards.app.screens.dialogs.dialog import MARGIN, Dialog
from golfcards.core.details import face_picture
from golfcards.core.messages import Text
from golfcards.games import GAMES
from golfcards.progress.rivals import Tally
from golfcards.storage.players import Player
from golfcards.table.paint import theme

_NAMES, _PITCH = 200, 54  # units


def lay_rivals(dialog: Dialog, top: float, rivals: Sequence[tuple[Player, Sequence[Tally]]]) -> None:
    """Draws a table of wins, losses and ties, with a row for each rival and a column for each game."""
    canvas, px, inner = dialog.canvas, dialog.px, dialog.size[0] - 2 * MARGIN
    width = (inner - _NAMES) / len(GAMES)
    centres = [MARGIN + _NAMES + (column + 0.5) * width for column in range(len(GAMES))]
    for x, spec in zip(centres, GAMES.values(), strict=True):
        canvas.text(
            spec.short_title, theme.BODY, theme.PENCIL, True, px(width), center=dialog.point(x, top + 14)
        )
    for row, (rival, tallies) in enumerate(rivals):
        y = top + 30 + (row + 0.5) * _PITCH
        canvas.box(dialog.at(MARGIN, y - _PITCH / 2, inner, 1), theme.RULED)
        canvas.put(canvas.painter.icon(face_picture(rival.face), px(44)), midleft=dialog.point(MARGIN, y))
        canvas.text(
            rival.name, theme.BODY + 2, bold=True, width=px(142), midleft=dialog.point(MARGIN + 54, y)
        )
        for x, tally in zip(centres, tallies, strict=True):
            # Translators: the two players have not met in this game.
            words = " – ".join(map(str, tally)) if any(tally) else Text("not yet")
            colour, leads = theme.INK if any(tally) else theme.PENCIL, tally.won > tally.lost
            canvas.text(words, theme.BODY + 2, colour, leads, px(width), center=dialog.point(x, y))
