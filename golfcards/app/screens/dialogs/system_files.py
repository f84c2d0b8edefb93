"""What our window shows while the system's file dialog is open."""

from collections.abc import Callable
from pathlib import Path

from golfcards.app.platform.system_files.process import DialogProcess
from golfcards.app.platform.window import hear_focusing_click
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import Message, dismiss
from golfcards.core.messages import Text, Words
from golfcards.table.action import Action


class SystemFilesDialog(Message):
    """A message that is shown while the system's file dialog is open, and passes its file to `on_choice`.

    If that dialog fails, or the player prefers the game's own file dialog, it calls `use_ours`.
    """

    def __init__(
        self,
        stage: Stage,
        title: Words,
        process: DialogProcess,
        on_choice: Callable[[Path], None],
        use_ours: Callable[[], None],
    ) -> None:
        ours = Action("ours", Text("Choose here instead"), use_ours)
        actions = ours, dismiss("cancel", Text("Cancel"), primary=True)
        super().__init__(stage, title, Text("Choose the file in the other window."), actions)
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
