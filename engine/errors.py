"""The errors that users are meant to see."""


class ScanError(Exception):
    """Bad input or set-up. The message is one line that names the cause."""


class NoSkillsError(ScanError):
    """The targets exist, but hold nothing to scan."""
