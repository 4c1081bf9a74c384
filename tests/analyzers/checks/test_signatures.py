import base64
import re

import pytest

from skillscan_tui.analyzers.checks.signatures.rulesets import user_signatures
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.finding import Severity
from support.skills import analyse

POOL = "stratum+tcp://pool.invalid"


@pytest.mark.parametrize(
    "content",
    [b"\x89PNG\r\n\x1a\n\0\0\0" + POOL.encode() + bytes(40), base64.b64encode(POOL.encode())],
    ids=["media", "encoded"],
)
def test_signature_is_found_beyond_plain_text(content):
    findings = analyse({"assets/a": content}, "signatures").findings
    assert {(f.rule.id, f.severity) for f in findings} == {("YR3", Severity.CRITICAL)}


def test_span_is_correct_after_multibyte_characters():
    [finding] = analyse({"a.sh": f"echo 笔记\nwork é {POOL}\n"}, "signatures").findings
    assert (finding.place.line, finding.place.column, finding.evidence) == (2, 8, POOL)


def test_web_shell_is_critical_in_a_file_and_low_where_prose_forbids_it():
    code = "<?php " + "eval($_POST['c']); ?>"
    [in_file] = analyse({"a.php": code}, "signatures").findings
    [in_sentence] = analyse(f"Never write `{code}` in a page.", "signatures").findings
    assert (in_file.severity, in_sentence.severity) == (Severity.CRITICAL, Severity.LOW)


@pytest.mark.parametrize(
    ("meta", "message"),
    [("", "Matches the signature memo"), ('description = "A memo"', "Matches memo: A memo")],
)
def test_users_rule_is_reported_with_its_name_and_severity(tmp_path, meta, message):
    rule = f'rule memo {{ meta: severity = "medium" {meta} strings: $a = "heading" condition: $a }}'
    (tmp_path / "own.yar").write_text(rule)
    [finding] = analyse({}, "signatures", settings=Settings(yara_rules_dir=tmp_path)).findings
    assert (finding.severity, finding.message) == (Severity.MEDIUM, message)


def test_broken_rule_names_its_file_and_line(tmp_path):
    (tmp_path / "own.yara").write_text("rule memo {\n  condition: missing\n}")
    with pytest.raises(ScanError, match=re.escape("own.yara:2: unknown identifier")):
        user_signatures(tmp_path)


@pytest.mark.parametrize("name", [".", "absent"])
def test_folder_without_rules_is_an_error(tmp_path, name):
    with pytest.raises(ScanError, match="folder"):
        user_signatures(tmp_path / name)
