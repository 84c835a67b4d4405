"""The error that a user can act on."""


class UserError(Exception):
    """A mistake or a missing prerequisite. The command line shows its message as one line."""
