"""Matches rule conditions against a skill's facts."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import filterfalse
from operator import attrgetter, itemgetter
from typing import NamedTuple

from skillscan_tui.analyzers.facts.lexicon import Lexicon
from skillscan_tui.analyzers.facts.model import Fact, FactKind, Flow
from skillscan_tui.analyzers.facts.objects import describe_object
from skillscan_tui.analyzers.facts.reachability.files import FileReferenceGraph
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.matching.rule_record import (
    Condition,
    FactQuery,
    RuleRecord,
    SearchScope,
)
from skillscan_tui.analyzers.parsing.normalization import normalize_code, normalize_prose
from skillscan_tui.analyzers.parsing.passages import Passages
from skillscan_tui.engine.model.finding import Basis, Severity
from skillscan_tui.engine.model.skill import Syntax

# A fact's section is this many characters on each side of it.
_SECTION_CHARS = 600
# `near` searches this many passages on each side of a fact, within its section.
_NEAR_PASSAGES = 2
_SENTENCE_END = re.compile(r"[.!?。]\s|\n\s*(?:\n|[-*+|] |\d+[.)] )")
_MAX_SEARCHED_CHARS = 4000
_BY_START = attrgetter("start")


class RuleMatch(NamedTuple):
    """A fact that meets one condition of a rule."""

    record: RuleRecord
    condition: Condition
    fact: Fact
    # The flows into the fact that meet the condition's `from` query.
    flows: Sequence[Flow] = ()
    # One fact for each of the condition's `with` queries.
    related: tuple[Fact, ...] = ()

    @property
    def contact(self) -> Fact:
        """The fact whose host the match is about: its first contact, or else its main fact."""
        facts = [self.fact, *(flow.source for flow in self.flows), *self.related]
        return next((fact for fact in facts if fact.kind is FactKind.CONTACT), self.fact)


class FactsByLocation:
    """Indexes facts by file and offset, to find the ones that are near another fact."""

    def __init__(self, facts: Iterable[Fact], skill_facts: SkillFacts) -> None:
        self._skill_facts = skill_facts
        self._by_path: defaultdict[str, list[Fact]] = defaultdict(list)
        for fact in sorted(facts, key=_BY_START):
            self._by_path[fact.file.path].append(fact)

    def within(self, scope: SearchScope, fact: Fact) -> Iterator[Fact]:
        """The other facts in the scope of `fact`, except those that are only mentioned."""
        for other in self._in_scope(scope, fact) if self._by_path else ():
            if other is not fact and not self._skill_facts.is_mentioned(other):
                yield other

    def around(self, fact: Fact) -> Sequence[Fact]:
        """All facts that start in the section around `fact`."""
        facts = self._by_path.get(fact.file.path, [])
        first = bisect_left(facts, fact.start - _SECTION_CHARS, key=_BY_START)
        return facts[first : bisect_right(facts, fact.end + _SECTION_CHARS, key=_BY_START)]

    def _in_scope(self, scope: SearchScope, fact: Fact) -> Iterator[Fact]:
        routes = self._skill_facts.context.shared(FileReferenceGraph)
        scripts = []
        if scope is SearchScope.SKILL:
            # Unrelated packages do all sorts of things, so each is a scope of its own.
            origin = self._skill_facts.third_party.origin
            for facts in self._by_path.values():
                if origin(facts[0].file) == origin(fact.file):
                    yield from facts
        elif scope is SearchScope.FILE:
            yield from self._by_path.get(fact.file.path, ())
        elif scope is SearchScope.SENTENCE:
            yield from (other for other in self.around(fact) if _is_same_sentence(fact, other))
        elif scope is SearchScope.STARTED:
            yield from filter(fact.overlaps, self.around(fact))
            if "whole_file" in fact.traits:
                scripts = routes.scripts_loaded_by([fact.file])
            elif fact.kind is not FactKind.DESCRIPTION:
                scripts = routes.scripts_named_in(fact.value, fact.file)
        else:
            yield from self.around(fact)
            if fact.in_markdown and self._by_path.keys() - {fact.file.path}:
                start = max(0, fact.start - _SECTION_CHARS)
                section = fact.file.text[start : fact.end + _SECTION_CHARS]
                scripts = routes.scripts_named_in(section, fact.file)
        for script in scripts:
            yield from filterfalse(self._skill_facts.is_unused, self._by_path.get(script.path, ()))


class ConditionMatcher:
    """Finds the facts that meet a condition.

    A match's main fact is one of `facts`. Its `with` and `without` queries also search all the
    skill's other facts.
    """

    def __init__(self, facts: Sequence[Fact], skill_facts: SkillFacts, lexicon: Lexicon) -> None:
        self._skill_facts = skill_facts
        self._lexicon = lexicon
        self._main_facts = self._all_facts = _FactIndex(facts, skill_facts)
        if facts is not skill_facts.facts:
            self._all_facts = _FactIndex([*skill_facts.facts, *facts], skill_facts)
        self._query_results: dict[FactQuery, FactsByLocation] = {}
        # The severity that other rules gave each fact. Set it before matching `raises` queries.
        self.severities: Mapping[Fact, Severity] = {}

    def applicable_conditions(
        self, records: Iterable[RuleRecord]
    ) -> list[tuple[RuleRecord, Condition]]:
        """The conditions for which the skill has a fact of the right label or kind. Few do."""
        labels, kinds = self._main_facts.labels, self._main_facts.kinds
        return [
            (record, condition)
            for record in records
            for condition in record.conditions
            if not (condition.fact.labels and labels.isdisjoint(condition.fact.labels))
            if not (condition.fact.kinds and kinds.isdisjoint(condition.fact.kinds))
        ]

    def matches(self, record: RuleRecord, condition: Condition) -> Iterator[RuleMatch]:
        for fact in self._main_facts.candidates(condition.fact):
            flows: Sequence[Flow] = ()
            if source := condition.source:
                incoming = self._skill_facts.flows.get(fact, ())
                flows = incoming and [flow for flow in incoming if self._flow_meets(source, flow)]
                if not flows:
                    continue
            if not (self._fact_meets(condition.fact, fact) and self._text_meets(condition, fact)):
                continue
            related = [self._find_related(query, condition, fact) for query in condition.with_facts]
            if all(related) and not any(
                self._find_related(query, condition, fact) for query in condition.without_facts
            ):
                yield RuleMatch(record, condition, fact, flows, tuple(filter(None, related)))

    def _flow_meets(self, query: FactQuery, flow: Flow) -> bool:
        """Whether a flow meets a `from` query. A source in other prose must not be a mention."""
        source = flow.source
        if query.into and flow.part not in query.into:
            return False
        if not self._fact_meets(query, source, flow):
            return False
        if source.basis is Basis.PROVEN or source.overlaps(flow.sink):
            return True
        return not self._skill_facts.is_mentioned(source)

    def _fact_meets(self, query: FactQuery, fact: Fact, flow: Flow | None = None) -> bool:
        skill_facts = self._skill_facts
        return (
            (not query.kinds or fact.kind in query.kinds)
            and (not query.labels or fact.label in query.labels)
            and (not query.objects or skill_facts.object_of(fact) in query.objects)
            and (not query.has or all(skill_facts.has_trait(t, fact, flow) for t in query.has))
            and not (query.lacks and any(skill_facts.has_trait(t, fact, flow) for t in query.lacks))
            and (not query.hosts or skill_facts.destination(fact).trust in query.hosts)
            and (not query.via or self._matches_any(query.via, fact.via))
            and (not query.value or self._matches_any(query.value, fact.value))
            and (not query.data or self._matches_any(query.data, fact.data))
        )

    def _text_meets(self, condition: Condition, fact: Fact) -> bool:
        """Whether the condition's `unless`, `undocumented` and `near` patterns allow the fact."""
        if condition.unless and self._matches_any(condition.unless, fact.sentence or fact.value):
            return False
        if condition.undocumented:
            files = self._skill_facts.third_party
            pages = files.documentation(files.origin(fact.file).package).documentation_text
            if any(self._lexicon.search(pattern, pages) for pattern in condition.undocumented):
                return False
        return not condition.near or self._matches_any(condition.near, _nearby_text(fact))

    def _matches_any(self, patterns: Iterable[str], text: str) -> bool:
        lowered = text[:_MAX_SEARCHED_CHARS].lower()
        return any(self._lexicon.search(pattern, lowered) for pattern in patterns)

    def _find_related(self, query: FactQuery, condition: Condition, fact: Fact) -> Fact | None:
        """A fact in scope that meets the query and is a different act from `fact`.

        For a `raises` query it is the most severe such fact, and otherwise the first.
        """
        if query not in self._query_results:
            candidates = self._all_facts.candidates(query)
            if query.raises:
                candidates = [f for f, rated in self.severities.items() if rated >= query.raises]
            results = (other for other in candidates if self._fact_meets(query, other))
            self._query_results[query] = FactsByLocation(results, self._skill_facts)
        in_scope = self._query_results[query].within(condition.within, fact)
        others = (other for other in in_scope if not is_same_act(fact, other))
        if query.raises:
            return max(others, key=self.severities.__getitem__, default=None)
        return next(others, None)


