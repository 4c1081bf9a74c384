"""Parses the code that an analysis asks for, and frees it again, within the memory budget."""

import gc
from collections.abc import Sequence

from skillscan_tui.analyzers.facts.dataflow.budget import (
    MAX_KEPT_MODULE_TOKENS,
    MAX_KEPT_TOKENS,
    MAX_LOADED_TOKENS,
    costs_over,
)
from skillscan_tui.analyzers.facts.dataflow.fragments import (
    CodeFragment,
    code_fragments,
    parse_fragments,
)
from skillscan_tui.analyzers.facts.dataflow.process import ProcessState
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin
from skillscan_tui.analyzers.facts.dataflow.values import MAX_TEXT
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile

_TOO_MUCH_LOADED = f"not followed from code that loads over {MAX_LOADED_TOKENS:,} tokens in all"


class LoadedCode:
    """The files whose code is in memory."""

    def __init__(self, context: Context, recorder: FactRecorder) -> None:
        self._context = context
        self._recorder = recorder
        self._budget = recorder.budget
        self._tokens_by_path: dict[str, int] = {}
        # The tokens that were freed since the last garbage collection.
        self._freed_tokens = 0
        self.has_large_code = False
        # The state that each file had after its first run, which is what importing it gives.
        self.processes: dict[str, ProcessState] = {}
        # The paths of the files that were imported, and of those that are being run.
        self.imported: set[str] = set()
        self.active: list[str] = []

    def __contains__(self, file: SkillFile) -> bool:
        return file.path in self._tokens_by_path

    def load(self, file: SkillFile) -> Sequence[CodeFragment]:
        """The file's parsed code, if there is room for it."""
        if file in self:
            return self._context.derived(code_fragments, file)
        loaded = self._budget.loaded_tokens
        if loaded > MAX_KEPT_TOKENS // 8 and costs_over(
            file.text, file.syntax, MAX_LOADED_TOKENS - loaded
        ):
            self._recorder.record_gap(file, _TOO_MUCH_LOADED)
            return ()
        fragments = self._context.derived(code_fragments, file)
        self._count(file, fragments)
        return fragments

    def parse(self, origin: CodeOrigin, text: str) -> list[CodeFragment]:
        """Parses code that is in a string. Fuel is limit enough for a short one."""
        if len(text) <= MAX_TEXT:
            return parse_fragments(origin, text)
        fragments = parse_fragments(origin, text, MAX_LOADED_TOKENS - self._budget.loaded_tokens)
        self._count(origin.file, fragments)
        return fragments

    def lacks_room_for(self, file: SkillFile) -> bool:
        """Whether keeping the loaded code beside this file takes too much memory."""
        room = MAX_KEPT_TOKENS - self._budget.loaded_tokens
        is_over = costs_over(file.text, file.syntax, room)
        self.has_large_code |= is_over or costs_over(file.text, file.syntax, MAX_KEPT_TOKENS // 2)
        return is_over

    def make_room_for(self, file: SkillFile) -> None:
        """Frees the code of finished files."""
        # Modules would have to be analyzed again for the next importer, so they go last.
        self._free(self._tokens_by_path.keys() - self.imported)
        if costs_over(file.text, file.syntax, MAX_KEPT_MODULE_TOKENS - self._budget.loaded_tokens):
            self._free(set(self._tokens_by_path))
        if self._freed_tokens > MAX_KEPT_TOKENS // 8:
            self._freed_tokens = 0
            # Functions and the frames that hold them refer to each other.
            gc.collect()

    def _count(self, file: SkillFile, fragments: Sequence[CodeFragment]) -> None:
        tokens = sum([fragment.code.tokens for fragment in fragments])
        self._tokens_by_path[file.path] = self._tokens_by_path.get(file.path, 0) + tokens
        self._budget.loaded_tokens += tokens
        self._budget.analyze(tokens)

    def _free(self, paths: set[str]) -> None:
        for path in paths.difference(self.active):
            tokens = self._tokens_by_path.pop(path)
            self._freed_tokens += tokens
            self._budget.loaded_tokens -= tokens
            self.processes.pop(path, None)
            views = self._context.views.views_of(self._context.skill.by_path[path])
            views.pop(code_fragments, None)
