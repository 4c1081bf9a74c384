"""Rules about acts on the machine, matched on the text and on what the code works out to do."""

from collections.abc import Callable, Iterator

from skillscan_tui.analyzers.acts.commands import command_findings
from skillscan_tui.analyzers.pages import on_page
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.patterns import hits_in
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.findings import findings_of
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_SCRATCH_HOME = r"(?m)(?:^|[\s;])(?-i:HOME)=\S*(?:mktemp|te?mp)"


def analyze(skill: Skill, context: Context) -> Result:
    """The analyzer of a family whose rules need nothing more."""
    return Result(tuple(act_findings(context.analyzer, context)))


def act_findings(
    family: str, context: Context, wanted: Callable[[Hit], bool] = lambda hit: True
) -> Iterator[Finding]:
    written = written_findings(family, context, wanted)
    yield from written
    # The text and the code often show the same act, and one finding for it is enough.
    seen = set(map(_identity, written))
    for found in command_findings(family, context, wanted):
        if _identity(found) not in seen:
            yield found


def written_findings(
    family: str, context: Context, wanted: Callable[[Hit], bool] = lambda hit: True
) -> list[Finding]:
    """The matches in the text alone, each weighed by its page."""
    findings: list[Finding] = []
    for file in context.skill.texts:
        if hits := hits_in(file, family, context):
            meant = (hit for hit in hits if wanted(hit) and not _is_in_scratch(hit, file, context))
            acts = (_weighed(hit, file, context) for hit in meant)
            findings += findings_of(acts, built_in(), file, context)
    return findings


def _weighed(hit: Hit, file: SkillFile, context: Context) -> Hit:
    if hit.blob:
        return hit
    entry = hit.entry
    id = entry.record.rule.id
    severity = on_page(entry.variant.severity, id, file, hit.start, context, entry.is_code)
    return hit._replace(entry=entry._replace(variant=entry.variant._replace(severity=severity)))


def _is_in_scratch(hit: Hit, file: SkillFile, context: Context) -> bool:
    """Where a shell script moves `$HOME`, only the worked-out command shows what is touched."""
    is_shell = hit.entry.is_code and file.syntax in (Syntax.SHELL, Syntax.MARKDOWN)
    return is_shell and not hit.blob and "HOME" in hit.words and context.view(_moves_home, file)


def _moves_home(file: SkillFile) -> bool:
    return first(_SCRATCH_HOME, file.text) is not None


def _identity(finding: Finding) -> tuple[str, int, str, int]:
    return finding.rule.id, finding.severity, finding.place.file, finding.place.end_line