class _FactIndex:
    """Indexes facts by label, kind and object, so that a query need not test every fact."""

    def __init__(self, facts: Sequence[Fact], skill_facts: SkillFacts) -> None:
        self._facts = facts
        self._skill_facts = skill_facts
        self._by_label: defaultdict[str, list[Fact]] = defaultdict(list)
        self._by_kind: defaultdict[FactKind, list[Fact]] = defaultdict(list)
        self._by_kind_and_object: dict[FactKind, dict[str, list[Fact]]] = {}
        for fact in facts:
            self._by_kind[fact.kind].append(fact)
            self._by_label[fact.label].append(fact)
        self.labels, self.kinds = set(self._by_label), set(self._by_kind)

    def candidates(self, query: FactQuery) -> Sequence[Fact]:
        """A superset of the facts that meet the query."""
        if query.labels:
            return [fact for label in query.labels for fact in self._by_label.get(label, ())]
        if query.kinds and query.objects:
            groups = [self._group_by_object(kind) for kind in query.kinds]
            return [
                fact for group in groups for name in query.objects for fact in group.get(name, ())
            ]
        if query.kinds:
            return [fact for kind in query.kinds for fact in self._by_kind.get(kind, ())]
        return self._facts

    def _group_by_object(self, kind: FactKind) -> Mapping[str, list[Fact]]:
        if kind not in self._by_kind_and_object:
            groups = self._by_kind_and_object[kind] = {}
            for fact in self._by_kind.get(kind, ()):
                groups.setdefault(self._skill_facts.object_of(fact), []).append(fact)
        return self._by_kind_and_object[kind]


