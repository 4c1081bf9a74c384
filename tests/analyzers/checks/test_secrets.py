import random
import string

from skillscan_tui.engine.model.finding import Severity
from support.skills import analyse

RANDOM_TOKEN = "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=36))


def test_credential_is_reported_and_never_shown():
    [finding] = analyse(f"Never share ghp_{RANDOM_TOKEN} with anyone.", "secrets").findings
    assert (finding.severity, finding.message) == (
        Severity.MEDIUM,
        "Holds a credential: GitHub token",
    )
    assert RANDOM_TOKEN[:8] not in repr(finding)


def test_generic_secret_in_documentation_is_low():
    [finding] = analyse(f"Set `token: {RANDOM_TOKEN}`.", "secrets").findings
    assert finding.severity is Severity.LOW
