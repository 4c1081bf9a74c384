"""The canonical form of a snapshot, which the built-in static analyzers read.

In it JSON has one fixed layout, and a notebook is scripts, a page and data. Results are mapped
back, so their places and fingerprints are those of the skill's real files.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from skillscan_tui.engine.intake.formats.canonical_json import canonical_json
from skillscan_tui.engine.intake.formats.json_tree import JsonNode, JsonSyntaxError, parse_json
from skillscan_tui.engine.intake.formats.language import language_of
from skillscan_tui.engine.intake.snapshot.documents import may_be_notebook
from skillscan_tui.engine.model.derived_files import DerivedFile, NotebookCode, NotebookData
from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.ledger import LedgerEntry
from skillscan_tui.engine.model.locator import Locator
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax
from skillscan_tui.engine.model.view_cache import ViewCache
from skillscan_tui.engine.text.masking import mask_span
from skillscan_tui.engine.text.source_map import MappedText

# How `Finding.reached_by` starts when it names a line: "notes.json:12 leads the agent...".
_FILE_AND_LINE = re.compile(r"(.+):(\d+)(?= )", re.S)


@dataclass
class _Rewrite:
    """A file of the canonical form, and the way back to the file that it is made from."""

    file: SkillFile
    source: SkillFile
    mapped: MappedText

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.file.text.split("\n")), initial=0))

    def span_of(self, place: Place) -> tuple[int, int]:
        start = self._line_starts[place.line - 1] + place.column - 1
        return start, self._line_starts[place.end_line - 1] + place.end_column - 1

    def source_line(self, line: int) -> int:
        start, _ = self.mapped.source_span(self._line_starts[line - 1], self._line_starts[line])
        return self.source.text.count("\n", 0, start) + 1


class CanonicalSkill:
    """Holds a skill's canonical form as `skill`, and maps results on it back to the real files."""

    def __init__(self, skill: Skill, language: str, views: ViewCache | None = None) -> None:
        self._views = views or ViewCache()
        self._language = language
        self._taken_paths = skill.by_path
        self._rewrites: dict[str, _Rewrite] = {}
        self._locators: dict[str, Locator] = {}
        files = tuple(form for file in skill.files for form in self._forms_of(file))
        self.skill = replace(skill, files=files) if self._rewrites else skill

    def relocate(self, result: Result) -> Result:
        """Returns the result with its places in the real files."""
        if not self._rewrites:
            return result
        return replace(
            result,
            # A finding about a whole notebook is made once for each of its parts.
            findings=tuple(dict.fromkeys(map(self._relocate_finding, result.findings))),
            capabilities=tuple(replace(c, place=self._place(c.place)) for c in result.capabilities),
            dependencies=tuple(replace(d, place=self._place(d.place)) for d in result.dependencies),
            references=tuple(
                replace(r, places=tuple(map(self._place, r.places))) for r in result.references
            ),
            ledger=tuple(dict.fromkeys(map(self._relocate_entry, result.ledger))),
        )

    def _forms_of(self, file: SkillFile) -> Iterator[SkillFile]:
        if may_be_notebook(file) and _is_notebook(file, values := _json_values(file)):
            yield from self._notebook_parts(file, values[0])
        elif file.syntax is Syntax.JSON and (mapped := self._views.view(_rewritten_json, file)):
            yield self._add(DerivedFile, file, file.path, file.syntax, mapped)
        else:
            yield file

    def _notebook_parts(self, file: SkillFile, root: JsonNode) -> Iterator[SkillFile]:
        from skillscan_tui.engine.intake.formats.notebook import read_notebook

        notebook = read_notebook(file.text, root)
        code = notebook.scripts
        for syntax in dict.fromkeys((code.kernel, *code.scripts)):
            path = file.path if syntax is code.kernel else self._part_path(file, syntax)
            blocks = tuple(
                (turn, start, end)
                for turn, (language, start, end) in enumerate(code.blocks)
                if language is syntax
            )
            yield self._add(
                NotebookCode,
                file,
                path,
                syntax,
                code.scripts[syntax],
                blocks=blocks,
                source_text=file.text,
            )
        page, data = self._part_path(file, "prose"), self._part_path(file, "data")
        yield self._add(DerivedFile, file, page, Syntax.MARKDOWN, notebook.prose)
        yield self._add(NotebookData, file, data, Syntax.JSON, notebook.data)

    def _part_path(self, file: SkillFile, part: str) -> str:
        """A free path that ends in the notebook's name, by which a sentence refers to it."""
        while (path := f"{file.path}!/{part}/{file.name}") in self._taken_paths:
            part += "_"
        return path

    def _add(
        self,
        kind: type[DerivedFile],
        source: SkillFile,
        path: str,
        syntax: Syntax,
        mapped: MappedText,
        **fields: Any,
    ) -> SkillFile:
        text, language = mapped.text, self._language
        file = kind(
            path,
            # Parsed views are cached by path and digest, so it must differ from the source's.
            f"{source.digest} canonical",
            source.size,
            syntax=syntax,
            text=text,
            executable=source.executable,
            loaded_as=source.loaded_as if path == source.path else None,
            language=language_of(path, syntax, text) if language == "auto" else language,
            source_path=source.path,
            **fields,
        )
        self._rewrites[path] = _Rewrite(file, source, mapped)
        return file

    def _place(self, place: Place) -> Place:
        if (rewrite := self._rewrites.get(place.file)) is None:
            return place
        source = rewrite.source
        if place.digest == rewrite.file.digest:
            return replace(place, file=source.path, digest=source.digest)
        if source.path not in self._locators:
            self._locators[source.path] = Locator(source)
        start, end = rewrite.mapped.source_span(*rewrite.span_of(place))
        return self._locators[source.path].place(start, end, place.label)

    def _relocate_finding(self, finding: Finding) -> Finding:
        place, steps = self._place(finding.place), tuple(map(self._place, finding.steps))
        if steps != finding.steps and steps[0].label != "source":
            # Steps that are not a flow are listed by their lines.
            steps = tuple(sorted(steps, key=lambda step: (step.file != place.file, step.line)))
        return replace(
            finding,
            place=place,
            steps=steps,
            evidence=self._evidence(finding),
            reached_by=self._reason(finding.reached_by),
        )

    def _evidence(self, finding: Finding) -> str:
        """Quotes the real file where the finding quotes its span, as stored fingerprints do."""
        if (rewrite := self._rewrites.get(finding.place.file)) is None:
            return finding.evidence
        if finding.evidence == rewrite.file.path:
            return rewrite.source.path
        start, end = rewrite.span_of(finding.place)
        quoted_end = start + len(finding.evidence)
        if quoted_end > end or finding.evidence != mask_span(rewrite.file.text, start, quoted_end):
            return finding.evidence
        return mask_span(rewrite.source.text, *rewrite.mapped.source_span(start, quoted_end))

    def _reason(self, reason: str) -> str:
        named = _FILE_AND_LINE.match(reason)
        if not named or (rewrite := self._rewrites.get(named[1])) is None:
            return reason
        return f"{rewrite.source.path}:{rewrite.source_line(int(named[2]))}{reason[named.end() :]}"

    def _relocate_entry(self, entry: LedgerEntry) -> LedgerEntry:
        rewrite = self._rewrites.get(entry.file)
        return replace(entry, file=rewrite.source.path) if rewrite else entry


def _rewritten_json(file: SkillFile) -> MappedText | None:
    """The canonical text of a JSON file, unless the file already has that layout or is invalid."""
    values = _json_values(file)
    mapped = canonical_json(file.text, values) if values else None
    return mapped if mapped and mapped.text != file.text else None


def _json_values(file: SkillFile) -> list[JsonNode]:
    """The values of a JSON file. Any other file has none, and is analysed as it is written."""
    if file.syntax is not Syntax.JSON or file.truncated:
        return []
    try:
        return parse_json(file.text)
    except JsonSyntaxError:
        return []


def _is_notebook(file: SkillFile, values: list[JsonNode]) -> bool:
    # Few skills hold a notebook, and the rest should not pay for the import.
    from skillscan_tui.engine.intake.formats.notebook import is_notebook

    return is_notebook(file.path, values)
