"""A replay's row of playback buttons and its slider, in large text."""

from collections.abc import Sequence

from pygame import Rect

from golfcards.app.screen import Screen
from golfcards.app.screens.tables.large import flow
from golfcards.app.widgets.controls import Button
from golfcards.core.messages import Words
from golfcards.table.paint import theme

_TRACK_INSET = 20  # units


def lay_transport(
    screen: Screen, row: Rect, buttons: Sequence[Button], other_label: Words, counts: tuple[Words, Words]
) -> Rect:
    """Places the last button at the row's end and the others at its start. Returns the slider's place.

    The second button has room for its `other_label` too. `counts` are the move's number, and its widest.
    """
    painter, px, left = screen.stage.painter, screen.px, row.left
    for at, each in enumerate(buttons):
        labels = (each.label, other_label) if at == 1 else (each.label,)
        place = row.move_to(left=left, width=max(flow.button_width(painter, label) for label in labels))
        if each is buttons[-1]:
            place.right = row.right
        else:
            left = place.right + px(flow.GAP)
        screen.controls.append(
            flow.button(
                painter, str(each.key), each.label, each.action, place, each.style, each.enabled, each.purpose
            )
        )
    size, right = theme.SMALL * painter.text_scale, place.left - px(flow.GAP * 2)
    screen.canvas.text(counts[0], size, theme.MIST, midright=(right, row.centery))
    room = right - painter.width_of(counts[1], size) - left
    return Rect(left + px(_TRACK_INSET), row.top, max(room - 2 * px(_TRACK_INSET), 1), row.height)
