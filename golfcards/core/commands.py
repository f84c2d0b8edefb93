"""The named commands that a player can give, such as UNDO. Screens receive these in place of key presses."""

from collections.abc import Callable
from enum import Enum, auto


class Command(Enum):
    # On any screen
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()  # move the focus on
    PREVIOUS = auto()
    ACTIVATE = auto()  # press whatever has the focus
    BACK = auto()
    RULES = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    QUIT = auto()
    COPY = auto()
    PASTE = auto()
    # In a text field
    CUT_TEXT = auto()
    DELETE_BEFORE = auto()
    DELETE_AFTER = auto()
    # In a match
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    NEW_MATCH = auto()
    HURRY = auto()  # the bots, or the adding up. Any key gives it that has no other use.
    # In a replay
    FIRST_MOVE = auto()
    LAST_MOVE = auto()
    NEXT_REMARK = auto()
    PREVIOUS_REMARK = auto()
    # Moves
    DRAW = auto()
    TAKE = auto()
    DISCARD = auto()
    PASS = auto()
    KNOCK = auto()
    CUT_OFF = auto()
    CHOOSE_1 = auto()
    CHOOSE_2 = auto()
    CHOOSE_3 = auto()
    CHOOSE_4 = auto()
    CHOOSE_5 = auto()
    CHOOSE_6 = auto()
    CHOOSE_7 = auto()
    CHOOSE_8 = auto()
    CHOOSE_9 = auto()
    # Looking at the table
    LOOK = auto()  # at one's own secret cards, from its press until its release
    SHOW_CARDS = auto()
    SHOW_LOG = auto()
    SORT = auto()
    FIT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    # Playing by ear
    READ_KEYS = auto()
    READ_NEXT = auto()  # line of the screen's text
    READ_PREVIOUS = auto()
    READ_ALL = auto()
    NEXT_PLAY = auto()  # move the focus to the next legal play
    PREVIOUS_PLAY = auto()
    NEXT_GROUP = auto()  # of cards that hang together
    PREVIOUS_GROUP = auto()
    NEXT_IN_GROUP = auto()
    PREVIOUS_IN_GROUP = auto()
    ASK_PILE = auto()  # the waste or the discard
    ASK_STOCK = auto()  # and the ranks not yet seen
    ASK_CARDS = auto()  # the tableau, or one's own cards
    ASK_OTHERS = auto()  # the other players' cards
    ASK_SCORES = auto()  # or the goal
    ASK_LAST = auto()  # the last turns
    ASK_AGAIN = auto()  # whose turn it is, or the lesson's step


Handlers = dict[Command, Callable[[], object]]  # the commands that something obeys now, and how

CHOICES = tuple(Command[f"CHOOSE_{number}"] for number in range(1, 10))  # of a column or a card, by number
DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
PANS = {
    Command.PAN_LEFT: (-1, 0),
    Command.PAN_RIGHT: (1, 0),
    Command.PAN_UP: (0, -1),
    Command.PAN_DOWN: (0, 1),
}
