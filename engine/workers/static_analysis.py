"""Runs static analyzers on one snapshot, giving each the form of it that it reads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.normalize import normalize_result
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Syntax

if TYPE_CHECKING:
    from skillscan_tui.engine.analyzer import Analyzer
    from skillscan_tui.engine.intake.snapshot.canonical import CanonicalSkill


class StaticAnalysis:
    """The static analysis of `context.skill`. The analyzers that it runs share their work."""

    def __init__(self, context: Context, chosen: Sequence[AnalyzerSpec] = ()) -> None:
        """`chosen` holds all the static analyzers of the scan."""
        self._chosen = chosen
        self._gap_reporter = next((spec.id for spec in chosen if spec.unreported_gaps), None)
        self._context = context
        self._has_json = any(file.syntax is Syntax.JSON for file in context.skill.files)
        # The rule files that the result cache has read. Facts are not shared between the forms.
        self._first_memo = dict(context.memo)

    def run(self, spec: AnalyzerSpec, analyze: "Analyzer") -> Result:
        """Run one analyzer, and normalize its result."""
        if not (spec.reads_canonical_form and self._has_json):
            return normalize_result(self._raw_result(spec, analyze, self._context), spec.id)
        result = self._raw_result(spec, analyze, self._canonical_context)
        return normalize_result(result, spec.id, self._canonical.relocate)

    def _raw_result(self, spec: AnalyzerSpec, analyze: "Analyzer", context: Context) -> Result:
        result = analyze(context.skill, context.for_analyzer(spec.id))
        if spec.id != self._gap_reporter:
            return result
        gaps = resolve_name(spec.unreported_gaps)(context, {each.id for each in self._chosen})
        return replace(result, ledger=(*result.ledger, *gaps))

    @cached_property
    def _canonical(self) -> "CanonicalSkill":
        # A skill without JSON should not pay for the import.
        from skillscan_tui.engine.intake.snapshot.canonical import CanonicalSkill

        context = self._context
        return CanonicalSkill(context.skill, context.settings.lang, context.views)

    @cached_property
    def _canonical_context(self) -> Context:
        return replace(self._context, skill=self._canonical.skill, memo=self._first_memo)
