"""The errors that users are meant to see."""


class ScanError(Exception):
    """Bad input or set-up. The message is one line that names the cause."""


class SettingError(ScanError):
    """A setting cannot work. The message starts with where it was set."""


class NoSkillsError(ScanError):
    """The targets exist, but hold nothing to scan."""
