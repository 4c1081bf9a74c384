"""A baseline's glob rules, which people write by hand."""

from dataclasses import dataclass
from datetime import date
from fnmatch import fnmatchcase

from skillscan_tui.engine.model.finding import Finding


@dataclass(frozen=True, slots=True)
class GlobRule:
    """It covers a finding that matches every pattern given. `*` also matches `/`."""

    line: int
    id: str = ""
    path: str = ""
    message: str = ""
    skill: str = ""
    reason: str = ""
    # The last day on which it applies.
    expires: date | None = None

    @property
    def expired(self) -> bool:
        return self.expires is not None and self.expires < date.today()

    def applies_to(self, path: str, folder: str) -> bool:
        """A skill chooses its own name, so only its path and its folder's name count."""
        return not self.expired and _fits(self.skill, path, folder)

    def covers(self, finding: Finding) -> bool:
        wordings = (finding.message, finding.rule.title, finding.evidence)
        return (
            _fits(self.id.upper(), finding.rule.id.upper())
            and _fits(self.path, finding.place.file)
            and _fits(self.message.lower(), *map(str.lower, wordings))
        )


def _fits(pattern: str, *texts: str) -> bool:
    # A leading "**/" also stands for no folder at all.
    spellings = {pattern, pattern.removeprefix("**/")}
    return not pattern or any(fnmatchcase(text, p) for text in texts for p in spellings)
