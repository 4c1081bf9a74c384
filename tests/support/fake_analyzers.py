"""Analyzers with known behaviour, for testing the engine and the screen apart from the rules."""

import asyncio
import os
import re
import signal
import time
from dataclasses import replace
from pathlib import Path

from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.model.capability import Capability, CapabilityKind
from skillscan_tui.engine.model.finding import Basis, Finding, Reach, Rule, Severity
from skillscan_tui.engine.model.result import Result

RULE = Rule("T1", "Says the word", Severity.HIGH, "It is the test's word.", "Remove the word.")


def spec(name, stage=Stage.STATIC, id=None, version=""):
    """The spec of the function `name` in this module."""
    return AnalyzerSpec(id or name, id or name, f"support.fake_analyzers:{name}", stage, version)


def word(skill, context):
    """Reports one HIGH finding for each occurrence of DANGER."""
    findings = []
    for file in skill.texts:
        start = -1
        while (start := file.text.find("DANGER", start + 1)) >= 0:
            place = context.place(file, start, start + 6)
            findings.append(Finding(RULE, Severity.HIGH, 0.9, place, "DANGER"))
    return Result(tuple(findings))


def marked(skill, context):
    """Reports what the skill spells out: "HIGH R1 text" as a finding, "HOST name" as a capability.

    A finding in a file with a SOURCE line is a flow that starts there.
    """
    findings, capabilities = [], []
    for file in skill.texts:
        source = re.search(r"SOURCE", file.text)
        for match in re.finditer(r"(LOW|MEDIUM|HIGH|CRITICAL) ([A-Z]+\d+) (.+)", file.text):
            severity, place = Severity[match[1]], context.place(file, *match.span(3), "sink")
            rule = replace(RULE, id=match[2], title=f"Rule {match[2]}")
            steps = (context.place(file, *source.span(), "source"), place) if source else ()
            place = place if source else replace(place, label="")
            findings.append(Finding(rule, severity, 0.9, place, match[3], match[3], steps))
        for match in re.finditer(r"HOST (\S+)", file.text):
            place = context.place(file, *match.span(1))
            capabilities.append(Capability(CapabilityKind.HOST, match[1], place))
    return Result(tuple(findings), tuple(capabilities))


def graded(skill, context):
    """Like `marked`, with a step at each STEP, and with basis, reach and adjustments filled in."""
    steps = tuple(
        context.place(file, *match.span())
        for file in skill.texts
        for match in re.finditer("STEP", file.text)
    )
    findings = (
        replace(
            finding,
            steps=(*steps, finding.place),
            basis=Basis.PROVEN,
            reach=Reach.INSTRUCTED,
            reached_by="[bold]a\x1b.md:9 leads here.",
            adjustments=("Raised because it is hidden.",),
        )
        for finding in marked(skill, context).findings
    )
    return Result(tuple(findings))


def stamp(skill, context):
    """Returns its process id and the time as the reason, so that every run differs."""
    return Result(reason=f"{os.getpid()} {time.time_ns()}")


def printing(skill, context):
    print("analyzers may print")
    return Result()


def moody(skill, context):
    """Raises on RAISE, is killed on DIE, hangs on HANG, and on WAIT blocks until ~/go exists."""
    text = skill.texts[0].text
    if "RAISE" in text:
        raise ValueError("no good")
    if "DIE" in text:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    context.progress(1, 2)
    while "HANG" in text or ("WAIT" in text and not Path.home().joinpath("go").exists()):
        time.sleep(0.01)
    return Result()


async def headcount(rows, changed, settings):
    """A survey that gives every row the number of rows as its reason."""
    return {row.id: Result(reason=f"one of {len(rows)}") for row in rows}


async def broken_survey(rows, changed, settings):
    raise RuntimeError("no survey today")


async def model_pass(skill, context):
    """An LLM pass that calls no model. Its reason records its context and the time."""
    await asyncio.sleep(0)
    reason = f"fresh={context.fresh} saw={len(context.findings)} {time.time_ns()}"
    return Result(word(skill, context).findings, reason=reason)
