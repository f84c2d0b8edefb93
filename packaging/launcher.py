"""Where the frozen program starts."""

import multiprocessing
import sys

from golfcards.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A worker is this same program, started again.
    sys.exit(main())
