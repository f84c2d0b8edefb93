"""Reads the value of --deals: numbers and ranges, alone or in a list."""

import re

from golfcards.core.deals import OtherShuffle, parse_deal, plain_spelling
from golfcards.core.errors import quoted


def _span(text: str) -> range:
    """Parses one deal number, or a range such as 1-100, into a range of deal numbers.

    Text with several dashes, such as 123-45-67, is one long number with its digits in groups.
    """
    ends = text.split(".." if ".." in text else "-")
    if len(ends) != 2:
        ends = [text, text]
    if not all(end.strip() for end in ends):
        raise ValueError(f"--deals takes a number or a range such as 1-100, not {quoted(text)}.")
    first, last = map(parse_deal, ends)
    if first > last:
        raise ValueError(f"The range {first}-{last} runs backwards. For one deal, leave the dash out.")
    return range(first, last + 1)


def _list(items: list[str]) -> list[range]:
    # The 000 of "1,000,7" is the end of a number, and no deal of its own.
    if not all(items) or any(item.startswith("0") for item in items[1:]):
        raise ValueError(
            f"{quoted(','.join(items))} is not a list of deals. Write one like 1-1000,2500, "
            "with no commas inside a number."
        )
    return [_span(item) for item in items]


def _doubt(text: str, span: range) -> list[str]:
    """Warns of ambiguous text such as "1,234", which was read as `span` but could also be a list of deals.

    Returns a list of one note for the user, or an empty list if the text is not ambiguous.
    """
    items = re.split("[, ]", text)
    try:
        if len(_list(items)) == 1:
            return []
    except ValueError:
        return []
    reading = f"deal {span[0]}" if span[0] == span[-1] else f"deals {span[0]}-{span[-1]}"
    return [f'{text} is read as {reading}. For a list, write --deals "{", ".join(items)}".']


def parse_deal_list(text: str) -> tuple[list[range], list[str]]:
    """Parses the value of --deals. Returns the ranges of deals in order, and warnings for the user.

    A comma is read as a thousands separator where that gives one number or range, as in 1-1,000. Any other
    comma separates items, as does every comma with a space beside it. Bad text raises ValueError.
    """
    spans, notes = [], []
    for part in re.split(r"\s+,\s*|,\s+", plain_spelling(text)):
        try:
            span = _span(part)
        except ValueError as error:
            if "," not in part or isinstance(error, OtherShuffle):
                raise
            spans += _list(part.split(","))
        else:
            spans.append(span)
            notes += _doubt(part, span)
    return spans, notes
