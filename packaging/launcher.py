"""Where the frozen program starts."""

import multiprocessing
import sys

from golfcards.cli import main
from golfcards.session import worker

if __name__ == "__main__":
    # A worker, the window's or the arena's, is this same program, started again.
    if sys.argv[1:] == [worker.FLAG]:
        worker.serve()
    multiprocessing.freeze_support()
    sys.exit(main())
