"""Brings up the coach's screens, for screenshots: the verdict on a match, reviews and the tutor."""

from collections.abc import Iterator
from unittest.mock import patch

from golfcards import Game, loss
from golfcards.app.screens.tables.review import ReviewTable
from golfcards.core.details import Seat
from golfcards.games import GAMES
from tools.driver import Driver
from tools.screens.positions import never, played

_CLEAR_BLUNDER = 2  # strokes


def coach_screens(driver: Driver) -> Iterator[str]:
    for name in GAMES:
        yield from _after_a_match(driver, name)
    driver.stage.change_settings(tutor=True)
    driver.app.go.matches.table(played("solitaire", _a_draw_is_a_blunder, deal=4711))
    driver.wait(1)
    yield "ask-before-help"
    driver.accept_help()
    driver.table.play(GAMES["solitaire"].parse_move("draw"))
    driver.wait(1)
    yield "tutor"
    driver.press("show why")
    yield "tutor-why"
    driver.stage.change_settings(tutor=False)
    for name in GAMES:
        yield from _review(driver, name)


def _a_draw_is_a_blunder(game: Game) -> bool:
    return loss(game.view(0), "draw") > _CLEAR_BLUNDER


def _after_a_match(driver: Driver, name: str) -> Iterator[str]:
    """Brings up the coach's screens that follow a match, and yields a screenshot name at each.

    They are the verdict, and the match's worst decision.
    """
    game = played(name, never, player="1", deal=502, holes=3)
    driver.app.go.matches.start(game)
    driver.wait(1)
    driver.app.go.reviews.verdict(game)
    driver.wait_until(driver.app.coaching.analysis_of(game).is_complete)
    driver.wait(0.2)
    yield f"verdict-{name}"
    driver.press("show me")
    driver.wait(1)
    yield f"worst-{name}"


def _review(driver: Driver, name: str) -> Iterator[str]:
    """Brings up the states of a game's review screen, and yields a screenshot name at each.

    They are the hole's summary, the wait for the coach, the move with the coach's longest remark, each side
    of that played out, a move with no remark, and either the solver's best play or the table as another
    player saw it.
    """
    people = (Seat("Ann"), Seat("Bo"))
    driver.app.go.home()
    driver.app.go.reviews.replay(played(name, never, *people, player="1", deal=77, holes=1))
    review = driver.table
    assert isinstance(review, ReviewTable)
    with patch.object(review.analysis, "advance"):  # The coach is kept from answering.
        driver.press("next remark")
        yield f"review-{name}-seeking"
    driver.wait_until(lambda: review.is_ready)
    review.go_to(0)
    yield f"review-{name}-start"
    lengths = {}
    for at in review.marks:
        review.go_to(at)
        caption = review.caption()
        lengths[at] = sum(len(str(line)) for line in (caption.headline, caption.first, caption.reason))
    review.go_to(max(lengths, key=lengths.__getitem__))
    driver.wait(1)
    yield f"review-{name}-remark"
    for side in ("worse", "better"):
        driver.press("compare")
        review.go_to(0)
        driver.wait(0.5)
        yield f"review-{name}-{side}-start"
        review.go_to(len(review.moves))
        driver.wait(1.5)
        yield f"review-{name}-{side}-end"
    driver.press("back to the remark")
    review.go_to(next(at for at in range(1, len(review.moves)) if at not in review.marks))
    driver.wait(1)
    yield f"review-{name}-move"
    driver.press("par line" if review.game.spec.has_par else "eyes")
    yield f"review-{name}-other"
