"""The one kind of exception that users see."""


class GizmocadeError(Exception):
    """A problem that the user can put right. The message gives the cause and the remedy."""
