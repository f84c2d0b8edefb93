"""A private X server with a touchscreen, from Xorg's dummy and inputtest drivers, and a driver for it."""

import os
import socket
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Event

from tools.driver import FRAME, Position
from tools.touch.fingers import Fingers

SIZE = 1280, 800
_CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 5-200
  VertRefresh 5-200
  Modeline "1280x800" 83.5 1280 1352 1480 1680 800 803 809 831
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Modes "1280x800"
    Virtual 1280 800
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "touchscreen"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touchscreen"
EndSection
"""
# The inputtest driver's protocol.
_VERSION, _TOUCH = 0, 6
_PHASES = {pygame.FINGERDOWN: 18, pygame.FINGERMOTION: 19, pygame.FINGERUP: 20}  # XInput's numbers
_AXIS_MOST = 0xFFFF
_PATIENCE = 5  # seconds


class Touchscreen:
    def __init__(self, display: str, connection: socket.socket) -> None:
        self.display, self._connection = display, connection
        self._send(_VERSION, struct.pack("HH", 1, 1))
        connection.recv(12)

    def _send(self, kind: int, body: bytes) -> None:
        self._connection.sendall(struct.pack("II", 8 + len(body), kind) + body)

    def touch(self, kind: int, position: Position, number: int) -> None:
        axes = [(at + 0.5) * _AXIS_MOST / side for at, side in zip(position, SIZE, strict=True)]
        # The finger, its phase, no unaccelerated axes, a mask of the two that are set, and room for 2 × 64.
        self._send(_TOUCH, struct.pack("III8s128d", number + 1, _PHASES[kind], 0, b"\3", *axes, *[0] * 126))


@contextmanager
def touchscreen(folder: Path) -> Iterator[Touchscreen]:
    """Runs the server on a free display, with its files in this folder."""
    config, path = folder / "xorg.conf", folder / "touch"
    config.write_text(_CONFIG.format(socket=path), encoding="utf-8")
    command = ["Xorg", "-displayfd", "1", "-config", str(config), "-logfile", str(folder / "xorg.log")]
    command += ["-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        socket.socket(socket.AF_UNIX) as connection,
    ):
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise RuntimeError(f"Xorg did not start: see {folder / 'xorg.log'}")
            connection.settimeout(_PATIENCE)
            connection.connect(os.fspath(path))
            yield Touchscreen(f":{number}", connection)
        finally:
            server.terminate()


class RealFingers(Fingers):
    """Touches the X server's screen, and gives the app only the events that SDL then reports."""

    screen: Touchscreen
    touches = 0

    def step(self, *events: Event, seconds: float = FRAME) -> None:
        assert not events, "Nothing here is made up."
        super().step(*pygame.event.get(), seconds=seconds)

    def finger(self, kind: int, position: Position, number: int = 0) -> None:
        left, top = self.app.window.system.position
        self.screen.touch(kind, (left + position[0], top + position[1]), number)
        self.touches += kind == pygame.FINGERDOWN
        # SDL drops the motion of a finger that has not moved.
        end = time.monotonic() + (0.2 if kind == pygame.FINGERMOTION else _PATIENCE)
        while not pygame.event.peek(kind) and time.monotonic() < end:
            time.sleep(0.001)
        self.step()
