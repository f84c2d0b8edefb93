"""The coach's longest reasons in the chain games fit the review's bar, also in a wordier language."""

import pytest

from golfcards.app.screens import remarks
from golfcards.core.messages import Text, shown, use_catalogue
from golfcards.games.chain import facts
from golfcards.games.chain.hints import BeatsRival
from golfcards.table.paint import theme
from tests.app.test_layout import untidy
from tools.languages.pseudo import pseudo_language
from tools.screens.positions import never, played

_CHAIN = ("TC", "JC", "TD", "JD", "TH", "JH", "TS")
_DRAW = facts.NextDraw((11, 13), _CHAIN, 3, 8, 16)
_SUPPLY = facts.Supply((11, 13), 3, 7, are_buried=True, in_stock=False)
_NEED = facts.Need(("QC", "QD", "QH", "QS"), _SUPPLY)
LONGEST = [
    facts.LongerChain(_CHAIN, "TS", 3),
    facts.BlocksMore(_CHAIN[2:], "TC", 8, _CHAIN[1:], "TS", 3),
    facts.UncoversMore(_CHAIN[:4], 8, _CHAIN[:4], 7),
    facts.ShedsHardCard("QC", _SUPPLY, "TS", 7, 4),
    facts.ShedsHardCard("QC", _SUPPLY, "TS", 7, 4, 12),
    facts.KeepsNeededCard(("JC", "JD", "JH"), _NEED, "TS", is_last=False),
    facts.DigsForNeededCard(_CHAIN[:4], "JS", _NEED, is_free=True, worse="TS"),
    facts.Strands("QC", (11, 13), 3, _CHAIN, _CHAIN, "JS", is_base_stuck=True),
    facts.WaitsToCarry("JC", 7, _NEED),
    facts.MoreDrawsFit(_CHAIN, 12, _CHAIN, 8, 16, (11, 12, 13)),
    facts.KeepsLink(_DRAW, _CHAIN[:4]),
    facts.ChainCanWait("TC", _DRAW, "TS"),
    facts.KeepsLinkToFaceDown("QC", (11, 13), 7, is_idle=False),
    facts.SetsUpChain(_CHAIN[:4], _DRAW, _CHAIN[:4]),
]


@pytest.fixture
def pseudo():
    use_catalogue(pseudo_language())
    yield
    use_catalogue(None)


@pytest.mark.usefixtures("pseudo")
def test_the_longest_reason_of_each_kind_fits_the_review(start, monkeypatch):
    driver = start((800, 600))
    driver.app.go.reviews.replay(played("tripeaks", never, player="1", deal=77, holes=1))
    review = driver.table
    driver.wait_until(lambda: review.is_ready)
    for fact in LONGEST:
        monkeypatch.setattr(remarks, "reason", lambda *_, fact=fact: fact)
        review.go_to(min(review.marks))
        review.stale = True
        driver.step()
        assert shown(fact) in driver.words()
        assert not list(untidy(driver)), fact


@pytest.mark.usefixtures("pseudo")
def test_the_longest_reason_of_each_kind_fits_a_hint(start):
    driver = start((800, 600))
    driver.app.go.matches.start(
        played("solitaire", lambda game: game.cursor > 3, player="1", deal=77, holes=1)
    )
    for fact in LONGEST:
        driver.table.show_note(Text("Hint: {reason}", reason=BeatsRival("TC", fact)), theme.POINTER)
        driver.step()
        assert not list(untidy(driver)), fact
