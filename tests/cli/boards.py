import json


def board_text(hole):
    lines = [("Talon:", *hole.stock), ("Foundations:", hole.waste), *hole.columns]
    return "".join(" ".join(line) + "\n" for line in lines)


def position_text(hole):
    """As black-hole-solver prints a position."""
    lines = [("Foundations:", hole.waste), ("Talon:", *hole.stock), *((":", *each) for each in hole.columns)]
    return "[START BOARD]\n" + "".join(" ".join(line) + "\n" for line in lines) + "[END BOARD]\n"


def board_json(hole, indent=None):
    """As Solvitaire stores a deal."""
    board = {"tableau piles": hole.columns, "stock": hole.stock[::-1], "hole": hole.waste}
    return json.dumps(board, indent=indent).replace('"T', '"10')
