"""Opens game controllers as they are plugged in, and turns all that they report into presses and releases."""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Event
from pygame._sdl2 import controller

from golfcards.app.input.pad_table import Press

# The first two have `press` and `kind`. PAD_GONE follows the release of all that an unplugged pad held.
PAD_DOWN, PAD_UP, PAD_GONE = (pygame.event.custom_type() for _ in range(3))

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Press.A,
    pygame.CONTROLLER_BUTTON_B: Press.B,
    pygame.CONTROLLER_BUTTON_X: Press.X,
    pygame.CONTROLLER_BUTTON_Y: Press.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Press.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Press.RB,
    pygame.CONTROLLER_BUTTON_BACK: Press.VIEW,
    pygame.CONTROLLER_BUTTON_START: Press.START,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Press.LEFT_STICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Press.RIGHT_STICK,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Press.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Press.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Press.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Press.DOWN,
}
# What each axis gives below zero, and above it.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Press.LEFT, Press.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Press.UP, Press.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (Press.LEAN_LEFT, Press.LEAN_RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (Press.LEAN_UP, Press.LEAN_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Press.LT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Press.RT),
}
_LEFT_STICK = {("axis", pygame.CONTROLLER_AXIS_LEFTX), ("axis", pygame.CONTROLLER_AXIS_LEFTY)}
_PUSHED, _LET_GO = 18000, 12000  # of 32767. They differ, so that a trembling thumb presses only once.
_MAKERS = {0x054C: "playstation", 0x057E: "nintendo", 0x28DE: "deck"}  # by USB vendor
_IN_NAMES = {"ps3": "playstation", "ps4": "playstation", "ps5": "playstation", "switch": "nintendo"}
_SDL_EVENTS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)  # SDL numbers all of a pad's in one block

_Source = tuple[str, int]  # a button or an axis, and its number


class _Device:
    """One open controller, and what is held on it."""

    def __init__(self, index: int) -> None:
        self.controller = controller.Controller(index)
        self.joystick = self.controller.as_joystick()
        vendor = int.from_bytes(bytes.fromhex(self.joystick.get_guid())[4:6], "little")
        named = (kind for word, kind in _IN_NAMES.items() if word in self.controller.name.lower())
        self.kind = _MAKERS.get(vendor) or next(named, "xbox")
        self.held: dict[_Source, Press] = {}

    def change(self, source: _Source, press: Press | None) -> Iterator[Event]:
        if self.held.get(source) == press:
            return
        if source in self.held:
            yield Event(PAD_UP, press=self.held.pop(source), kind=self.kind)
        if press:
            self.held[source] = press
            yield Event(PAD_DOWN, press=press, kind=self.kind)

    def tilt(self, axis: int, value: int) -> Iterator[Event]:
        source = "axis", axis
        if source in _LEFT_STICK and not self.held.keys().isdisjoint(_LEFT_STICK - {source}):
            return  # A slanting push moves the focus one way only.
        is_pushed = abs(value) > (_LET_GO if source in self.held else _PUSHED)
        yield from self.change(source, AXES[axis][value > 0] if is_pushed else None)


class Controllers:
    """Starts SDL's controller subsystem, which then reports every pad that is plugged in."""

    def __init__(self) -> None:
        controller.init()
        self._devices: dict[int, _Device] = {}

    def translated(self, events: Iterable[Event]) -> Iterator[Event]:
        """The events, with our own in place of SDL's for pads. A drifting stick gives none."""
        for event in events:
            if event.type not in _SDL_EVENTS:
                yield event
            elif event.type == pygame.CONTROLLERDEVICEADDED:
                self._open(event.device_index)
            elif device := self._devices.get(getattr(event, "instance_id", -1)):
                yield from self._from(device, event)

    def _open(self, index: int) -> None:
        try:
            device = _Device(index)
        except (pygame.error, IndexError):  # It was pulled out again at once.
            return
        self._devices.setdefault(device.joystick.get_instance_id(), device)

    def _from(self, device: _Device, event: Event) -> Iterator[Event]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                yield from device.change(("button", event.button), BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                yield from device.change(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                yield from device.tilt(event.axis, event.value)
            case pygame.CONTROLLERDEVICEREMOVED:
                for source in list(device.held):
                    yield from device.change(source, None)
                self._devices.pop(event.instance_id).controller.quit()
                yield Event(PAD_GONE, others=len(self._devices))
