"""The error with which a command refuses its arguments."""


class UsageError(Exception):
    """A user's mistake: one line on stderr, and exit status 2."""
