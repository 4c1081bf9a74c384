"""What every report format must show."""

import re
from dataclasses import replace

import pytest

from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.decision import Decision, Ruling
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.reports import wording
from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.text.escaping import is_invisible
from support.report_rows import detailed_row, finding, parsed_report, place, report, row


def listed_rules(text):
    """The rule ids in finding headings. A title in a verdict's reason has punctuation after it."""
    return re.findall(r"Title of `?(\w+)\b(?!`?[.,])", text)


def test_every_format_lists_the_same_findings_worst_skill_first():
    rows = [
        row("mild", finding("R4", Severity.LOW)),
        row("bad", finding("R2", Severity.MEDIUM), finding("R1", Severity.CRITICAL)),
        row("odd", finding("R3")),
    ]
    expected = ["R1", "R2", "R3", "R4"]
    assert [
        i["id"] for s in parsed_report("json", *rows)["skills"] for i in s["issues"]
    ] == expected
    results = parsed_report("sarif", *rows)["runs"][0]["results"]
    assert [result["ruleId"].partition("/")[0] for result in results] == expected
    assert listed_rules(report("terminal", *rows, verbose=True)) == expected
    assert listed_rules(report("markdown", *rows)) == expected


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize(
    "phrase",
    [
        "too large",
        "plainly theft",
        "keys.example",
        "read.py",
        "Sends keys out, and title of",
        "The hook keys starts it.",
        "Raised because keys",
    ],
)
def test_every_format_shows_gaps_opinions_capabilities_steps_and_reasons(format, phrase):
    assert phrase in report(format, detailed_row())


@pytest.mark.parametrize("format", ["terminal", "markdown", "sarif", "html", "csv"])
def test_a_lapsed_decision_is_open_and_marked(format):
    assert "Changed since review" in report(format, detailed_row())


@pytest.mark.parametrize("format", ["terminal", "markdown", "html"])
def test_suppressed_findings_are_counted_and_listed_on_request(format):
    counted, listed = (report(format, detailed_row(), show_suppressed=on) for on in (False, True))
    assert "1 suppressed finding" in counted
    assert "ACCEPTED" not in counted
    assert "ACCEPTED" in listed
    assert "false alarm (baseline): our own keys" in listed.lower()


@pytest.mark.parametrize("format", ["terminal", "markdown", "html", "csv"])
def test_a_report_says_whether_an_llm_took_part(format):
    assert "no LLM took part" in report(format, row("plain"), single=True)
    assert "Static analysis and an LLM" in report(format, detailed_row(), single=True)


@pytest.mark.parametrize("format", ["terminal", "markdown", "html"])
def test_a_collection_of_safe_skills_still_says_what_was_left_out(format):
    skill = row("a", ledger=(LedgerEntry(Status.SKIPPED, "excluded", "a.log"),))
    deselected = replace(skill.cells["probe"], result=Result(status=Status.SKIPPED), chosen=False)
    text = report(format, replace(skill, cells={**skill.cells, "other": deselected}))
    assert "1 analyzer left out by choice" in text
    assert "1 path left out" in text


@pytest.mark.parametrize("format", Format)
def test_a_safe_skill_keeps_its_notice(format):
    plain = row("plain")
    foreign = replace(plain, info=replace(plain.info, language="ja"))
    assert "only partial checks" in report(format, foreign, single=True)


@pytest.mark.parametrize("format", Format)
def test_hidden_characters_are_spelled_out(format):
    hostile = "a\x1b[2J\x9b\u202e\U000e0041\udcff\r\x08\\u0001b"
    text = report(format, detailed_row(hostile, hostile), verbose=True, show_suppressed=True)
    if format is Format.CSV:
        text = text.removeprefix("\ufeff")
    assert ("&lt;U+001B&gt;" if format is Format.HTML else "<U+001B>") in text
    assert "\\u001b" not in text
    assert not [c for c in text if is_invisible(c) and c != "\n"]


