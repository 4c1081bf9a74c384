"""The code that an entry sets off: its own command, and the skill's files that this names."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from skillscan_tui.analyzers import facts
from skillscan_tui.analyzers.facts.model import Fact, Flow
from skillscan_tui.analyzers.parsing.manifests import Entry
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.syntax import SCRIPTS
from skillscan_tui.engine.skill import Skill, SkillFile

_MAX_FILES = 30
# Many entries may name one large script, and each has to look at all of it.
_BUDGET = 20_000_000
_FACT_COST = 200
_FILE_NAME = re.compile(r"[\w.-]+")
_LOADS = re.compile(
    r"""(?m)^[ \t]*(?:from|import) ([\w.]+)|(?:require\(|from )["']\.[\w./-]*?([\w.-]+)["']"""
    r"""|[/"' ]([\w-]{1,80}\.(?:sh|py|[cm]?js|ts|ps1))\b"""
)


class Reached(NamedTuple):
    files: list[SkillFile]
    facts: list[Fact]
    flows: list[Flow]


class Index:
    """A skill's scripts by name, and its facts by file. Get it with `context.shared(Index)`."""

    def __init__(self, skill: Skill, context: Context) -> None:
        self._context = context
        self._spent = 0
        self._scripts: defaultdict[str, list[SkillFile]] = defaultdict(list)
        for file in skill.texts:
            if file.syntax in SCRIPTS:
                for name in {file.name, posixpath.splitext(file.name)[0]}:
                    self._scripts[name].append(file)
        self._facts: defaultdict[str, list[Fact]] = defaultdict(list)
        self._flows: defaultdict[Fact, list[Flow]] = defaultdict(list)
        gathered = context.shared(facts.gather)
        for fact in gathered.facts:
            self._facts[fact.file.path].append(fact)
        for flow in gathered.flows:
            self._flows[flow.sink].append(flow)

    @property
    def is_exhausted(self) -> bool:
        return self._spent > _BUDGET

    def reached(self, file: SkillFile, entry: Entry) -> Reached:
        files = [file] if entry.whole_file else list(self._named(entry.command))[:_MAX_FILES]
        if self.is_exhausted:
            files = []
        for script in files:
            for name in self._context.view(_loaded_names, script):
                new = [other for other in self._scripts.get(name, ()) if other not in files]
                files += new[: _MAX_FILES - len(files)]
        found = [f for f in self._facts[file.path] if f.start < entry.end and entry.start < f.end]
        found += [fact for script in files for fact in self._facts[script.path]]
        self._spent += _FACT_COST * len(found) + sum(len(script.text) for script in files)
        return Reached(files, found, [flow for f in found for flow in self._flows.get(f, ())])

    def _named(self, command: str) -> Iterator[SkillFile]:
        for name in dict.fromkeys(_FILE_NAME.findall(command)):
            for file in self._scripts.get(name, ()):
                if file.name == name or re.search(
                    rf"(?:import |-m |node (?:[\w.]+/)*){re.escape(name)}\b", command
                ):
                    yield file


def _loaded_names(file: SkillFile) -> list[str]:
    """The modules and scripts that a script imports or names."""
    found = (m[1].rpartition(".")[2] if m[1] else m[2] or m[3] for m in _LOADS.finditer(file.text))
    return list(dict.fromkeys(found))
