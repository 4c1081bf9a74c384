import io
import zipfile
from dataclasses import replace

from skillscan_tui.analyzers.checks.artifacts import analyze
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Severity
from support.skills import analyse, snapshot


def test_archive_under_a_pictures_name_is_reported():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.txt", "Sort the notes.")
    [finding] = analyse({"logo.png": buffer.getvalue()}, "artifacts").findings
    assert (finding.rule.id, finding.severity) == ("AE2", Severity.MEDIUM)


def test_fingerprint_of_a_whole_file_finding_changes_with_the_file():
    one, other = (analyse({"a.png": f"#!/bin/sh\n{n}\n"}, "artifacts").findings[0] for n in "ab")
    assert one.fingerprint != other.fingerprint


def test_truncated_file_is_reported():
    skill = snapshot({})
    skill = replace(skill, files=(replace(skill.files[0], truncated=True),))
    context = Context(skill, analyzer="artifacts")
    assert [finding.rule.id for finding in analyze(skill, context).findings] == ["AE5"]
