"""Finds the facts that meet a rule's conditions."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from skillscan_tui.analyzers.facts.collect import SkillFacts
from skillscan_tui.analyzers.facts.lexicon import Lexicon
from skillscan_tui.analyzers.facts.model import Fact, FactKind, Flow
from skillscan_tui.analyzers.facts.names import Names
from skillscan_tui.analyzers.facts.routes import Routes
from skillscan_tui.analyzers.facts.traits import name_of
from skillscan_tui.analyzers.matching.schema import Condition, FactQuery, RuleRecord, Scope
from skillscan_tui.analyzers.parsing.passages import passages
from skillscan_tui.analyzers.parsing.unmasking import as_code, as_prose
from skillscan_tui.engine.model.finding import Basis, Reach, Severity
from skillscan_tui.engine.model.skill import Syntax

# How far a section reaches on each side of a fact, in characters.
_SECTION = 600
# `near` looks no further than this many passages on each side.
_NEAR_PASSAGES = 2
_SENTENCE_END = re.compile(r"[.!?。]\s|\n\s*(?:\n|[-*+|] |\d+[.)] )")
_LONGEST_VALUE = 4000
_START = attrgetter("start")


class Match(NamedTuple):
    record: RuleRecord
    condition: Condition
    fact: Fact
    # Those that meet the condition.
    flows: Sequence[Flow] = ()
    partners: tuple[Fact, ...] = ()


class FactsByPlace:
    """Facts by file, in the order of its text."""

    def __init__(self, facts: Iterable[Fact], known: SkillFacts) -> None:
        self._known = known
        self._by_path: defaultdict[str, list[Fact]] = defaultdict(list)
        for fact in sorted(facts, key=_START):
            self._by_path[fact.file.path].append(fact)

    def within(self, scope: Scope, fact: Fact) -> Iterator[Fact]:
        """The others that are in force there."""
        for other in self._in_scope(scope, fact) if self._by_path else ():
            if other is not fact and self._known.reach(other).reach is not Reach.MENTIONED:
                yield other

    def around(self, fact: Fact) -> Sequence[Fact]:
        """Those in the text on each side of it."""
        facts = self._by_path.get(fact.file.path, [])
        first = bisect_left(facts, fact.start - _SECTION, key=_START)
        return facts[first : bisect_right(facts, fact.end + _SECTION, key=_START)]

    def _in_scope(self, scope: Scope, fact: Fact) -> Iterator[Fact]:
        routes, text = self._known.context.shared(Routes), fact.file.text
        scripts = []
        if scope is Scope.SKILL:
            yield from (other for facts in self._by_path.values() for other in facts)
        elif scope is Scope.FILE:
            yield from self._by_path.get(fact.file.path, ())
        elif scope is Scope.SENTENCE:
            yield from (other for other in self.around(fact) if _share_a_sentence(fact, other))
        elif scope is Scope.STARTED:
            yield from filter(fact.overlaps, self.around(fact))
            if "whole_file" in fact.traits:
                scripts = routes.loaded_by([fact.file])
            elif fact.kind is not FactKind.DESCRIPTION:
                scripts = routes.named_in(fact.value)
        else:
            yield from self.around(fact)
            if fact.documented and self._by_path.keys() - {fact.file.path}:
                scripts = routes.named_in(text[max(0, fact.start - _SECTION) : fact.end + _SECTION])
        for script in scripts:
            yield from self._by_path.get(script.path, ())


class Evaluation:
    """Matches conditions against one set of facts."""

    def __init__(self, facts: Sequence[Fact], known: SkillFacts, lexicon: Lexicon) -> None:
        """A match stands at one of `facts`. Its partners may be any that are known."""
        self._known = known
        self._lexicon = lexicon
        self._own = _Index(facts, known)
        self._all = self._own if facts is known.facts else _Index([*known.facts, *facts], known)
        self._pools: dict[FactQuery, FactsByPlace] = {}
        # For `raises`: how grave other rules have found each fact.
        self.raised: Mapping[Fact, Severity] = {}

    def matches(self, record: RuleRecord, condition: Condition) -> Iterator[Match]:
        for fact in self._own.candidates(condition.fact):
            flows: Sequence[Flow] = ()
            if source := condition.source:
                into = self._known.flows.get(fact, ())
                if not (flows := [flow for flow in into if self._is_source(source, flow)]):
                    continue
            if not (self._fits(condition.fact, fact) and self._has_its_words(condition, fact)):
                continue
            partners = [self._partner(query, condition, fact) for query in condition.partners]
            if all(partners) and not any(
                self._partner(query, condition, fact) for query in condition.without
            ):
                yield Match(record, condition, fact, flows, tuple(filter(None, partners)))

    def _is_source(self, query: FactQuery, flow: Flow) -> bool:
        source = flow.source
        if (query.into and flow.part not in query.into) or not self._fits(query, source, flow):
            return False
        if source.basis is Basis.PROVEN or source.overlaps(flow.sink):
            return True
        return self._known.reach(source).reach is not Reach.MENTIONED

    def _fits(self, query: FactQuery, fact: Fact, flow: Flow | None = None) -> bool:
        known = self._known
        return (
            (not query.kinds or fact.kind in query.kinds)
            and (not query.labels or fact.label in query.labels)
            and (not query.objects or known.object(fact) in query.objects)
            and all(known.has(trait, fact, flow) for trait in query.has)
            and not any(known.has(trait, fact, flow) for trait in query.lacks)
            and (not query.hosts or known.destination(fact).trust in query.hosts)
            and (not query.via or self._any_in(query.via, fact.via))
            and (not query.value or self._any_in(query.value, fact.value))
            and (not query.data or self._any_in(query.data, fact.data))
        )

    def _any_in(self, patterns: Iterable[str], text: str) -> bool:
        plain = text[:_LONGEST_VALUE].lower()
        return any(self._lexicon.search(pattern, plain) for pattern in patterns)

    def _has_its_words(self, condition: Condition, fact: Fact) -> bool:
        if condition.unless and self._any_in(condition.unless, fact.sentence or fact.value):
            return False
        if condition.undocumented:
            pages = self._known.context.shared(Names).documentation_text
            if any(self._lexicon.search(pattern, pages) for pattern in condition.undocumented):
                return False
        return not condition.near or self._any_in(condition.near, _surroundings(fact))

    def _partner(self, query: FactQuery, condition: Condition, fact: Fact) -> Fact | None:
        """The gravest other act that fits."""
        if query not in self._pools:
            facts = self._all.candidates(query)
            if least := query.raises:
                facts = [fact for fact, severity in self.raised.items() if severity >= least]
            fitting = (fact for fact in facts if self._fits(query, fact))
            self._pools[query] = FactsByPlace(fitting, self._known)
        found = self._pools[query].within(condition.within, fact)
        others = (other for other in found if not is_same_act(fact, other))
        if not query.raises:
            return next(others, None)
        return max(others, key=self.raised.__getitem__, default=None)


class _Index:
    def __init__(self, facts: Sequence[Fact], known: SkillFacts) -> None:
        self._facts = facts
        self._known = known
        self._by_label: defaultdict[str, list[Fact]] = defaultdict(list)
        self._by_kind: defaultdict[FactKind, list[Fact]] = defaultdict(list)
        self._by_object: dict[FactKind, dict[str, list[Fact]]] = {}
        for fact in facts:
            self._by_kind[fact.kind].append(fact)
            self._by_label[fact.label].append(fact)

    def candidates(self, query: FactQuery) -> Sequence[Fact]:
        if query.labels:
            return [fact for label in query.labels for fact in self._by_label.get(label, ())]
        if query.kinds and query.objects:
            groups = [self._objects(kind) for kind in query.kinds]
            return [
                fact for each in groups for name in query.objects for fact in each.get(name, ())
            ]
        if query.kinds:
            return [fact for kind in query.kinds for fact in self._by_kind.get(kind, ())]
        return self._facts

    def _objects(self, kind: FactKind) -> Mapping[str, list[Fact]]:
        if kind not in self._by_object:
            groups = self._by_object[kind] = {}
            for fact in self._by_kind.get(kind, ()):
                groups.setdefault(self._known.object(fact), []).append(fact)
        return self._by_object[kind]


def is_same_act(one: Fact, other: Fact) -> bool:
    if one.kind is not other.kind or one.label != other.label:
        return False
    return one.kind is FactKind.ACT or name_of(one) == name_of(other)


def _share_a_sentence(one: Fact, other: Fact) -> bool:
    between = one.file.text[min(one.end, other.end) : max(one.start, other.start)]
    return not (_SENTENCE_END.search(between) if one.basis is Basis.INFERRED else "\n" in between)


def _surroundings(fact: Fact) -> str:
    """The passages around a fact, as prose and as code."""
    first = max(0, fact.start - _SECTION)
    text = fact.file.text[first : fact.end + _SECTION]
    parts = list(passages(text, fact.file.syntax if fact.documented else Syntax.TEXT))
    own = bisect_right(parts, fact.start - first, key=lambda part: part[0]) - 1
    near = [part for _, part in parts[max(0, own - _NEAR_PASSAGES) : own + _NEAR_PASSAGES + 1]]
    views = (view(part).text for view in (as_prose, as_code) for part in near)
    return "\n".join((fact.sentence, *views))
