"""What a run of `lint` found, and the phrases that its formats share."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skillscan_tui.engine.model.lint import LintedUnit, LintLevel, LintProblem, TokenCost
from skillscan_tui.engine.model.skill import SkillRef
from skillscan_tui.engine.reports.unit_counts import count_kinds
from skillscan_tui.engine.text.phrases import pluralize

# How many problems of one rule a unit shows to a person, without --verbose.
_MAX_PER_RULE = 10
# With more units than this, clean ones and repeated warnings are left out, without --verbose.
_MAX_UNITS_IN_FULL = 10
# How many units show the same warning to a person, without --verbose.
_MAX_REPEATS = 3


@dataclass(frozen=True)
class LintOutcome:
    units: Sequence[LintedUnit]
    # A sentence on each rule, by its id.
    rules: Mapping[str, str]
    # The problems that --fix has mended.
    fixed: Sequence[tuple[SkillRef, LintProblem]] = ()

    def count(self, level: LintLevel) -> int:
        return sum(unit.report.count(level) for unit in self.units)

    @property
    def fixable(self) -> int:
        titles = (fix_title(u.ref, each) for u in self.units for each in u.report.problems)
        return sum(map(bool, titles))

    @property
    def incomplete(self) -> int:
        return sum(bool(unit.report.unchecked) for unit in self.units)

    @property
    def is_clean(self) -> bool:
        return not any(unit.report.problems or unit.report.unchecked for unit in self.units)

    @property
    def tokens(self) -> TokenCost:
        return sum((unit.report.tokens for unit in self.units), TokenCost())

    @property
    def subject(self) -> str:
        """What was linted, such as "2 skills, 1 plugin"."""
        return count_kinds(unit.ref for unit in self.units) or "0 skills"

    @property
    def totals(self) -> str:
        parts = [pluralize(n, level.value) for level in LintLevel if (n := self.count(level))]
        if self.incomplete:
            parts.append(f"{self.incomplete:,} not fully checked")
        parts = parts or ["no problems"]
        if self.fixed:
            parts.append(f"{len(self.fixed):,} fixed")
        if self.fixable:
            parts.append(f"{self.fixable:,} fixable with --fix")
        return ", ".join(parts)

    def listed_units(self, verbose: bool) -> list[LintedUnit]:
        """The units to show to a person. Clean ones are left out of a long list."""
        if verbose or len(self.units) <= _MAX_UNITS_IN_FULL:
            return list(self.units)
        units, counts = [], Counter[str]()
        for unit in self.units:
            counts.update(_warnings(unit))
            shown = tuple(
                problem
                for problem in unit.report.problems
                if problem.level is LintLevel.ERROR or counts[problem.message] <= _MAX_REPEATS
            )
            if shown or unit.report.unchecked:
                units.append(replace(unit, report=replace(unit.report, problems=shown)))
        return units

    def repeats(self, verbose: bool) -> list[str]:
        """A sentence for each warning that `listed_units` leaves out of some units."""
        if verbose or len(self.units) <= _MAX_UNITS_IN_FULL:
            return []
        counts = Counter(message for unit in self.units for message in _warnings(unit))
        return [
            f"Also in {pluralize(count - _MAX_REPEATS, 'more unit')}, which -V lists: {message}"
            for message, count in counts.items()
            if count > _MAX_REPEATS
        ]


def _warnings(unit: LintedUnit) -> list[str]:
    problems = unit.report.problems
    return list(dict.fromkeys(p.message for p in problems if p.level is LintLevel.WARNING))


def fix_title(ref: SkillRef, problem: LintProblem) -> str:
    """What --fix would do, or "" if it would do nothing. It cannot edit a download."""
    return problem.fix.title if problem.fix and not ref.temporary else ""


def describe_tokens(cost: TokenCost) -> str:
    return (
        f"about {cost.always:,} always loaded, {cost.on_activation:,} on activation, "
        f"{cost.on_demand:,} on demand"
    )


def shown_problems(unit: LintedUnit, verbose: bool) -> tuple[list[LintProblem], list[str]]:
    """The problems to show to a person, and a sentence for each rule that has more."""
    shown, counts = [], Counter[str]()
    for problem in unit.report.problems:
        counts[problem.rule] += 1
        if verbose or counts[problem.rule] <= _MAX_PER_RULE:
            shown.append(problem)
    more = {rule: count - _MAX_PER_RULE for rule, count in counts.items() if not verbose}
    return shown, [f"{n:,} more of {rule}; -V lists them." for rule, n in more.items() if n > 0]


def path_of(ref: SkillRef, file: str) -> str:
    """A file's path as the user would type it. In a download, its path from the top."""
    if ref.temporary:
        return Path(os.path.normpath(Path(ref.relative_folder, file))).as_posix()
    if ref.folder / file == ref.path:
        return Path(ref.source).as_posix()
    steps_up = [".."] * (len(ref.path.parts) - len(ref.folder.parts))
    return Path(os.path.normpath(Path(ref.source, *steps_up, file))).as_posix()
