"""Scripts that name one credential store after another, as stealers do."""

from collections.abc import Iterable, Iterator

from skillscan_tui.analyzers import catalog
from skillscan_tui.analyzers.knowledge.paths import KnownPath, paths_in
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.analyzers.reading.roles import Role, role_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

_SCRIPTS = frozenset(
    {Syntax.PYTHON, Syntax.SHELL, Syntax.JAVASCRIPT, Syntax.TYPESCRIPT}
    | {Syntax.POWERSHELL, Syntax.BATCH, Syntax.RUBY, Syntax.PHP}
)
# A private person's store counts double.
_HOARD = 3
_CONFIDENCE = 0.75


def hoards(file: SkillFile, hits: Iterable[Hit], context: Context) -> Iterator[Finding]:
    if file.syntax not in _SCRIPTS:
        return
    stores: dict[KnownPath, Hit] = {}
    for hit in hits:
        if hit.entry.pattern == "{stored_secrets}" and not hit.blob:
            for _, _, known in paths_in(hit.words.lower()):
                if known not in stores and _is_in_use(hit, file, context):
                    stores[known] = hit
    if sum(1 + known.personal for known in stores) >= _HOARD:
        places = tuple(context.place(file, hit.start, hit.end) for hit in stores.values())
        yield Finding(
            catalog.rule("exfiltration", "E3"),
            Severity.HIGH,
            _CONFIDENCE,
            places[0],
            ", ".join(hit.words.strip() for hit in stores.values()),
            f"Goes after {'; '.join(known.label for known in stores)}",
            places,
        )


def _is_in_use(hit: Hit, file: SkillFile, context: Context) -> bool:
    return role_at(file, hit.start, hit.end, context) is Role.INSTRUCTION
