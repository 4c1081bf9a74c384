"""Parses the filter box into terms: plain words and `key:value`, each of which `!` negates."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches
from typing import NamedTuple

from skillscan_tui.engine.model.capability import Capability
from skillscan_tui.engine.model.finding import Finding
from skillscan_tui.engine.model.row import Row
from skillscan_tui.tui.model.filter_terms import (
    CAPABILITY_KEYS,
    CHOICES,
    KEYS,
    Predicate,
    choices_for,
    matches_id,
    predicates_for,
)

SYNTAX_HINT = "text  sev:high  rule:P1  host:github  runs:curl  verdict:caution  is:new  !not"
_QUOTED = r'"(?:\\.|[^"\\])*"?'
_TERM = re.compile(rf"(?=\S)(!?)(?:([a-z_-]+):)?((?:{_QUOTED}|\S)*)")
_VALUE = re.compile(rf"(?:{_QUOTED}|[^,])+")
# After a colon, these make a URL, a port or a line number of the term.
_NOT_A_VALUE = re.compile(r"//|\\|:|\d")


# Given a filter's key, the ids that its values may name. None if any value may match.
KnownIds = Callable[[str], Collection[str] | None]


class _Term(NamedTuple):
    predicates: list[Predicate]
    # False if it was negated.
    wanted: bool

    def holds_for_finding(self, row: Row, finding: Finding) -> bool:
        for predicate in self.predicates:
            if (
                predicate.finding(row, finding)
                if predicate.finding
                else predicate.unit and predicate.unit(row)
            ):
                return self.wanted
        return not self.wanted

    def holds_for_unit(self, row: Row) -> bool:
        results = [predicate.unit(row) for predicate in self.predicates if predicate.unit]
        return bool(results) and any(results) == self.wanted


def searchable_text(row: Row, finding: Finding) -> str:
    """The text in which the filter's plain words are searched for."""
    place, rule = finding.place, finding.rule
    return (
        f"{row.name} {row.ref.relative} {rule.id} {rule.title} {finding.message} "
        f"{finding.severity.name} {place.file}:{place.line} {finding.evidence}"
    ).lower()


def capability_filter(capability: Capability) -> str:
    """The filter that lists every unit with exactly this capability."""
    key = next(key for key, kinds in CAPABILITY_KEYS.items() if capability.kind in kinds)
    value = " ".join(capability.value.split())
    if re.search(r'[ ,"]', value):
        value = '"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", value))
    return f"{key}:={value}"


class FilterQuery:
    """A parsed filter. All of its terms must hold. A term with a mistake sets `error` instead.

    Values match by prefix, so the list stays useful while a term is being typed.
    """

    def __init__(self, text: str = "", known_ids: KnownIds = lambda _: None) -> None:
        self.text = text.strip()
        self._known_ids = known_ids
        # Each is paired with False if it was negated.
        self.words: list[tuple[str, bool]] = []
        self._unit_terms: list[_Term] = []
        self._finding_terms: list[_Term] = []
        # True if a term asks for a ruling. Decided findings are then listed even while hidden.
        self.includes_decided = False
        # True if a term asks for plugins or marketplaces. A match then brings its members.
        self.asks_for_plugins = False
        self.error = ""
        for negation, key, value in _TERM.findall(text.lower()):
            if key in KEYS:
                self._add_term(key, [*map(_unquote, _VALUE.findall(value))], not negation)
            elif key and not _NOT_A_VALUE.match(value):
                self.error = self.error or _unknown_key(key)
            elif word := _unquote(f"{key}:{value}" if key else value):
                self.words.append((word, not negation))

    def __bool__(self) -> bool:
        return bool(self.words or self._unit_terms or self._finding_terms)

    @property
    def finding_predicates(self) -> list[Callable[[Row, Finding], bool]]:
        return [term.holds_for_finding for term in self._finding_terms]

    def admits(self, row: Row) -> bool:
        """Whether the terms about a whole unit hold. If not, none of its findings is listed."""
        return all(term.holds_for_unit(row) for term in self._unit_terms)

    def matches_unit(self, row: Row) -> bool:
        """Whether the filter matches the unit itself, so that it is listed without a finding."""
        text = f"{row.name} {row.ref.relative}".lower()
        return all((word in text) == wanted for word, wanted in self.words) and all(
            term.holds_for_unit(row) for term in (*self._finding_terms, *self._unit_terms)
        )

    def matched_capabilities(self, row: Row) -> list[Capability]:
        """The unit's capabilities that the filter asks for."""
        wanted = (
            predicate for term in self._unit_terms if term.wanted for predicate in term.predicates
        )
        predicates = [predicate.capability for predicate in wanted if predicate.capability]
        return (
            [c for c in row.capabilities if any(predicate(c) for predicate in predicates)]
            if predicates
            else []
        )

    def _add_term(self, key: str, values: list[str], wanted: bool) -> None:
        values = [value for value in values if value]
        if not values and key in CAPABILITY_KEYS:
            # A bare "host:" asks for any host.
            values = [""]
        if error := next(filter(None, (self._value_error(key, value) for value in values)), ""):
            self.error = self.error or error
            return
        for value in values if key in CHOICES else ():
            named = choices_for(key, value)
            self.asks_for_plugins |= wanted and not {"plugin", "marketplace"}.isdisjoint(named)
            self.includes_decided |= wanted and bool(
                {"accepted", "false_alarm", "decided"}.intersection(named)
            )
        if predicates := [
            predicate for value in values for predicate in predicates_for(key, value)
        ]:
            is_about_findings = any(predicate.finding for predicate in predicates)
            terms = self._finding_terms if is_about_findings else self._unit_terms
            terms.append(_Term(predicates, wanted))

    def _value_error(self, key: str, value: str) -> str:
        """Why nothing can ever match `key:value`, or ""."""
        if key in CHOICES and not choices_for(key, value):
            return f'{key}: takes {", ".join(CHOICES[key])}, and not "{value}".'
        ids = self._known_ids(key)
        if ids is None or any(matches_id(key, value, id) for id in ids):
            return ""
        by_lower = {id.lower(): id for id in ids}
        hint = (
            f' Did you mean "{by_lower[id]}"?' for id in get_close_matches(value, by_lower, n=1)
        )
        return f'There is no {key} "{value}".{"".join(hint)}'


def _unquote(text: str) -> str:
    return re.sub(_QUOTED, lambda quoted: re.sub(r'\\(.)|"', r"\1", quoted[0]), text)


def _unknown_key(key: str) -> str:
    extended = [known for known in KEYS if key.startswith(known)]
    if near := extended or get_close_matches(key, KEYS, n=1):
        return f'There is no filter "{key}:". Did you mean "{near[0]}:"?'
    return f'There is no filter "{key}:". Quote it to find the text, or use {", ".join(KEYS)}.'