@pytest.mark.parametrize("format", Format)
def test_a_skill_that_never_loaded_is_reported_as_not_analysed(format):
    unloaded = replace(detailed_row(), info=None)
    assert "Not fully analysed" in report(format, unloaded)


@pytest.mark.parametrize("format", Format)
def test_no_chunk_grows_with_the_collection(format):
    def longest(skills):
        return max(map(len, render(format, [detailed_row()] * skills)))

    assert longest(50) <= longest(2) + 20


@pytest.mark.parametrize("format", [Format.TERMINAL, Format.MARKDOWN])
def test_steps_on_one_line_show_that_line_once(format):
    steps = (place("post(key)", "key", label="source"), place("post(key)", "post", label="sink"))
    text = report(format, row("a", finding("R", at=steps[1], steps=steps)))
    assert text.count("│ post(key)") == 1
    assert "← source, sink" in text


def test_json_and_sarif_give_a_findings_basis_reach_and_confidence():
    issues = parsed_report("json", detailed_row(), single=True)["issues"]
    results = [
        result["properties"]
        for result in parsed_report("sarif", detailed_row())["runs"][0]["results"]
    ]
    keys = ("basis", "reach", "confidence_level", "confidence")
    for found in issues, results:
        assert [[item[key] for key in keys] for item in found] == [
            ["proven", "automatic", "high", 0.9],
            ["inferred", None, "high", 0.9],
        ]


@pytest.mark.parametrize("format", ["terminal", "markdown"])
def test_a_long_list_is_cut_after_triage_and_says_so(format, monkeypatch):
    monkeypatch.setattr(wording, "MAX_LISTED_FINDINGS", 2)
    base = row("a", *(finding(f"R{n}") for n in range(5)), finding("NEW", Severity.LOW))
    rulings = [Ruling.ACCEPTED] * 2 + [Ruling.CONFIRMED] * 3
    decisions = {f.fingerprint: Decision(r) for f, r in zip(base.findings, rulings, strict=False)}
    decided = replace(base, decisions=decisions)
    text = report(format, decided)
    assert listed_rules(text) == ["R2", "NEW"]
    assert "2 more findings left out" in text
    assert len(parsed_report("json", decided, single=True)["issues"]) == 4


@pytest.mark.parametrize("format", Format)
def test_capabilities_are_listed_by_kind_then_weight(format):
    entries = [
        (CapabilityKind.VARIABLE, "entry-e", 9),
        (CapabilityKind.HOST, "entry-d", 0),
        (CapabilityKind.HOST, "entry-z", 0),
        (CapabilityKind.HOST, "entry-c", 0),
        (CapabilityKind.HOST, "entry-z", 1),
        (CapabilityKind.AUTORUN, "entry-y", 0),
    ]
    capabilities = tuple(
        Capability(kind, value, place(), weight) for kind, value, weight in entries
    )
    text = report(format, row("a", capabilities=capabilities), single=True)
    # A summary table names the first two of each kind, before the whole list.
    key = "yzce" if format in (Format.MARKDOWN, Format.HTML, Format.CSV) else ""
    assert re.findall(r"entry-(\w)", text) == list(key + "yzcde")


@pytest.mark.parametrize("format", ["terminal", "markdown", "csv", "html"])
def test_the_users_own_settings_are_not_something_to_install(format):
    blocked = row("mine", finding("R1", Severity.CRITICAL))
    own = replace(blocked, ref=replace(blocked.ref, personal=True))
    text = report(format, own)
    # The HTML report's legend names every verdict.
    assert "UNSAFE" in text and text.count("DO NOT INSTALL") == (format == "html")
    [skill] = parsed_report("json", own)["skills"]
    assert skill["risk_assessment"]["recommendation"] == "DO_NOT_INSTALL"


def test_remarks_on_a_finding_start_as_sentences():
    detailed = detailed_row()
    remarks = dict(r for f in detailed.findings for r in wording.finding_remarks(detailed, f))
    assert remarks["Review"] == "The LLM confirms it: plainly theft keys"
    assert remarks["Decision"] == "False alarm (baseline): our own keys"
