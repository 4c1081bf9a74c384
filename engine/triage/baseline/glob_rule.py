"""Matches findings against a baseline's hand-written glob `rules`."""

from datetime import date
from fnmatch import fnmatchcase

from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.record import record


@record
class GlobRule:
    """A rule that accepts each finding that matches all of its globs.

    `*` also matches `/`. Only `skill` is case-sensitive.
    """

    # The rule's line number in the baseline.
    line: int
    id: str = ""
    path: str = ""
    message: str = ""
    skill: str = ""
    reason: str = ""
    # The last day on which the rule applies.
    expires: date | None = None

    @property
    def expired(self) -> bool:
        return self.expires is not None and self.expires < date.today()

    def applies_to(self, path: str, folder: str) -> bool:
        """Whether the rule is in force for the skill with this path and folder name.

        The skill's declared name does not count, because its author chooses it.
        """
        return not self.expired and _matches_any(self.skill, path, folder)

    def covers(self, finding: Finding) -> bool:
        texts = (finding.message, finding.rule.title, finding.evidence)
        return (
            _matches_any(self.id.upper(), finding.rule.id.upper())
            and _matches_any(self.path.lower(), finding.place.file.lower())
            and _matches_any(self.message.lower(), *map(str.lower, texts))
        )


def _matches_any(pattern: str, *texts: str) -> bool:
    """Whether the glob matches one of the texts. An empty glob matches everything."""
    # A leading "**/" also stands for no folder at all.
    patterns = {pattern, pattern.removeprefix("**/")}
    return not pattern or any(fnmatchcase(text, p) for text in texts for p in patterns)
