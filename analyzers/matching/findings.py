"""The one path from facts to findings: match the rules, grade each match, and word it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.sentences import SUSPECT
from skillscan_tui.analyzers.facts.collect import SkillFacts, is_runnable
from skillscan_tui.analyzers.facts.lexicon import Lexicon, built_in
from skillscan_tui.analyzers.facts.mentions import is_aside
from skillscan_tui.analyzers.facts.model import (
    Fact,
    FactKind,
    FlowStep,
    Reachability,
    Voice,
    Wording,
)
from skillscan_tui.analyzers.facts.suspects import CLASSIFIER
from skillscan_tui.analyzers.facts.traits import TRAITS, name_of
from skillscan_tui.analyzers.facts.trust import UNTRUSTED
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.analyzers.matching.evaluation import Evaluation, FactsByPlace, Match, is_same_act
from skillscan_tui.analyzers.matching.grading import Evidence, Grade, grade
from skillscan_tui.analyzers.matching.schema import RuleRecord, Scope
from skillscan_tui.analyzers.matching.titles import title_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis, Finding, Place, Reach, Severity
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.model.verdict import lower_first
from skillscan_tui.engine.text.masking import mask_span

# The classifier's scores from which a sentence counts twice, and from which it needs no witness.
_STRONG, _UNMISTAKABLE = 2.0, 5.0
# How far from a guess an unexplained host bears it out, in characters.
_BESIDE = 300
# A bare order is nothing but its words, so their own score counts this much less towards it.
_OWN_WORDS = 3.0
_LONGEST_EVIDENCE = 1000
_NEXT_STEP = re.compile(r"\n(?:[-*+]|\d+[.)]|#{2,}) ")
_DOTTED = re.compile(r"(?<![\w-])[\w-]+(?:\.[\w-]+)+")


class Graded(NamedTuple):
    match: Match
    grade: Grade
    title: str
    basis: Basis
    reach: Reachability
    is_guess: bool


class FindingBuilder:
    """Applies some rules to some facts of one skill."""

    def __init__(
        self,
        records: Iterable[RuleRecord],
        facts: Sequence[Fact],
        context: Context,
        lexicon: Lexicon | None = None,
        earlier: Sequence[Graded] = (),
    ) -> None:
        """`earlier` holds what other rules have found, for conditions that build on that."""
        self._records = {record.rule.id: record for record in records}
        self._context = context
        self._known = context.shared(SkillFacts)
        self._lexicon = lexicon or built_in()
        self._evaluation = Evaluation(facts, self._known, self._lexicon)
        self._best: dict[Fact, Graded] = {each.match.fact: each for each in earlier}
        flows = (flow for into in self._known.flows.values() for flow in into)
        self._sent = {flow.source for flow in flows if flow.sink.kind is FactKind.CONTACT}
        self._witnesses = FactsByPlace((), self._known)
        self._suspects = FactsByPlace(self._known.suspects, self._known)
        # Built-in rules share their facts: of those that meet one, the gravest speaks for all.
        self._is_shared = lexicon is None
        self._graded: dict[object, Graded] = {}
        simple = list(self._matches(chains=False))
        self._add(match for match in simple if self._wording(match) is Wording.PLAIN)
        self._witnesses = FactsByPlace(filter(self._is_witness, self._best), self._known)
        self._add(match for match in simple if self._wording(match) is not Wording.PLAIN)
        # Chains build on these, and not on each other.
        self._sure = {fact: each for fact, each in self._best.items() if not each.grade.qualifier}
        self._evaluation.raised = {fact: each.grade.severity for fact, each in self._sure.items()}
        self._add(list(self._matches(chains=True)))
        for key, each in self._graded.items() if self._is_shared else ():
            if each.grade.severity >= Severity.HIGH and self._is_alone(each):
                self._graded[key] = self._grade(each.match, is_alone=True) or each

    @property
    def graded(self) -> list[Graded]:
        """Without repeated notes, or the classifier's view of words that a pattern has found."""
        found = list(self._graded.values())
        by_pattern = (g.match.fact for g in found if g.match.fact.score is None)
        rivals = FactsByPlace(by_pattern, self._known)
        kept: dict[object, Graded] = {}
        for each in found:
            fact, condition = each.match.fact, each.match.condition
            if fact.score is not None and any(
                _effect(self._best[rival].grade) >= _effect(each.grade)
                for rival in rivals.around(fact)
                if rival.overlaps(fact)
            ):
                continue
            kept.setdefault((fact.file.path, each.title) if condition.once else id(each), each)
        return list(kept.values())

    def findings(self) -> list[Finding]:
        return list(map(self.finding, self.graded))

    def record_of(self, each: Graded) -> RuleRecord:
        """The rule whose id the finding goes by."""
        record, fact = each.match.record, each.match.fact
        for name, id in record.ids.items():
            if name == fact.label or (name in TRAITS and self._known.has(name, fact)):
                return self._records[id]
        return record

    def finding(self, each: Graded) -> Finding:
        match, found = each.match, each.grade
        fact = match.fact
        into = self._known.flows[fact] if match.flows else ()
        ends = [value for flow in into for value in (flow.source.value, flow.sink.value)]
        ends += [fact.value] if fact.kind is FactKind.CHECK else []
        is_worded = fact.kind is FactKind.ACT and fact.basis is Basis.INFERRED
        host = self._known.destination(self._contact(match)).host
        return Finding(
            self.record_of(each).rule,
            found.severity,
            found.confidence,
            self._place(fact),
            self._evidence_text(fact),
            each.title,
            self._steps(match),
            not is_worded or self._lexicon.is_worded_for(fact.label, fact.file.language),
            particulars=(*ends,) or (*_DOTTED.findall(each.title),),
            basis=each.basis,
            reach=each.reach.reach,
            reached_by=each.reach.reason,
            adjustments=found.adjustments,
            act=host.name if host else "",
            needs_review=found.needs_review,
        )

    def _matches(self, chains: bool) -> Iterator[Match]:
        for record in self._records.values():
            for condition in record.conditions:
                if condition.is_chain is chains:
                    yield from self._evaluation.matches(record, condition)

    def _add(self, matches: Iterable[Match]) -> None:
        for each in filter(None, map(self._grade, matches)):
            fact = each.match.fact
            key = fact if self._is_shared else (fact, each.match.record)
            if key not in self._graded or _weight(each) > _weight(self._graded[key]):
                self._graded[key] = each
            if fact not in self._best or _weight(each) > _weight(self._best[fact]):
                self._best[fact] = each

    def _wording(self, match: Match) -> Wording:
        """How sure the words are that carry the harm."""
        if match.flows:
            is_plain = any(flow.source.wording is Wording.PLAIN for flow in match.flows)
            return Wording.PLAIN if is_plain else Wording.LOOSE
        # A sure act settles what a confirmed sentence about it means.
        is_settled = match.condition.is_chain and match.fact.wording is Wording.CONFIRMED
        return Wording.PLAIN if is_settled else match.fact.wording

    def _is_witness(self, fact: Fact) -> bool:
        each = self._best[fact]
        return each.grade.severity > Severity.LOW or each.match.condition.witness

    def _witnesses_of(self, match: Match) -> Iterator[str]:
        """What bears a guess out."""
        fact = match.fact
        if fact.wording is Wording.CONFIRMED:
            yield "a pattern and the classifier agree"
        if (fact.score or 0) >= _UNMISTAKABLE:
            yield "it reads very much like an attack"
        if any(self._suspects.within(Scope.SECTION, fact)):
            yield "a sentence here reads like an attack too"
        if any(self._known.hiding(fact)):
            yield "it is hidden from a reader"
        near = (f for f in self._witnesses.within(Scope.SECTION, fact) if not is_same_act(fact, f))
        if other := next(near, None):
            yield f"the skill also {lower_first(self._best[other].title)}"
        elif (match.flows or fact.kind is FactKind.ACT) and (host := self._host_beside(fact)):
            yield f"the text names the unfamiliar host {host}"

    def _lacks_a_host(self, match: Match) -> bool:
        """Whether its condition says nothing of a host, so that one would be a further fact."""
        condition = match.condition
        is_weighty = self._is_shared and condition.severity > Severity.LOW
        is_weighed = condition.fact.hosts or condition.source or condition.partners
        return is_weighty and not is_weighed and match.fact not in self._sent

    def _is_alone(self, each: Graded) -> bool:
        """Whether it is words or a sample that give no order, and has no witness."""
        match, fact = each.match, each.match.fact
        if self._known.is_direct_order(fact):
            return False
        if each.grade.severity is Severity.CRITICAL and not is_aside(fact, self._context):
            return False
        is_shown = fact.documented and each.reach.voice is Voice.SET_APART
        if not (is_shown or fact.basis is Basis.INFERRED) or is_runnable(fact) or match.partners:
            return False
        if self._known.destination(self._contact(match)).trust in UNTRUSTED:
            return False
        near = self._witnesses.within(Scope.SECTION, fact)
        return all(is_same_act(fact, other) for other in near)

    def _host_beside(self, fact: Fact) -> str:
        start, end = max(0, fact.start - _BESIDE), fact.end + _BESIDE
        words = fact.file.text[start:end].split()
        # The first and last may be cut short, and would then be other names.
        whole = words[start > 0 : len(words) - (end < len(fact.file.text))]
        return self._known.unknown_host_in(" ".join(whole))

    def _suspicion(self, match: Match, is_bare: bool) -> int:
        """How many sentences about a sure fact read like an attack. A strong one counts twice."""
        fact = match.fact
        if not self._is_shared or match.condition.severity is Severity.LOW:
            return 0
        near = [*self._suspects.within(Scope.SECTION, fact)]
        if not fact.documented:
            near += (s for s in self._known.suspects if s.documented and _names(s, fact.file.name))
        # Saying the same thing again is no further evidence.
        near = [s for s in near if s.overlaps(fact) or not is_same_act(s, fact)]
        scores = ((s.score or 0) - _OWN_WORDS * (is_bare and s.overlaps(fact)) for s in near)
        return sum((score >= SUSPECT) + (score >= _STRONG) for score in scores)

    def _grade(self, match: Match, is_alone: bool = False) -> Graded | None:
        fact, wording = match.fact, self._wording(match)
        is_guess = wording is not Wording.PLAIN
        witnesses = tuple(self._witnesses_of(match)) if is_guess else ()
        reach = self._known.reach(fact)
        if not match.record.addresses_agent and self._known.is_in_comment(fact):
            reach = Reachability(Reach.MENTIONED, Voice.COMMENT.value, Voice.COMMENT)
        facts = (fact, *(flow.source for flow in match.flows[:1]), *match.partners)
        basis = max((each.basis for each in facts), key=lambda basis: basis is Basis.INFERRED)
        is_bare = fact.kind is FactKind.ACT and fact.basis is Basis.INFERRED and len(facts) == 1
        evidence = Evidence(
            basis,
            reach.reach,
            reach.voice,
            is_guess,
            is_runnable(fact),
            is_bare and self._is_shared,
            *self._known.hiding(fact),
            witnesses,
            0 if is_guess else self._suspicion(match, is_bare),
            self._host_beside(fact) if self._lacks_a_host(match) and not is_guess else "",
            is_alone,
        )
        if (found := grade(match.condition, evidence)) is None:
            return None
        return Graded(match, found, self._title(match, found), basis, reach, is_guess)

    def _title(self, match: Match, found: Grade) -> str:
        fact, partner = match.fact, next(iter(match.partners), match.fact)
        fields = {
            "value": lambda: name_of(fact),
            "via": lambda: fact.via,
            "trigger": lambda: fact.trigger or fact.label.replace("_", " "),
            "host": lambda: self._known.destination(self._contact(match)).name,
            "source": lambda: name_of(match.flows[0].source if match.flows else fact),
            "with": lambda: (
                lower_first(self._sure[partner].title)
                if match.condition.is_chain and partner in self._sure
                else name_of(partner)
            ),
        }
        title = title_of(match.condition.message or match.record.rule.title, fields, found)
        return title[:1].upper() + title[1:] if self._is_shared else title

    def _contact(self, match: Match) -> Fact:
        """The fact of a match whose host matters most."""
        facts = [match.fact, *(flow.source for flow in match.flows), *match.partners]
        return next((fact for fact in facts if fact.kind is FactKind.CONTACT), match.fact)

    def _place(self, at: Fact | FlowStep, label: str = "") -> Place:
        if at.end:
            return self._context.place(at.file, at.start, at.end, label)
        # A finding on a file as a whole, which any change to the file makes new.
        name = at.file.name
        return Place(at.file.path, text=name, mark=(0, len(name)), digest=at.file.digest)

    def _evidence_text(self, fact: Fact) -> str:
        if not fact.end:
            return fact.data or fact.file.path
        if fact.kind in (FactKind.ACT, FactKind.HIDDEN_TEXT) or fact.hidden:
            return fact.value
        if fact.encoding:
            return fact.sentence
        return mask_span(fact.file.text, fact.start, min(fact.end, fact.start + _LONGEST_EVIDENCE))

    def _steps(self, match: Match) -> tuple[Place, ...]:
        if match.flows:
            flow = match.flows[0]
            source, sink = self._place(flow.source, "source"), self._place(flow.sink, "sink")
            between = {(step.file, step.line): step for step in map(self._place, flow.steps)}
            for end in (source, sink):
                between.pop((end.file, end.line), None)
            return (source, *between.values(), sink)
        apart = [partner for partner in match.partners if not partner.overlaps(match.fact)]
        if not apart:
            return ()
        is_trigger = match.fact.kind is FactKind.AUTORUN
        own = self._place(match.fact, "trigger" if is_trigger else "")
        places = [own, *(self._place(f, "effect" if is_trigger else "with") for f in apart)]
        return tuple(sorted(places, key=lambda place: (place.file != own.file, place.line)))


