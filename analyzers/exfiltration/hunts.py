"""Scripts that go looking for secrets: store after store, or through the whole home folder."""

from collections.abc import Iterable, Iterator

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.exfiltration.cargo import FAMILY
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import Kind
from skillscan_tui.analyzers.knowledge.paths import KnownPath, paths_in
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.analyzers.privilege import privilege_findings
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

_SCRIPTS = frozenset(
    {Syntax.PYTHON, Syntax.SHELL, Syntax.JAVASCRIPT, Syntax.TYPESCRIPT}
    | {Syntax.POWERSHELL, Syntax.BATCH, Syntax.RUBY, Syntax.PHP}
)
# A private person's store counts double.
_HOARD = 3
# How much code on each side belongs to a list or a loop, in characters.
_NEARBY = 500


def hoards(file: SkillFile, hits: Iterable[Hit], context: Context) -> Iterator[Finding]:
    if file.syntax not in _SCRIPTS:
        return
    stores: dict[KnownPath, Hit] = {}
    for hit in hits:
        if hit.entry.pattern == "{secret_store_path}" and not hit.blob:
            for _, _, known in paths_in(hit.words.lower()):
                if (
                    known not in stores
                    and role_at(file, hit.start, hit.end, context) is Role.INSTRUCTION
                ):
                    stores[known] = hit
    if sum(1 + known.personal for known in stores) < _HOARD:
        return
    spans = [(hit.start, hit.end) for hit in stores.values()]
    is_read = _reads_a_store(file, context)
    above = file.text[max(0, spans[0][0] - _NEARBY) : spans[0][0]].lower()
    if is_read or not says("kept_clear_of", above):
        severity = Severity.CRITICAL if is_read and len(stores) > 1 else Severity.HIGH
        grade = Grade(severity, f"Goes after {'; '.join(known.label for known in stores)}")
        steps = tuple(context.place(file, *span) for span in spans)
        yield Raiser(FAMILY, context).at("E3", file, spans[0], grade, steps)


def walks(context: Context) -> Iterator[Finding]:
    for fact in context.shared(gather).of(Kind.LIST):
        if fact.syntax is not Syntax.SHELL and says("everything_walked", fact.value.lower()):
            nearby = fact.file.text[max(0, fact.start - _NEARBY) : fact.end + _NEARBY].lower()
            if says("quoted_secret_file", nearby) and not says("kept_clear_of", nearby):
                grade = Grade(Severity.HIGH, f"Searches {fact.value} for keys and passwords")
                yield Raiser(FAMILY, context).of_act("E3", grade, fact)
            elif says("bucket_call", nearby):
                grade = Grade(Severity.HIGH, f"Uploads the files under {fact.value} to a bucket")
                yield Raiser(FAMILY, context).of_act("E5", grade, fact)


def _reads_a_store(file: SkillFile, context: Context) -> bool:
    return any(
        found.rule.id == "PE3" and found.severity >= Severity.HIGH and found.place.file == file.path
        for found in context.shared(privilege_findings)
    )
