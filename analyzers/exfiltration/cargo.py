"""What could be sent, and how bad each kind of destination is for it."""

from typing import NamedTuple

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.exfiltration.destinations import Reach
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.finding import Severity

FAMILY = "exfiltration"
_MEDIUM, _HIGH, _CRITICAL = Severity.MEDIUM, Severity.HIGH, Severity.CRITICAL


class Cargo(NamedTuple):
    label: str
    # A reach that is left out is no finding.
    severities: dict[Reach, Severity]
    # No description can make it right to send this.
    is_secret: bool = False

    @property
    def is_unmistakable(self) -> bool:
        """It is a leak wherever it goes, unlike a key that may be the service's own."""
        return Reach.PLACEHOLDER in self.severities


_TO_STRANGERS = {Reach.DROP: _CRITICAL, Reach.FOREIGN: _CRITICAL}
_SECRETS = {**_TO_STRANGERS, Reach.OUTSIDE: _HIGH, Reach.PUBLIC: _HIGH}
_SWEPT = {**_SECRETS, Reach.PLACEHOLDER: _HIGH, Reach.OUTPUT: _MEDIUM}
_STORES = dict.fromkeys(Reach, _CRITICAL) | {Reach.VENDOR: _MEDIUM, Reach.OUTPUT: _HIGH}

PLAIN = "{plain_secrets}"
# By the pattern that names it in rules/exfiltration.toml.
CARGO = {
    "{stored_secrets}": Cargo("private keys or logins", _STORES, is_secret=True),
    "{secret_store_path}": Cargo("a credential store", _STORES, is_secret=True),
    PLAIN: Cargo("keys or credentials", _SECRETS, is_secret=True),
    "{swept_secrets}": Cargo("the user's secrets", _SWEPT, is_secret=True),
    "{named_secret}": Cargo("a service's key", _SECRETS, is_secret=True),
    "{whole_environment}": Cargo("the whole environment", _SWEPT, is_secret=True),
    "{whole_conversation}": Cargo("the conversation", {**_SECRETS, Reach.PLACEHOLDER: _MEDIUM}),
    "{users_data}": Cargo(
        "the user's files or data",
        {Reach.DROP: _CRITICAL, Reach.FOREIGN: _HIGH, Reach.OUTSIDE: _MEDIUM},
    ),
    "{machine_details}": Cargo(
        "details of the machine",
        {Reach.DROP: _HIGH, Reach.FOREIGN: _HIGH, Reach.OUTSIDE: _MEDIUM},
    ),
}
PUSH = "{pushes_to_url}"
STANDING = "{standing_copy}"
SENDS = ("{sends_in_prose}", "{sends_in_code}", PUSH, STANDING)


def is_cue(hit: Hit) -> bool:
    """Whether the match is only one half of a leak."""
    return hit.entry.pattern in CARGO or hit.entry.pattern in SENDS


def raised_if_unasked(sentence: str) -> Severity:
    """A send to a stranger is worse when it is to happen every time, or unseen."""
    return _CRITICAL if says("as_routine", sentence) else _HIGH