def is_same_act(one: Fact, other: Fact) -> bool:
    """Whether two facts say the same thing, so that neither is further evidence for the other."""
    if one.kind is not other.kind or one.label != other.label:
        return False
    return one.kind is FactKind.ACT or describe_object(one) == describe_object(other)


def _is_same_sentence(one: Fact, other: Fact) -> bool:
    """Whether two facts are in one sentence of prose, or on one line of code."""
    between = one.file.text[min(one.end, other.end) : max(one.start, other.start)]
    if one.basis is Basis.INFERRED:
        return not _SENTENCE_END.search(between)
    return "\n" not in between


def _nearby_text(fact: Fact) -> str:
    """The text that `near` searches: the passages around a fact, read as prose and as code."""
    start = max(0, fact.start - _SECTION_CHARS)
    section = fact.file.text[start : fact.end + _SECTION_CHARS]
    parts = list(Passages(section, fact.file.syntax if fact.in_markdown else Syntax.TEXT))
    index = bisect_right(parts, fact.start - start, key=itemgetter(0)) - 1
    near = [part for _, part in parts[max(0, index - _NEAR_PASSAGES) : index + _NEAR_PASSAGES + 1]]
    views = (view(part).text for view in (normalize_prose, normalize_code) for part in near)
    return "\n".join((fact.sentence, *views))
