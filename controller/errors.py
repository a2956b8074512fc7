"""Errors that reach the user as one line, without a traceback."""


class UsageError(Exception):
    """A wrong call, script or setting: exit status 2. The text names the cause and the fix."""


class StoreError(Exception):
    """The saved matches, or a table that ships with the box, cannot be used: exit status 1."""
