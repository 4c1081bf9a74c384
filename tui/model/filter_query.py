"""The filter language: text, `sev:`, `rule:`, `file:`, `analyzer:`, `is:` and `!`."""

from collections.abc import Callable
from fnmatch import fnmatchcase

from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.row import Row

Test = Callable[[Row, Finding], bool]
SYNTAX = "text  sev:high  sev:medium+  rule:P1  file:*.py  is:new  !not"
_CHOICES = {
    "sev": tuple(severity.name.lower() for severity in reversed(Severity)),
    "is": ("new", "changed", "open", "decided", *(ruling.value for ruling in Ruling)),
}


def is_new(row: Row, finding: Finding) -> bool:
    """Since the last edit, or since the approval."""
    if row.delta and finding.fingerprint in row.delta.new:
        return True
    approved = row.approval.fingerprints if row.approval and row.changed_since_approval else None
    return approved is not None and finding.fingerprint not in approved


def standing(row: Row, finding: Finding) -> str:
    """The ruling on it, or else "open", or "changed" since its review."""
    decision = row.decisions.get(finding.fingerprint)
    if decision is None:
        return "open"
    return "changed" if decision.lapsed else decision.ruling.value


def searchable(row: Row, finding: Finding) -> str:
    """The text that a query's words are looked for in."""
    place, rule = finding.place, finding.rule
    return (
        f"{row.name} {row.ref.relative} {rule.id} {rule.title} {finding.message} "
        f"{finding.severity.name} {place.file}:{place.line} {finding.evidence}"
    ).lower()


class Query:
    """All terms must hold. A half-typed term matches whatever it could still become."""

    def __init__(self, text: str = "") -> None:
        self.text = text.strip()
        # Each with whether it must hold, or must not.
        self.tests: list[tuple[Test, bool]] = []
        self.words: list[tuple[str, bool]] = []
        # Asking for a ruling brings up decided findings even while they are hidden.
        self.wants_decided = False
        # What is wrong with a term that can never match.
        self.mistake = ""
        for term in text.lower().split():
            wanted = not term.startswith("!")
            field, colon, value = term.removeprefix("!").partition(":")
            if colon and field in _FIELDS:
                if options := [option for option in value.split(",") if option]:
                    self.tests.append((_any([_FIELDS[field](o) for o in options]), wanted))
                    self.wants_decided |= field == "is" and wanted and _names_a_ruling(options)
                    self.mistake = self.mistake or _mistake(field, options)
            elif word := term.removeprefix("!"):
                self.words.append((word, wanted))

    def __bool__(self) -> bool:
        return bool(self.tests or self.words)

    def names(self, row: Row) -> bool:
        """Whether it matches the skill itself: by its name or place, or as having changed."""
        if self.text.lower() == "is:changed":
            return row.changed_since_approval
        text = f"{row.name} {row.ref.relative}".lower()
        return not self.tests and all((word in text) == wanted for word, wanted in self.words)


def _any(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else lambda row, f: any(test(row, f) for test in tests)


def _names_a_ruling(options: list[str]) -> bool:
    return any(r.startswith(o) for o in options for r in ("accepted", "false_alarm", "decided"))


def _mistake(field: str, options: list[str]) -> str:
    choices = _CHOICES.get(field, ())
    for option in options if choices else ():
        if not any(choice.startswith(option.removesuffix("+")) for choice in choices):
            return f'{field}: takes {", ".join(choices)}, and not "{option}".'
    return ""


def _severity(value: str) -> Test:
    named = [s for s in Severity if s.name.lower().startswith(value.removesuffix("+"))]
    if value.endswith("+") and named:
        named = [s for s in Severity if s >= min(named)]
    return lambda _, finding: finding.severity in named


def _rule(value: str) -> Test:
    # "P1" is one rule and "P" is its family: a number must not bring in AST10 with AST1.
    pattern = value if value[-1].isdigit() else f"{value}*"
    return lambda _, finding: fnmatchcase(finding.rule.id.lower(), pattern)


def _file(value: str) -> Test:
    if "*" in value or "?" in value:
        return lambda _, finding: fnmatchcase(finding.place.file.lower(), value)
    return lambda _, finding: value in finding.place.file.lower()


def _analyzer(value: str) -> Test:
    return lambda _, finding: finding.analyzer.lower().startswith(value)


def _state(value: str) -> Test:
    def test(row: Row, finding: Finding) -> bool:
        if "changed".startswith(value) and row.changed_since_approval and is_new(row, finding):
            return True
        if "new".startswith(value):
            return is_new(row, finding)
        broadly = "open" if row.is_undecided(finding) else "decided"
        return broadly.startswith(value) or standing(row, finding).startswith(value)

    return test


_FIELDS = {"sev": _severity, "rule": _rule, "file": _file, "analyzer": _analyzer, "is": _state}
