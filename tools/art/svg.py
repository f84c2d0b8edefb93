"""Helpers that write SVG elements as text, limited to the few that pygame can draw.

pygame's renderer skips <text>, <use>, clips, masks and filters.
"""

from collections.abc import Iterable

from tools.art.palette import LINE


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def paint(fill: str, stroke: str, width: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{number(width)}"' if stroke else "")


def path(data: str, fill: str, stroke: str = "", width: float = 1.2) -> str:
    return f'<path d="{data}" {paint(fill, stroke, width)}/>'


def shape(data: str, fill: str) -> str:
    """A filled path with the figures' dark outline."""
    return path(data, fill, LINE)


def line(data: str, colour: str = LINE, width: float = 1.2) -> str:
    return path(data, "none", colour, width)


def circle(x: float, y: float, radius: float, fill: str, stroke: str = "", width: float = 1.2) -> str:
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}" {paint(fill, stroke, width)}/>'


def beads(centres: Iterable[tuple[float, float]], radius: float, fill: str) -> str:
    """Discs that do not overlap, as one path, which renders faster than a circle for each."""
    r, across = number(radius), number(2 * radius)
    disc = f"a{r} {r} 0 0 0 {across} 0a{r} {r} 0 0 0-{across} 0z"
    return path("".join(f"M{number(x - radius)} {number(y)}{disc}" for x, y in centres), fill)


def box(
    x: float, y: float, w: float, h: float, radius: float, fill: str, stroke: str = "", width: float = 1.2
) -> str:
    return (
        f'<rect x="{number(x)}" y="{number(y)}" width="{number(w)}" height="{number(h)}" '
        f'rx="{number(radius)}" {paint(fill, stroke, width)}/>'
    )


def oval(x: float, y: float, across: float, down: float) -> str:
    """Path data for an ellipse that reaches `across` and `down` from its centre."""
    radii, wide = f"{number(across)} {number(down)}", number(2 * across)
    return f"M{number(x - across)} {number(y)}a{radii} 0 0 0 {wide} 0a{radii} 0 0 0-{wide} 0z"


def polygon(points: Iterable[tuple[float, float]]) -> str:
    """Path data that joins these points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def faint(body: str, opacity: float) -> str:
    """The SVG elements in `body`, each of them see-through."""
    return f'<g opacity="{opacity}">{body}</g>'


def lozenge(x: float, y: float, across: float, down: float) -> str:
    """Path data for a rhombus that reaches `across` and `down` from its centre."""
    a, d = number(across), number(down)
    return f"M{number(x)} {number(y - down)}l{a} {d}l-{a} {d}l-{a} -{d}z"


def place(body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, wide: float = 1) -> str:
    """The SVG elements in `body`, scaled, turned by `turn` degrees, and then moved by (x, y).

    `wide` stretches them sideways, and mirrors them when negative.
    """
    steps = []
    if x or y:
        steps.append(f"translate({number(x)} {number(y)})")
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1 or wide != 1:
        steps.append(f"scale({scale * wide:.3g} {scale:.3g})")
    return f'<g transform="{" ".join(steps)}">{body}</g>' if steps else body


def mirrored(body: str) -> str:
    """The SVG elements in `body`, together with their mirror image across the line x = 0."""
    return body + place(body, wide=-1)


def around(body: str, count: int) -> str:
    """`count` copies of the SVG elements in `body`, rotated at even angles about the origin."""
    return "".join(place(body, turn=360 * step / count) for step in range(count))


def both_ways(body: str) -> str:
    """The SVG elements in `body`, together with a copy turned upside down about the card's centre."""
    return body + "\n" + place(body, 250, 350, turn=180)


def fade(name: str, top: float, bottom: float, start: str, end: str) -> str:
    """A vertical gradient, for a fill of `url(#name)`."""
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="{number(top)}" x2="0" y2="{number(bottom)}">'
        f'<stop offset="0" stop-color="{start}"/><stop offset="1" stop-color="{end}"/>'
        "</linearGradient></defs>"
    )


def sweep(name: str, left: float, right: float, *colours: str) -> str:
    """A horizontal gradient through evenly spaced colours, for a fill of `url(#name)`."""
    stops = "".join(
        f'<stop offset="{number(at / (len(colours) - 1))}" stop-color="{colour}"/>'
        for at, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{number(left)}" y1="0" x2="{number(right)}" y2="0">{stops}</linearGradient></defs>'
    )


def document(width: int, height: int, *parts: str) -> str:
    """A whole SVG file that holds these parts."""
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n'
        '<g fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="bevel">'
    )
    return "\n".join([head, *parts, "</g>\n</svg>\n"])


def card(*parts: str) -> str:
    """An SVG file of a card's size that holds these parts.

    Its background is transparent, since the game draws it over the picture of an empty card.
    """
    return document(250, 350, *parts)
