"""Opens the window, unless one is open already."""

from typing import Any

import pygame

from golfcards.app.app import App
from golfcards.app.platform.window import open_display
from golfcards.storage.folders import data_folder
from golfcards.storage.instance import Instance
from golfcards.storage.store import Store


def launch(request: dict[str, Any]) -> bool:
    """Opens the window and runs it until it closes. Raises NoDisplay or AlreadyRunning.

    False if a window that was already open took the request instead.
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
