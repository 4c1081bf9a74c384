"""Says each fact as the shell command that would do the same, and runs the `code` patterns on it.

So one pattern for `rm -rf ~` also sees `shutil.rmtree(Path.home())` and a command built in pieces.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate

from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, Fact, Kind
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.patterns.book import built_in
from skillscan_tui.analyzers.patterns.matching import Hit, Matches
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_BETWEEN = "\n\n"
_LONGEST_DATA = 1500
_LINE = 300
_VERBS = {Kind.RUN: "", Kind.SET_VARIABLE: "export ", Kind.DELETE: "rm -rf ", Kind.LIST: "ls "}


def command_findings(
    family: str, context: Context, wanted: Callable[[Hit], bool]
) -> Iterator[Finding]:
    for hit, fact in context.shared(_Transcript).hits(family):
        if wanted(hit) and not _is_excused(hit, fact):
            rule, variant = hit.entry.record.rule, hit.entry.variant
            grade = Grade(variant.severity, variant.message or rule.title, variant.confidence)
            yield Raiser(family, context).of_act(rule.id, grade, fact)


class _Transcript:
    """The commands that the patterns have not already seen as they are written."""

    def __init__(self, skill: Skill, context: Context) -> None:
        said = ((fact, _as_command(fact)) for fact in context.shared(gather).facts)
        commands = {fact: line for fact, line in said if line and not _is_written_out(line, fact)}
        self._facts = list(commands)
        self._starts = list(accumulate((len(c + _BETWEEN) for c in commands.values()), initial=0))
        text = _BETWEEN.join(commands.values())
        script = SkillFile("", "", len(text), syntax=Syntax.SHELL, text=text)
        self._matches = Matches(built_in(), script, Context(skill, context.settings))

    def hits(self, family: str) -> Iterator[tuple[Hit, Fact]]:
        for hit in self._matches.of(family):
            if hit.entry.is_code and not hit.blob:
                yield hit, self._facts[bisect_right(self._starts, hit.start) - 1]


def _as_command(fact: Fact) -> str:
    value = " ".join(fact.value.split())
    if fact.kind is Kind.DELETE and fact.via.endswith(("mv", "unlink")):
        return "" if fact.via == "mv" else f"rm {value}"
    if fact.kind in _VERBS:
        return _VERBS[fact.kind] + value if value.strip(UNKNOWN) else ""
    if fact.kind is Kind.READ and known_path(value):
        return f"cat {value}"
    is_write = fact.kind is Kind.WRITE or fact.kind is Kind.APPEND
    if is_write and (known_path(value) or value.startswith(SKILL_FOLDER)):
        data = " ".join(fact.data[:_LONGEST_DATA].split())
        return (
            f'echo "{data}" {">>" if fact.kind is Kind.APPEND else ">"} {value.replace(" ", "_")}'
        )
    return ""


def _is_written_out(command: str, fact: Fact) -> bool:
    """Not merely as the start of a longer name, as "id_rsa" is of "id_rsa.pub"."""
    _, found, rest = fact.file.text[fact.start : fact.end].partition(command)
    return bool(found) and not (rest[:1].isalnum() or rest.startswith((".", "-", "_")))


def _is_excused(hit: Hit, fact: Fact) -> bool:
    """A rule's `unless` holds for the line as it was written, too."""
    text, entry = fact.file.text, hit.entry
    before = text[max(0, fact.start - _LINE) : fact.start].replace("\\\n", "").rpartition("\n")[2]
    line = (before + text[fact.start : fact.end][:_LINE]).lower().encode(errors="replace")
    return any(built_in().regex(p, entry.record).search(line) for p in entry.variant.unless)
