"""The entry point of the packaged program, which PyInstaller builds."""

import multiprocessing
import sys

from golfcards.app.platform.system_files import windows
from golfcards.cli import main
from golfcards.session import worker

if __name__ == "__main__":
    # A worker, the window's or the arena's, is this same program, started again. So is Windows's file dialog.
    if sys.argv[1:] == [worker.FLAG]:
        worker.serve()
    if sys.argv[1:2] == [windows.FLAG]:
        sys.exit(windows.main(sys.argv[2:]))
    multiprocessing.freeze_support()
    sys.exit(main())
