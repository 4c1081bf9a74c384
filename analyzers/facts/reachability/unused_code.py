"""Finds the third-party code that nothing is seen to run."""

from collections import defaultdict

from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.model import CodeScope, Fact
from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import Skill


class UnusedCode:
    """The third-party functions and main blocks that no call leads to.

    Calls start at the top level of any file, and anywhere in the skill's own files.
    Use `context.shared(UnusedCode)`.
    """

    def __init__(self, skill: Skill, context: Context) -> None:
        self._callees: dict[CodeScope | None, set[CodeScope]] = {}
        for caller, callee in context.shared(code_facts).calls:
            self._callees.setdefault(caller, set()).add(callee)
            self._callees.setdefault(callee, set())
        third_party = context.shared(ThirdPartyFiles)
        self._scopes: defaultdict[str, list[CodeScope]] = defaultdict(list)
        own: list[CodeScope | None] = [None]
        for scope in filter(None, self._callees):
            if skill.by_path[scope.path] in third_party:
                self._scopes[scope.path].append(scope)
            else:
                own.append(scope)
        self._used = self._reached_from(own)
        self._in_programs = self._reached_from([s for s in self._callees if s and s.is_main])

    def __contains__(self, fact: Fact) -> bool:
        return self._scope_of(fact) not in self._used

    def runs_as_program(self, fact: Fact) -> bool:
        """Whether the fact would happen if someone ran a file that has a main block."""
        return self._scope_of(fact) in self._in_programs

    def _scope_of(self, fact: Fact) -> CodeScope | None:
        around = (s for s in self._scopes.get(fact.file.path, ()) if s.start <= fact.start < s.end)
        return max(around, key=lambda scope: (scope.start, -scope.end), default=None)

    def _reached_from(self, pending: list[CodeScope | None]) -> set[CodeScope | None]:
        reached = set(pending)
        for caller in pending:
            new = self._callees.get(caller, set()) - reached
            reached |= new
            pending += new
        return reached
