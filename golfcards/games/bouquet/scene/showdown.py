"""The end of a game of Bouquet: the three bouquets are turned up and scored, group by group."""

from pygame import Rect

from golfcards.core.text import plural
from golfcards.games.bouquet.rules.scoring import best_groups, score
from golfcards.games.bouquet.scene.gestures import Gestures
from golfcards.games.bouquet.scene.trays import grouped
from golfcards.table.paint import theme
from golfcards.table.paint.cards import ASPECT
from golfcards.table.sprites import Placed

BEAT = 0.45  # seconds from one turning up or group to the next


def beats(bouquets: tuple[tuple[str, ...], ...]) -> int:
    return sum(len(best_groups(cards)) + 1 for cards in bouquets) + 1


def lay_showdown(scene: Gestures, area: Rect, seconds: float) -> None:
    view, px, canvas = scene.view, scene.px, scene.layout.under[0]
    height = min(area.height // 3, px(170))
    width = min(area.width, round((height - px(46)) / ASPECT * 5.6) + px(330))
    beat, done = 0, seconds >= beats(view.bouquets) * BEAT
    for seat, cards in enumerate(view.bouquets):
        row = Rect(area.centerx - width // 2, area.centery + (seat - 1.5) * height, width, height - px(8))
        best = done and score(cards) == max(map(score, view.bouquets))
        canvas.box(row, theme.SHADE, 12, theme.GOLD if best else None, 2)
        name = canvas.text(
            scene.shown.names.name(seat),
            theme.HEADING,
            theme.IVORY,
            True,
            px(176),
            midleft=(row.left + px(16), row.centery),
        )
        if best:
            canvas.text("Best bouquet", theme.SMALL, theme.GOLD, True, topleft=name.bottomleft)
        beat, points = beat + 1, 0
        up = seconds >= beat * BEAT
        for group, part in grouped(
            cards, Rect(row.left + px(200), row.top + px(10), row.width - px(330), row.height - px(38))
        ):
            if group:
                beat += 1
            counted = group is not None and seconds >= beat * BEAT
            for card, rect in part:
                shown = card if up or seat == view.seat else None
                scene.layout.cards.append(
                    Placed(card, shown, rect, dim=done and not group, ring=theme.GOLD if counted else None)
                )
            if group and counted:
                points += group.points
                span = part[0][1].union(part[-1][1])
                words = f"{group.name}: {group.points}"
                canvas.text(
                    words,
                    theme.SMALL + 1,
                    theme.IVORY,
                    width=span.width,
                    midtop=(span.centerx, span.bottom + px(5)),
                )
        if up:
            total = plural(points, "point")
            canvas.text(
                total,
                theme.HEADING,
                theme.GOLD if best else theme.IVORY,
                True,
                midright=(row.right - px(16), row.centery),
            )
