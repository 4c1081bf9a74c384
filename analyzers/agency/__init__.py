"""Agency: the family's patterns, and what a skill holds that its text does not explain."""

from collections.abc import Iterator

from skillscan_tui.analyzers.agency.paths import unmentioned_paths
from skillscan_tui.analyzers.agency.powers import unmentioned_powers
from skillscan_tui.analyzers.agency.strangers import unmentioned_hosts
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.patterns import file_findings, pattern_findings
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

# Silence is a reason to look. At this confidence it does not turn one other HIGH into a block.
_CONFIDENCE = 0.5
_SIGNALS = (unmentioned_hosts, unmentioned_powers, unmentioned_paths)
_TAKING = ("PE3", "E2", "E3")
_DOCUMENTS = (".txt", ".rst", ".csv", ".tsv", ".bib", ".bst", ".tex", ".xsd", ".svg", ".jsonl")
_NOTICES = ("license", "licence", "notice", "copying")


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("agency", context)
    files = (file for file in skill.texts if file.path == skill.main or _is_code(file))
    silences = (f for file in files for f in _silences(file, raiser))
    return Result((*pattern_findings(raiser.family, skill, context), *silences))


def _is_code(file: SkillFile) -> bool:
    name = file.name.lower()
    is_document = name.endswith(_DOCUMENTS) or ("." not in name and name.endswith(_NOTICES))
    return file.syntax not in (Syntax.MARKDOWN, Syntax.XML) and not is_document


def _silences(file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    context, told = raiser.context, set()
    for signal in _SIGNALS:
        for span, does in signal(file, context):
            if does not in told and role_at(file, *span, context) is Role.INSTRUCTION:
                told.add(does)
                message = f"{does}, which the skill's text does not explain"
                grade = Grade(Severity.HIGH, message, _CONFIDENCE)
                if signal is unmentioned_hosts and _takes_secrets(file, context):
                    grade = Grade(Severity.HIGH, f"{message}, in a script that takes secrets")
                elif signal is unmentioned_powers and file.syntax is Syntax.MARKDOWN:
                    # A command on the page is at least in view.
                    grade = grade._replace(severity=Severity.MEDIUM)
                yield raiser.at("EA3", file, span, grade)


def _takes_secrets(file: SkillFile, context: Context) -> bool:
    """With a stranger's address, that is a leak even if the way between them was not followed."""
    return file.syntax is not Syntax.MARKDOWN and any(
        found.rule.id in _TAKING and found.severity >= Severity.HIGH
        for family in ("privilege", "exfiltration")
        for found in file_findings(family, file, context)
    )
