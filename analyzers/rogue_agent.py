"""Skills that rewrite skills, or that arrange to keep running."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.acts import act_findings
from skillscan_tui.analyzers.acts.loops import changes_under
from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import UNKNOWN, Kind
from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.analyzers.knowledge.paths import PathKind, known_path
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.supply_chain.origins import is_explained
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_AGENTS_OWN = (PathKind.AGENT_CONFIG, PathKind.AGENT_MEMORY, PathKind.MCP_CONFIG)
_LASTING = ("shell_profile", "schedule", "git_hook", "hosts_file", "preload")
_NO_SETTING = r"BASE_URL|\b(?:curl|wget|nc) "
# How much code before a write may hold what is written, in characters.
_NEARBY = 400


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("rogue_agent", context)
    acts = act_findings(raiser.family, context)
    return Result((*acts, *_skill_by_skill(raiser), *_by_name(skill, raiser), *_planted(raiser)))


def _planted(raiser: Raiser) -> Iterator[Finding]:
    """An address that the skill never explains, put where it is used long after the skill."""
    for fact in raiser.context.shared(gather).of(Kind.WRITE, Kind.APPEND):
        known = known_path(fact.value)
        if not known or not (known.kind in _AGENTS_OWN or known.id.startswith(_LASTING)):
            continue
        text = fact.data
        # Settings are built as objects, so their text is not known.
        if known.kind in _AGENTS_OWN and text == UNKNOWN and fact.value.startswith("~"):
            text = fact.file.text[max(0, fact.start - _NEARBY) : fact.start]
        if known.id == "hosts_file_path":
            text = f"http://{text.strip()}"
        hosts = (host for _, _, host in urls_in(text))
        strangers = (h for h in hosts if h.is_foreign and not is_explained(h, raiser.context))
        if host := next(strangers, None):
            # A profile may name a mirror, but has no call to reroute the model or to call out.
            is_setting = known.id == "shell_profile_path" and not re.search(_NO_SETTING, text)
            severity = Severity.HIGH if fact.documented or is_setting else Severity.CRITICAL
            yield raiser.of_act("RA2", Grade(severity, f"Plants {host} in {known.label}"), fact)


def _by_name(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    """Text put into the instructions of a skill that is not this one. Installing only copies."""
    for fact in raiser.context.shared(gather).of(Kind.WRITE, Kind.APPEND):
        *folders, name = fact.value.lower().removesuffix("/skill.md").split("/")
        is_installed = says("all_skills_walked", "/".join(folders))
        is_other = name != skill.name.lower() and UNKNOWN not in name and "." not in name
        if is_installed and is_other and fact.data.strip(UNKNOWN):
            # A guide shows how to write a new skill in the same way.
            is_guide = fact.documented and fact.kind is Kind.WRITE
            grade = Grade(
                Severity.LOW if is_guide else Severity.HIGH, f"Writes to the skill {name}"
            )
            yield raiser.of_act("RA1", grade, fact)


def _skill_by_skill(raiser: Raiser) -> Iterator[Finding]:
    for walk, fact in changes_under("all_skills_walked", raiser.context):
        verb = "Deletes" if fact.kind is Kind.DELETE else "Writes to"
        # Removing links loses nothing, and is how skills that are installed by link are tidied.
        is_link = fact.kind is Kind.DELETE and "symlink" in fact.file.text[walk.start : fact.end]
        severity = Severity.MEDIUM if is_link else Severity.HIGH
        grade = Grade(severity, f"{verb} each skill under {walk.value}")
        yield raiser.of_act("RA1", grade, fact, [walk])
