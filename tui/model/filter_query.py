"""Parses the filter box: plain words, `sev:`, `rule:`, `file:`, `analyzer:`, `is:` and `!`."""

from collections.abc import Callable
from fnmatch import fnmatchcase

from skillscan_tui.engine.model.decision import Ruling
from skillscan_tui.engine.model.finding import Finding, Severity
from skillscan_tui.engine.model.row import Row

_Predicate = Callable[[Row, Finding], bool]
SYNTAX_HINT = "text  sev:high  sev:medium+  rule:P1  file:*.py  is:new  !not"
_CHOICES = {
    "sev": tuple(severity.name.lower() for severity in reversed(Severity)),
    "is": ("new", "changed", "open", "decided", *(ruling.value for ruling in Ruling)),
}


def is_new(row: Row, finding: Finding) -> bool:
    """Whether the finding appeared with the last edit, or since the skill was approved."""
    if row.delta and finding.fingerprint in row.delta.new:
        return True
    approved = row.approval.fingerprints if row.approval and row.changed_since_approval else None
    return approved is not None and finding.fingerprint not in approved


def decision_state(row: Row, finding: Finding) -> str:
    """The finding's ruling, "open" if it has none, or "changed" if the decision has lapsed."""
    decision = row.decisions.get(finding.fingerprint)
    if decision is None:
        return "open"
    return "changed" if decision.lapsed else decision.ruling.value


def searchable_text(row: Row, finding: Finding) -> str:
    """The text in which the filter's plain words are searched for."""
    place, rule = finding.place, finding.rule
    return (
        f"{row.name} {row.ref.relative} {rule.id} {rule.title} {finding.message} "
        f"{finding.severity.name} {place.file}:{place.line} {finding.evidence}"
    ).lower()


class FilterQuery:
    """A parsed filter. A finding must match all of its terms.

    Values match by prefix, so the list stays useful while a term is being typed.
    """

    def __init__(self, text: str = "") -> None:
        self.text = text.strip()
        # Field terms and plain words. Each is paired with False if it was negated with `!`.
        self.predicates: list[tuple[_Predicate, bool]] = []
        self.words: list[tuple[str, bool]] = []
        # True if a term asks for a ruling. Decided findings are then listed even while hidden.
        self.includes_decided = False
        # The message for a term that can never match, or empty.
        self.error = ""
        for term in text.lower().split():
            wanted = not term.startswith("!")
            field, colon, value = term.removeprefix("!").partition(":")
            if colon and field in _FIELDS:
                if options := [option for option in value.split(",") if option]:
                    self.predicates.append((_any_of([_FIELDS[field](o) for o in options]), wanted))
                    self.includes_decided |= field == "is" and wanted and _names_a_ruling(options)
                    self.error = self.error or _invalid_value(field, options)
            elif word := term.removeprefix("!"):
                self.words.append((word, wanted))

    def __bool__(self) -> bool:
        return bool(self.predicates or self.words)

    def matches_skill(self, row: Row) -> bool:
        """Whether the filter matches the skill itself: by name, by path, or with `is:changed`."""
        if self.text.lower() == "is:changed":
            return row.changed_since_approval
        text = f"{row.name} {row.ref.relative}".lower()
        return not self.predicates and all((word in text) == wanted for word, wanted in self.words)


def _any_of(predicates: list[_Predicate]) -> _Predicate:
    return (
        predicates[0]
        if len(predicates) == 1
        else lambda row, f: any(test(row, f) for test in predicates)
    )


def _names_a_ruling(options: list[str]) -> bool:
    return any(r.startswith(o) for o in options for r in ("accepted", "false_alarm", "decided"))


def _invalid_value(field: str, options: list[str]) -> str:
    """An error message for the first value that `field` does not take, or ""."""
    choices = _CHOICES.get(field, ())
    for option in options if choices else ():
        if not any(choice.startswith(option.removesuffix("+")) for choice in choices):
            return f'{field}: takes {", ".join(choices)}, and not "{option}".'
    return ""


def _severity_filter(value: str) -> _Predicate:
    named = [s for s in Severity if s.name.lower().startswith(value.removesuffix("+"))]
    if value.endswith("+") and named:
        named = [s for s in Severity if s >= min(named)]
    return lambda _, finding: finding.severity in named


def _rule_filter(value: str) -> _Predicate:
    # "P" matches every rule that starts with it. "AST1" matches only itself, and not AST10.
    pattern = value if value[-1].isdigit() else f"{value}*"
    return lambda _, finding: fnmatchcase(finding.rule.id.lower(), pattern)


def _file_filter(value: str) -> _Predicate:
    if "*" in value or "?" in value:
        return lambda _, finding: fnmatchcase(finding.place.file.lower(), value)
    return lambda _, finding: value in finding.place.file.lower()


def _analyzer_filter(value: str) -> _Predicate:
    return lambda _, finding: finding.analyzer.lower().startswith(value)


def _state_filter(value: str) -> _Predicate:
    def test(row: Row, finding: Finding) -> bool:
        if "changed".startswith(value) and row.changed_since_approval and is_new(row, finding):
            return True
        if "new".startswith(value):
            return is_new(row, finding)
        broadly = "open" if row.is_undecided(finding) else "decided"
        return broadly.startswith(value) or decision_state(row, finding).startswith(value)

    return test


_FIELDS = {
    "sev": _severity_filter,
    "rule": _rule_filter,
    "file": _file_filter,
    "analyzer": _analyzer_filter,
    "is": _state_filter,
}
