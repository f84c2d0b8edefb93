"""Buttons and fields, as a screen lists them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Rect


@dataclass(frozen=True)
class Button:
    key: Hashable  # what the focus knows it by, whatever its label says
    label: str
    rect: Rect
    action: Callable[[], object]
    style: str = "paper"  # paper, primary, chosen or felt
    enabled: bool = True
    icon: str = ""  # before the label; only on a screen that paints its buttons


@dataclass(frozen=True)
class Stepper:
    """One of several values. Its two ends, or the left and right keys, step through them."""

    key: Hashable
    label: str
    rect: Rect
    step: Callable[[int], object]
    style: str = "paper"
    enabled: bool = True

    def action(self) -> None:
        self.step(1)


@dataclass(frozen=True)
class Entry:
    key: Hashable
    text: str
    rect: Rect
    on_change: Callable[[str], object]
    action: Callable[[], object]  # for Enter
    limit: int
    enabled: bool = True


Control = Button | Stepper | Entry


def activate(control: Button | Stepper, position: tuple[int, int]) -> None:
    """For a press that began on this control and ends at this position."""
    if not control.rect.collidepoint(position):
        return
    if isinstance(control, Stepper):
        control.step(-1 if position[0] < control.rect.left + control.rect.width / 3 else 1)
    else:
        control.action()
