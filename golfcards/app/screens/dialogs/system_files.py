"""Holds the window while the system's file dialog is open."""

from collections.abc import Callable
from pathlib import Path

from golfcards.app.platform.system_files.process import DialogProcess
from golfcards.app.platform.window import hear_focusing_click
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import Message, dismiss
from golfcards.table.action import Action


class SystemFilesDialog(Message):
    def __init__(
        self,
        stage: Stage,
        title: str,
        process: DialogProcess,
        on_choice: Callable[[Path], None],
        use_ours: Callable[[], None],
    ) -> None:
        actions = Action("ours", "Choose here instead", use_ours), dismiss("cancel", "Cancel", primary=True)
        super().__init__(stage, title, "Choose the file in the other window.", actions)
        self._process, self._on_choice, self._use_ours = process, on_choice, use_ours
        hear_focusing_click(True)  # The other window has the focus, and our buttons would need two clicks.

    def update(self, seconds: float) -> bool:
        if (answer := self._process.answer) is not None:
            self.close()
            if answer.failed:
                self._use_ours()
            elif answer.path:
                self._on_choice(Path(answer.path))
        return False

    def on_close(self) -> None:
        hear_focusing_click(False)
        self._process.close()
