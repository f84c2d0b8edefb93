"""Holds the window while the system's file dialog is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from golfcards.app import system_files
from golfcards.app.dialogs.files import FileRequest
from golfcards.app.dialogs.message import Message, dismiss
from golfcards.app.screen import Stage
from golfcards.session.thinker import Thinker
from golfcards.table.action import Action


class SystemFilesDialog(Message):
    def __init__(
        self,
        stage: Stage,
        request: FileRequest,
        on_choice: Callable[[Path], None],
        use_ours: Callable[[], None],
    ) -> None:
        actions = Action("ours", "Choose here instead", use_ours), dismiss("cancel", "Cancel", primary=True)
        super().__init__(stage, request.title, "Choose the file in the other window.", actions)
        self._on_choice, self._use_ours = on_choice, use_ours
        self._thinker = Thinker()  # The window's own drops its job whenever the screen changes.
        job = partial(system_files.ask, request.title, str(request.folder), request.suffixes, request.name)
        self._thinker.ask(job, self._take)

    def update(self, seconds: float) -> bool:
        self._thinker.poll()
        return False

    def on_close(self) -> None:
        self._thinker.close()

    def _take(self, answer: system_files.Answer) -> None:
        self.close()
        if not answer.was_shown:
            self._use_ours()
        elif answer.path:
            self._on_choice(Path(answer.path))
