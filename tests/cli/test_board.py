import re

import pytest

from golfcards.bots.solver import numbered_hole
from golfcards.rules.board import parse_boards
from golfcards.rules.solitaire import Options
from tests.cli.boards import board_text

HOLE = numbered_hole(2, Options())
TEXT = """\
Talon: 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH
Foundations: 2S
QD 5C 2D 4S 6S
QC 4D 9C 5D 4H
KC JD TD QH AC
3C JS JC 7S 8H
4C 6H 8C 9D AH
2C QS 6C KS 9S
KD 6D 8S 7C TC
"""
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
FORMS = {
    "as written": TEXT,
    "lower case": TEXT.lower(),
    "upper case": TEXT.upper(),
    "tens": re.sub(r"T([CDHS])", r"10\1", TEXT),
    "symbols": TEXT.translate(str.maketrans(SYMBOLS)),
    "emoji": TEXT.translate(str.maketrans({suit: sign + "\ufe0f" for suit, sign in SYMBOLS.items()})),
    "hollow symbols": TEXT.translate(str.maketrans("CDHS", "♧♢♡♤")),
    "spaces": TEXT.replace(" ", "\xa0\t\u3000"),
    "commas": TEXT.replace(" ", ", "),
    "no space after the colon": TEXT.replace(": ", ":"),
    "windows": TEXT.replace("\n", "\r\n") + "\x1a",
    "old mac": TEXT.replace("\n", "\r").rstrip(),
    "blank lines": "\n" + TEXT.replace("\n", "\n \n"),
    "byte order mark": "\ufeff" + TEXT,
    "title": "Deal 2: Tuesday\n=======\n" + TEXT,
    "title with a card in it": "As dealt\n" + TEXT,
    "title like a heading": "Waste of an evening\n" + TEXT,
    "comment": TEXT.replace("QD", "# the columns\nQD"),
}


def test_writes_the_form_that_other_solvers_read():
    assert board_text(HOLE) == TEXT


@pytest.mark.parametrize("form", FORMS)
def test_reads_it_however_it_was_typed(form):
    assert parse_boards(FORMS[form], Options()) == [HOLE]


def test_reads_several_boards():
    other = numbered_hole(1, Options())
    assert parse_boards(f"Deal 2\n{TEXT}\nDeal 1\n{board_text(other)}", Options()) == [HOLE, other]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("9C", "1C"), "Line 4: '1C' is not a card."),
        (TEXT.replace("9C", "XR"), "Line 4: 'XR' is not a card."),
        (TEXT.replace("9C", "TS"), "Line 4: 10♠ is there twice. It is also on line 1."),
        ("Title\n\n" + TEXT.replace(" 9C", ""), "Line 6: the column has 4 cards, not 5. Missing: 9♣."),
        (TEXT.replace(" JH", ""), "Line 1: the talon has 15 cards, not 16. Missing: J♥."),
        (TEXT.replace(": 2S", ":"), "Line 2: the foundation has 0 cards, not 1. Missing: 2♠."),
        (TEXT.replace("6S\nQC", "6S QC\n"), "Line 3: the column has 6 cards, not 5."),
        (TEXT.replace("KD 6D 8S 7C TC\n", ""), "6 columns, not 7. Missing: 6♦ 7♣ 8♠ 10♣ K♦."),
        (TEXT.replace("KD 6D 8S 7C TC\n", "") + TEXT, "Lines 1 to 8: the board has 6 columns"),
        (TEXT.replace("Foundations: 2S\n", ""), "no 'Foundations:' line"),
        (TEXT.split("\n", 1)[1], "no 'Talon:' line"),
        (TEXT + "KD 6D 8S 7C TC\n", "Line 10: cards follow a complete board."),
        ("Dear diary\n", "There is no board."),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_names_the_line_and_the_card(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_boards(text, Options())
