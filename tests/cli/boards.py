def board_text(hole):
    lines = [("Talon:", *hole.stock), ("Foundations:", hole.waste), *hole.columns]
    return "".join(" ".join(line) + "\n" for line in lines)
