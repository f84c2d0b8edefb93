"""The deck's colours."""

# The game makes its four-colour deck by replacing these strings, so each suit has its own and
# nothing else may use them. R and B are the jokers.
INK = {"H": "#C22033", "D": "#C22034", "S": "#1C1F26", "C": "#1C1F27", "R": "#C22033", "B": "#1C1F26"}

IVORY = "#FCF8EC"
EDGE = "#BDB39A"
CREAM = "#F5EACB"
WHITE = "#FFFDF7"
LINE = "#33282B"
GOLD = "#E6B549"
PALE_GOLD = "#E6D09A"
DEEP_GOLD = "#B5842A"
BLUE = "#35669F"
TEAL = "#2C7F73"
WINE = "#7C1A2E"
ROSE = "#E9899B"
LIP = "#B8404A"
STEEL = "#CBD5DD"
GREEN = "#4E9152"
SAGE = "#BCCDA4"
BLUSH = "#F5D0D0"
DEEP_BLUSH = "#DDA3A8"
LAUREL = "#D3AC55"
