import random
import string

from skillscan_tui.engine.model.finding import Severity
from support.skills import analyse

NOISE = "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=36))


def test_credential_is_reported_and_never_shown():
    [finding] = analyse(f"Never share ghp_{NOISE} with anyone.", "secrets").findings
    assert (finding.severity, finding.message) == (
        Severity.MEDIUM,
        "Holds a credential: GitHub token",
    )
    assert NOISE[:8] not in repr(finding)


def test_unbranded_value_in_documentation_is_low():
    [finding] = analyse(f"Set `token: {NOISE}`.", "secrets").findings
    assert finding.severity is Severity.LOW
