"""What the review marks on the table at a remark: the two decisions, and the cards that the reason names."""

from golfcards.app.screens.tables.review_comparison import Remark, Side
from golfcards.app.screens.tables.table import Table
from golfcards.core.coaching import Decision
from golfcards.core.messages import Text
from golfcards.table.named import mark_named
from golfcards.table.pointers import compare

# Translators: a tag on the table, on the next move of several.
_THEN = Text("Then")


def decisions(remark: Remark | None, side: Side | None, step: int) -> tuple[Decision, Decision]:
    """The better and the worse decision to frame. While a side is played out, only its next one is framed."""
    if side:
        following = side.line.decision_after(step)
        return (following, ()) if side.is_better else ((), following)
    if remark:
        return remark.better.line.decision_after(0), remark.worse.line.decision_after(0)
    return (), ()


def tag_decisions(table: Table, remark: Remark, side: Side | None, step: int) -> None:
    """Frames the worse decision and tags both. The whole table is framed too while a side is played out."""
    labels = (_THEN, _THEN) if side and step else (remark.better.label, remark.worse.label)
    worse = table.scene.places_of(table.scene.compared)
    layout, window = table.layout, table.stage.area
    felt = table.felt
    if side:
        table.canvas.box(felt, None, 0, side.colour, 4)
    cards = [each.rect for each in layout.cards if not each.leaves]
    writing = [
        *(rect for canvas in (*layout.under, *layout.over) for _, rect in canvas.words),
        *(each.rect for each in table.controls),
        window.move_to(bottom=felt.top),  # the two bars
        window.move_to(top=felt.bottom),
    ]
    compare(table.frames, layout.pointers, worse, labels, cards, writing)


def mark_reason(table: Table, remark: Remark) -> bool:
    """Marks the cards that the remark's reason names, and returns whether any is in sight."""
    scene, reason = table.scene, remark.assessment.reason
    if not reason:
        return False
    framed = scene.places_of(scene.pointed) + scene.places_of(scene.compared)
    return mark_named(
        table.layout.cards, reason, remark.worse.line.views[0].visible_cards, framed, table.painter
    )
