"""The look of the game: its colours, its type sizes, and pygame-gui's theme."""

from typing import Any, NamedTuple

from golfcards.table.assets import BOLD_FONT, REGULAR_FONT

Colour = str  # #rrggbb or #rrggbbaa

GOLD = "#f2c75c"  # you can act here
PALE_GOLD = "#ffe6a0"  # for words on bare felt, where gold is too faint
IVORY = "#fcf8eb"
MIST = "#fcf8ebe0"  # quieter text on the felt
SHADE = "#00000050"
WELL = "#00000028"
OUTLINE = "#ffffff30"  # of an empty place for a card
NIGHT = "#101c18e0"
ROSE = "#f59db4"
ALERT = "#ffb9a6"  # a refusal, on the felt
POINTER = "#7fe0ff"  # a hint
WORSE = "#ff9678"  # the move that a review finds fault with
NAMED = "#cf7dff"  # a card that the coach's reason names
GAIN = "#8ff08a"  # points to be had
PAPER = "#f8f2e2"
BAND = "#ebe2c9"
RULED = "#cfc3a2"
INK = "#262a2e"
PENCIL = "#585242"
GREEN = "#1d6144"
RED = "#9f1826"
FELTS = {"green": "#175e40", "blue": "#21527f", "wine": "#6d2838", "charcoal": "#3d444b"}
_SEAT_COLOURS = ("#fcf8eb", "#ffab5e", "#c7a8ff", "#ff9fd0", "#9db8ff", "#d6d36b", "#6fd6c4", "#d9b59a")

# Sizes are in units: one unit is a pixel in the smallest window.
SMALL, BODY, HEADING, TITLE = 13, 16, 22, 44
SMALLEST_TYPE = 11  # to which text shrinks, to fit its place
SMALLEST_WINDOW = (800, 600)


class ButtonLook(NamedTuple):
    fill: Colour
    hover: Colour
    text: Colour
    edge: Colour | None
    disabled_text: Colour = "#a59c84"


BUTTONS = {
    "paper": ButtonLook(BAND, "#f3e6bd", INK, RULED),
    "primary": ButtonLook(GOLD, "#ffdc82", INK, "#c99a2e"),
    "chosen": ButtonLook(GREEN, "#277a57", IVORY, GREEN),
    "row": ButtonLook("#00000000", "#f9e3a4", INK, None),  # of a list
    "tile": ButtonLook(PAPER, "#fff3cb", INK, None),  # a whole sheet
    "place": ButtonLook("#00000000", "#ffffff50", IVORY, None),  # on a map
    "picked": ButtonLook("#101c18b0", "#101c18b0", IVORY, IVORY),
    "felt": ButtonLook("#ffffff1a", "#101c1880", IVORY, None, "#7f958b"),
}
DISABLED = "#00000010"
BUTTON_CORNER = 7


def seat_colour(seat: int) -> Colour:
    """The colour that marks a seat. It is light, so that dark text shows on it."""
    return _SEAT_COLOURS[seat]


def scale_for(size: tuple[int, int], density: float) -> float:
    """How many pixels one layout unit takes in a window of this size.

    The scale grows more slowly than the window does. It grows in steps, since each new scale must load fonts.
    """
    room = min(size[0] / SMALLEST_WINDOW[0], size[1] / SMALLEST_WINDOW[1])
    wanted = min(room, density * (room / density) ** 0.88)
    return max(int(wanted * 20 + 1e-6) / 20, 0.5)


def gui_theme(scale: float) -> dict[str, Any]:
    def font(path: object, name: str) -> dict[str, str]:
        return {"name": name, "size": str(round((BODY - 1) * scale)), "regular_path": str(path)}

    def button(look: ButtonLook) -> dict[str, Any]:
        colours = {"disabled_bg": DISABLED, "disabled_text": look.disabled_text, "disabled_border": DISABLED}
        for state in ("normal", "hovered", "active", "selected"):
            colours[f"{state}_bg"] = look.fill if state == "normal" else look.hover
            colours |= {f"{state}_text": look.text, f"{state}_border": look.edge or look.fill}
        misc = shape if look.edge else shape | {"border_width": "0"}
        return {"colours": colours, "font": font(BOLD_FONT, "semibold"), "misc": misc}

    shape = {
        "shape": "rounded_rectangle",
        "shape_corner_radius": str(round(BUTTON_CORNER * scale)),
        "border_width": str(round(scale)),
        "shadow_width": "0",
        "text_horiz_alignment_padding": "0",
        "text_vert_alignment_padding": "0",
    }
    entry_colours = {
        "dark_bg": "#fffdf6",
        "normal_text": INK,
        "normal_border": RULED,
        "text_cursor": INK,
        "selected_bg": GOLD,
        "selected_text": INK,
    }
    return {
        **{f"#{style}": button(look) for style, look in BUTTONS.items()},
        "text_entry_line": {
            "colours": entry_colours,
            "font": font(REGULAR_FONT, "regular"),
            "misc": shape | {"text_horiz_alignment_padding": str(round(7 * scale))},
        },
    }
