"""How a command refuses."""


class UsageError(Exception):
    """A user's mistake: one line on stderr, and exit status 2."""
