"""Starts the program's window, or hands the request to a copy of the program that is already running."""

from typing import Any

import pygame

from golfcards.app.app import App
from golfcards.app.platform.window import open_display
from golfcards.storage.folders import data_folder
from golfcards.storage.instance import Instance
from golfcards.storage.store import Store


def launch(request: dict[str, Any]) -> bool:
    """Opens the window, carries out the command line's `request`, and runs until the window closes.

    Returns False if the program was already running, and the request was handed to that copy instead. Raises
    NoDisplay or AlreadyRunning.
    """
    open_display()
    instance = Instance(data_folder())
    if not instance.claim(request):
        return False
    app = App(Store(data_folder(), instance))
    try:
        try:
            app.go.begin(request)
        except Exception:
            app.go.crash()
        app.run()
    finally:
        app.shut_down()
        pygame.quit()
    return True
