from importlib.metadata import version

from skillscan_tui.engine import about
from support.report_rows import detailed_row, parsed_report, row


def test_the_summary_counts_skills_and_open_findings():
    summary = parsed_report("json", detailed_row(), row("clean"))["summary"]
    assert [summary[key] for key in ("skills", "blocked", "safe", "incomplete")] == [2, 1, 1, 1]
    assert summary["issues"] == {"CRITICAL": 1, "HIGH": 1, "MEDIUM": 0, "LOW": 0}
    assert summary["recommendation"] == "DO_NOT_INSTALL"


def test_decisions_gaps_and_llm_use_have_their_fields():
    document = parsed_report("json", detailed_row(), single=True)
    assert [issue["id"] for issue in document["suppressed"]] == ["ACCEPTED"]
    assert document["issues"][1]["decision"]["lapsed"]
    coverage = document["analysis_completeness"]
    assert [entry["file"] for entry in coverage["ledger_exceptions"]] == ["big.txt"]
    assert [entry["file"] for entry in coverage["left_out"]] == ["left-keys"]
    assert document["scan_mode"] == "static+llm"
    assert [call["batch"] for call in document["metadata"]["llm_call_log"]] == [0, 1]
    assert [use["prompt_tokens"] for use in document["metadata"]["inference_usage"]] == [9]


def test_the_tool_version_is_the_installed_packages():
    assert parsed_report("json")["tool"] == {"name": about.NAME, "version": version(about.NAME)}
