"""Describes an analyzer to the engine: its id, its function, and the stage that runs it."""

from enum import StrEnum
from pkgutil import resolve_name
from typing import Any

from skillscan_tui.engine.model.record import record


class Stage(StrEnum):
    """When and where an analyzer runs. A skill's static stage always comes first."""

    # An Analyzer, run in a worker process. Its results are cached by content.
    STATIC = "static"
    # A Survey, run when no static work is queued for any skill.
    SURVEY = "survey"
    # An LlmAnalyzer, run on the event loop when the LLM is on.
    LLM = "llm"
    # An LlmAnalyzer, run after the skill's other LLM passes.
    REVIEW = "review"

    @property
    def uses_llm(self) -> bool:
        return self is Stage.LLM or self is Stage.REVIEW


@record
class AnalyzerSpec:
    """Registers an analyzer: its id, its display title, and where to find its function.

    The function is named by a string, so that only the process that runs it has to import it.
    """

    id: str
    title: str
    # The function, as "package.module:name". engine/analyzer.py has its signature for each stage.
    target: str
    stage: Stage = Stage.STATIC
    # Part of the result cache's key: change it when the analyzer's results may change. A run that
    # includes an analyzer with no version is not cached.
    version: str = ""
    # For an analyzer that reads the user's rule files: the function that it gives `Context.shared`
    # to read them, named like `target`. The `digest` of what that returns is part of the key too.
    rule_files: str = ""
    # True if it fills `Result.references`, so that --transitive cannot do without it.
    lists_references: bool = False
    # True if a static analyzer is given the skill's canonical form, and not its files as written.
    reads_canonical_form: bool = False
    # True if it runs whenever there is a policy, whatever --only and --skip say, and else never.
    enforces_policy: bool = False
    # True if the LLM review may dismiss findings only when this analyzer has run in full.
    needed_to_dismiss: bool = False
    # For a static analyzer that relies on work whose gaps other analyzers report: a function, named
    # like `target`, of a context and the chosen ids. It returns the gaps that they leave out.
    unreported_gaps: str = ""

    def load(self) -> Any:
        """Import and return the function that `target` names."""
        return resolve_name(self.target)
