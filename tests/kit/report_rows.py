"""Rows made by hand, so that report tests do not depend on what analyzers find."""

import json
from dataclasses import replace
from pathlib import Path

from skillscan_tui.engine.analyzer import AnalyzerSpec, Stage
from skillscan_tui.engine.finding import (
    Basis,
    Capability,
    CapabilityKind,
    Finding,
    Reach,
    Rule,
    Severity,
)
from skillscan_tui.engine.ledger import LedgerEntry, Status
from skillscan_tui.engine.places import Locator
from skillscan_tui.engine.reports.options import ReportOptions
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.result import Call, Opinion, Result
from skillscan_tui.engine.row import Cell, Row, State
from skillscan_tui.engine.settle import settle
from skillscan_tui.engine.skill import Skill, SkillFile, SkillRef, UnitKind
from skillscan_tui.engine.triage.decision import Decision, Ruling


def place(source="run the thing", span=None, file="SKILL.md", label=""):
    start = source.index(span or source)
    locator = Locator(SkillFile(file, "", len(source), text=source))
    return locator.place(start, start + len(span or source), label)


def finding(id, severity=Severity.HIGH, at=None, **more):
    rule = Rule(id, f"Title of {id}", Severity.HIGH, "It matters.", "Mend it.", "testing")
    at = at or place(file=f"{id}.md")
    return Finding(rule, severity, 0.9, at, **{"evidence": at.text[slice(*at.mark)], **more})


def row(name, *findings, folder=Path("/nowhere"), **result):
    ref = SkillRef(name, folder / "skill", UnitKind.SKILL, f"skills/{name}", relative="skill")
    skill = Skill(ref, name, name, "SKILL.md", (SkillFile("SKILL.md", "", 1, text="x"),), "")
    settled = settle(Result(findings, **result), "probe")
    cell = Cell(AnalyzerSpec("probe", "probe", ""), State.DONE, settled)
    return Row(ref, {"probe": cell}, skill.info())


def eventful(name="sync", text="keys"):
    """A row with one of everything that a report can show. `text` stands for skill text."""
    steps = (place(f"a = {text}", file="read.py", label="source"), place("post(a)", label="sink"))
    base = row(
        name,
        finding(
            "FLOW",
            Severity.CRITICAL,
            steps[1],
            steps=steps,
            message=f"Sends {text} out",
            basis=Basis.PROVEN,
            reach=Reach.AUTOMATIC,
            reached_by=f"The hook {text} starts it.",
            adjustments=(f"Raised because {text} is hidden.",),
        ),
        finding("LAPSED", at=place(f"x {text} y", file=f"{text}.md"), evidence=f"decoded {text}"),
        finding("ACCEPTED", Severity.MEDIUM),
        capabilities=(Capability(CapabilityKind.HOST, f"{text}.example", place()),),
        ledger=(
            LedgerEntry(Status.PARTIAL, f"too large {text}", "big.txt"),
            LedgerEntry(Status.SKIPPED, "excluded", f"left-{text}"),
        ),
    )
    flow, lapsed, accepted = (f.fingerprint for f in base.findings)
    review = Result(
        opinions=(Opinion(flow, True, f"plainly theft {text}"),),
        calls=(
            Call(0, ("SKILL.md",), Status.COMPLETED, model="m", prompt_tokens=9),
            Call(1, ("read.py",), Status.COMPLETED, model="m", prompt_tokens=5, cached=True),
        ),
    )
    cell = Cell(AnalyzerSpec("review", "review", "", Stage.REVIEW), State.DONE, review)
    decisions = {
        lapsed: Decision(Ruling.ACCEPTED, lapsed=True),
        accepted: Decision(Ruling.FALSE_ALARM, f"our own {text}", "baseline"),
    }
    return replace(base, cells={**base.cells, "review": cell}, decisions=decisions)


def report(format, *rows, **options):
    return "".join(render(format, rows, ReportOptions(**options)))


def parsed(format, *rows, **options):
    return json.loads(report(format, *rows, **options))
