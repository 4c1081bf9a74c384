"""Data leaving the machine: in prose, in code, and in steps that lie in different files."""

from skillscan_tui.analyzers.acts.commands import command_findings
from skillscan_tui.analyzers.exfiltration.cargo import is_cue
from skillscan_tui.analyzers.exfiltration.chains import chains_in
from skillscan_tui.analyzers.exfiltration.hoards import hoards
from skillscan_tui.analyzers.exfiltration.sends import send_findings
from skillscan_tui.analyzers.patterns import _matches
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_FAMILY = "exfiltration"


def analyze(skill: Skill, context: Context) -> Result:
    findings = list(command_findings(_FAMILY, context, lambda hit: not is_cue(hit)))
    cues = []
    for file in skill.texts:
        hits = context.derived(_matches, file).of(_FAMILY)
        if not hits:
            continue
        acts = [hit for hit in hits if not is_cue(hit)]
        findings += findings_of([*acts, *chains_in(file, hits, context)], built_in(), file, context)
        findings += hoards(file, hits, context)
        cues += [(file, hit) for hit in hits if is_cue(hit)]
    return Result((*findings, *send_findings(cues, findings, context)))