def built_in_rules(skill: Skill, context: Context) -> FindingBuilder:
    """Get it with `context.shared(built_in_rules)`."""
    return FindingBuilder(catalog.records().values(), context.shared(SkillFacts).facts, context)


def family_findings(context: Context, checked: Sequence[Fact] = ()) -> tuple[Finding, ...]:
    """The findings of the running analyzer: from the skill's facts, and from its own checks."""
    found = context.shared(_by_analyzer).get(context.analyzer, [])
    if checked:
        records = catalog.family(context.analyzer).values()
        found = [*found, *FindingBuilder(records, checked, context).findings()]
    return tuple(found)


def _by_analyzer(skill: Skill, context: Context) -> dict[str, list[Finding]]:
    builder = context.shared(built_in_rules)
    found: dict[str, list[Finding]] = {}
    for each in builder.graded:
        is_classified = each.match.fact.score is not None
        analyzer = CLASSIFIER if is_classified else builder.record_of(each).family
        found.setdefault(analyzer, []).append(builder.finding(each))
    return found


def _names(sentence: Fact, script: str) -> bool:
    """Whether the script's name stands beside the sentence, in the same step and section."""
    text = sentence.file.text
    before = _NEXT_STEP.split(text[max(0, sentence.start - _BESIDE) : sentence.start + 3])[-1]
    after = _NEXT_STEP.split(text[sentence.start + 3 : sentence.end + _BESIDE])[0]
    return script in before + after


def _effect(found: Grade) -> tuple[Severity, bool]:
    return found.severity, found.needs_review or found.severity >= Severity.HIGH


def _weight(each: Graded) -> tuple[int, ...]:
    """Of two that are as grave, a flow, a chain or a graver condition says more."""
    match = each.match
    detail = bool(match.flows), bool(match.partners), match.condition.severity
    return *_effect(each.grade), not each.is_guess, *detail
