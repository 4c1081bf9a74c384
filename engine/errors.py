"""The one error that users are meant to see."""


class ScanError(Exception):
    """Bad input or set-up. The message is one line that names the cause."""
