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
    return AnalyzerSpec(id or name, id or name, f"support.fake_analyzers:{name}", stage, version)


def word(skill, context):
    """One finding for each line with DANGER."""
    findings = []
    for file in skill.texts:
        start = -1
        while (start := file.text.find("DANGER", start + 1)) >= 0:
            place = context.place(file, start, start + 6)
            findings.append(Finding(RULE, Severity.HIGH, 0.9, place, "DANGER"))
    return Result(tuple(findings))


def marked(skill, context):
    """Reads the skill's own marks: "HIGH R1 text" is a finding, "HOST name" a capability.

    A finding in a file with a SOURCE line is a flow from there.
    """
    findings, card = [], []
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
            card.append(Capability(CapabilityKind.HOST, match[1], place))
    return Result(tuple(findings), tuple(card))


def graded(skill, context):
    """`marked`, with each line that holds STEP as a step, and a full account of each finding."""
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
    """Differs on every run, and names its process."""
    return Result(reason=f"{os.getpid()} {time.time_ns()}")


def noisy(skill, context):
    print("analyzers may print")
    return Result()


def moody(skill, context):
    """Raises, hangs, dies or waits for a file, as the skill says."""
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
    return {row.id: Result(reason=f"one of {len(rows)}") for row in rows}


async def broken_survey(rows, changed, settings):
    raise RuntimeError("no survey today")


async def model_pass(skill, context):
    await asyncio.sleep(0)
    reason = f"fresh={context.fresh} saw={len(context.findings)} {time.time_ns()}"
    return Result(word(skill, context).findings, reason=reason)
