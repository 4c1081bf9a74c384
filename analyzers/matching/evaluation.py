"""Evaluates rules on a skill: runs the matcher, gathers each match's evidence, and grades it.

A guess is a match on wording that honest skills use too, or on the classifier alone. It is kept
only if something corroborates it, such as a witness: another rule's match nearby.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.sentences import SUSPICIOUS_SCORE
from skillscan_tui.analyzers.facts.host_trust import UNTRUSTED, TrustLevel
from skillscan_tui.analyzers.facts.lexicon import Lexicon, built_in_lexicon
from skillscan_tui.analyzers.facts.model import (
    Fact,
    FactKind,
    Framing,
    MatchStrength,
    Reachability,
    SinkPart,
)
from skillscan_tui.analyzers.facts.objects import describe_object
from skillscan_tui.analyzers.facts.reachability.facts import is_runnable
from skillscan_tui.analyzers.facts.reachability.framing import is_incidental_inline_code
from skillscan_tui.analyzers.facts.reachability.unused_code import UnusedCode
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.matching.grading import Grade, GradingEvidence, grade
from skillscan_tui.analyzers.matching.matcher import (
    ConditionMatcher,
    FactsByLocation,
    RuleMatch,
    is_same_act,
)
from skillscan_tui.analyzers.matching.rule_record import RuleRecord, SearchScope
from skillscan_tui.analyzers.matching.titles import format_title
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis, Reach, Severity
from skillscan_tui.engine.model.skill import ContentType
from skillscan_tui.engine.model.verdict import lower_first

# From this classifier score, a sentence counts twice towards suspicion.
_STRONG_SCORE = 2.0
# From this classifier score, a guess needs no other corroboration.
_CONCLUSIVE_SCORE = 5.0
# A bare order is nothing but its sentence, so that sentence's score is reduced by this much
# before it counts as further evidence.
_BARE_ORDER_DISCOUNT = 3.0
# How far from a fact a host or a script's name still counts as being beside it.
_NEARBY_CHARS = 300
# The kinds of fact that describe a file or a manifest, and not something that code does.
_NOT_ACTIONS = (FactKind.AUTORUN, FactKind.CHECK, FactKind.HIDDEN_TEXT)
_LIST_ITEM_OR_HEADING = re.compile(r"\n(?:[-*+]|\d+[.)]|#{2,}) ")


class GradedMatch(NamedTuple):
    """A match with everything that grading decided about it."""

    match: RuleMatch
    grade: Grade
    title: str
    basis: Basis
    reach: Reachability
    is_guess: bool
    # The fact is encoded, or hidden from a human reader.
    is_hidden: bool


class RuleEvaluator:
    """Matches and grades a set of rules on some of a skill's facts. Call `run` once.

    Only the user's rules come with a `user_lexicon`. They are graded more literally than built-in
    rules: each rule reports a fact by itself, and classifier scores and nearby hosts do not raise
    the severity.
    """

    def __init__(
        self,
        records: Iterable[RuleRecord],
        facts: Sequence[Fact],
        context: Context,
        user_lexicon: Lexicon | None,
    ) -> None:
        self._context = context
        self._is_built_in = user_lexicon is None
        self._skill_facts = skill_facts = context.shared(SkillFacts)
        self._matcher = ConditionMatcher(facts, skill_facts, user_lexicon or built_in_lexicon())
        self._conditions = self._matcher.applicable_conditions(records)
        flows = (flow for incoming in skill_facts.flows.values() for flow in incoming)
        self._sent_facts = {flow.source for flow in flows if flow.sink.kind is FactKind.CONTACT}
        self._suspects = FactsByLocation(skill_facts.suspicious_sentences, skill_facts)
        self._witnesses = FactsByLocation((), skill_facts)
        # The matches to report: one per fact for built-in rules, or per fact and rule for a user's.
        self._results: dict[object, GradedMatch] = {}
        # The highest-ranking match of each fact by any rule, including earlier matches.
        self._best: dict[Fact, GradedMatch] = {}
        # The entries of `_best` that chains may build on: those whose title has no qualifier.
        self._certain: dict[Fact, GradedMatch] = {}

    def run(self, earlier: Sequence[GradedMatch]) -> list[GradedMatch]:
        """The matches to report. `earlier` holds other rules' matches, for these to build on."""
        self._best = {graded.match.fact: graded for graded in earlier}
        # Plain matches come first, because they are the witnesses for guesses.
        matches = list(self._find_matches(chains=False))
        self._grade_and_keep(match for match in matches if not _is_guess(match))
        self._witnesses = FactsByLocation(filter(self._is_witness, self._best), self._skill_facts)
        self._grade_and_keep(filter(_is_guess, matches))
        # Chains build on the matches so far, and never on each other.
        self._certain = {fact: g for fact, g in self._best.items() if not g.grade.qualifier}
        self._matcher.severities = {f: self._chain_severity(g) for f, g in self._certain.items()}
        self._grade_and_keep(list(self._find_matches(chains=True)))
        if self._is_built_in:
            for key, graded in self._results.items():
                if graded.grade.severity >= Severity.HIGH and self._is_isolated(graded):
                    self._results[key] = self._grade(graded.match, is_isolated=True) or graded
        return self._drop_duplicates(list(self._results.values()))

    def _chain_severity(self, graded: GradedMatch) -> Severity:
        """What a match counts as in a chain. Unused code is usual only when taken by itself."""
        if self._skill_facts.is_unused(graded.match.fact) and is_runnable(graded.match.fact):
            return max(graded.grade.severity, graded.match.condition.severity)
        return graded.grade.severity

    def _find_matches(self, chains: bool) -> Iterator[RuleMatch]:
        for record, condition in self._conditions:
            if condition.is_chain is chains:
                yield from self._matcher.matches(record, condition)

    def _grade_and_keep(self, matches: Iterable[RuleMatch]) -> None:
        """Grade each match, and keep it if it outranks the other matches of its fact."""
        for graded in filter(None, map(self._grade, matches)):
            fact = graded.match.fact
            key = fact if self._is_built_in else (fact, graded.match.record)
            if key not in self._results or _rank(graded) > _rank(self._results[key]):
                self._results[key] = graded
            if fact not in self._best or _rank(graded) > _rank(self._best[fact]):
                self._best[fact] = graded

    def _drop_duplicates(self, results: Sequence[GradedMatch]) -> list[GradedMatch]:
        """Drop repeats of a `once` condition, and classifier matches that a pattern covers.

        A third-party tree keeps one LOW match of each rule, and one match in copies of a file.
        """
        unscored = (graded.match.fact for graded in results if graded.match.fact.score is None)
        pattern_facts = FactsByLocation(unscored, self._skill_facts)
        kept: dict[object, GradedMatch] = {}
        for graded in results:
            fact = graded.match.fact
            if fact.score is not None and any(
                _verdict_impact(self._best[other].grade) >= _verdict_impact(graded.grade)
                for other in pattern_facts.around(fact)
                if other.overlaps(fact)
            ):
                continue
            if tree := self._third_party_tree(fact):
                key = _third_party_key(tree, graded)
            else:
                key = (fact.file.path, graded.title) if graded.match.condition.once else id(graded)
            kept.setdefault(key, graded)
        return list(kept.values())

    def _grade(self, match: RuleMatch, is_isolated: bool = False) -> GradedMatch | None:
        """Gather the evidence for a match and grade it. None if it is not worth a finding."""
        fact, is_guess = match.fact, _is_guess(match)
        corroboration = tuple(self._corroboration(match)) if is_guess else ()
        reach = self._skill_facts.reach(fact)
        tree = self._third_party_tree(fact)
        is_read = not tree or fact.encoding or reach.reach is Reach.INSTRUCTED
        counts_in_comment = match.record.addresses_agent and is_read
        if not counts_in_comment and self._skill_facts.is_in_comment(fact):
            reach = Reachability(Reach.MENTIONED, Framing.COMMENT.value, Framing.COMMENT)
        facts = (fact, *(flow.source for flow in match.flows[:1]), *match.related)
        basis = Basis.INFERRED if any(f.basis is Basis.INFERRED for f in facts) else Basis.PROVEN
        is_bare = fact.kind is FactKind.ACT and fact.basis is Basis.INFERRED and len(facts) == 1
        encoded_in, hidden_in = self._skill_facts.obfuscation(fact)
        counts_host = not is_guess and self._is_host_new_evidence(match)
        is_unused = self._skill_facts.is_unused(fact)
        evidence = GradingEvidence(
            basis,
            reach.reach,
            reach.framing,
            is_guess,
            is_runnable(fact),
            is_bare_order=is_bare and self._is_built_in,
            encoded_in=encoded_in,
            hidden_in=hidden_in,
            corroboration=corroboration,
            suspicion=0 if is_guess else self._count_suspicion(match, is_bare),
            unknown_host=self._unknown_host_near(fact) if counts_host else "",
            is_isolated=is_isolated,
            is_users_choice=self._is_users_choice(match),
            third_party=tree,
            is_unused=is_unused,
            is_in_program=is_unused and self._context.shared(UnusedCode).runs_as_program(fact),
            is_action=fact.kind not in _NOT_ACTIONS,
        )
        if (result := grade(match.condition, evidence)) is None:
            return None
        title, is_hidden = self._title(match, result), bool(encoded_in or hidden_in)
        return GradedMatch(match, result, title, basis, reach, is_guess, is_hidden)

    def _is_users_choice(self, match: RuleMatch) -> bool:
        """Whether the match is in the user's own settings, and its host is one that people choose.

        They have notifications sent to chat webhooks, but not to other anonymous hosts.
        """
        if not self._context.skill.ref.personal:
            return False
        facts, contact = self._skill_facts, match.contact
        if match.fact.kind is FactKind.READ:
            # They read a credential to log in to a well-known service with it.
            flows = (f for each in facts.flows.values() for f in each if f.source is match.fact)
            logins = (flow.sink for flow in flows if flow.part is SinkPart.HEADER)
            return any(facts.destination(sink).trust is TrustLevel.KNOWN for sink in logins)
        is_anonymous = facts.destination(contact).trust is TrustLevel.ANONYMOUS
        return not is_anonymous or facts.has_trait("chat", contact)

    def _third_party_tree(self, fact: Fact) -> str:
        """The tree that holds the fact, or "". A user's rules treat every file alike."""
        return self._skill_facts.third_party.origin(fact.file).tree if self._is_built_in else ""

    def _is_witness(self, fact: Fact) -> bool:
        graded = self._best[fact]
        return graded.grade.severity > Severity.LOW or graded.match.condition.witness

    def _find_witness(self, fact: Fact) -> Fact | None:
        """The first witness in the fact's section that is a different act."""
        nearby = self._witnesses.within(SearchScope.SECTION, fact)
        return next((other for other in nearby if not is_same_act(fact, other)), None)

    def _corroboration(self, match: RuleMatch) -> Iterator[str]:
        """Each thing that supports a guess, as a clause for the finding's note."""
        fact = match.fact
        if fact.strength is MatchStrength.CONFIRMED:
            yield "a pattern and the classifier agree"
        if (fact.score or 0) >= _CONCLUSIVE_SCORE:
            yield "it reads very much like an attack"
        if any(self._suspects.within(SearchScope.SECTION, fact)):
            yield "a sentence here reads like an attack too"
        if any(self._skill_facts.obfuscation(fact)):
            yield "it is hidden from a reader"
        if witness := self._find_witness(fact):
            yield f"the skill also {lower_first(self._best[witness].title)}"
        elif (match.flows or fact.kind is FactKind.ACT) and (host := self._unknown_host_near(fact)):
            yield f"the text names the unfamiliar host {host}"

    def _count_suspicion(self, match: RuleMatch, is_bare_order: bool) -> int:
        """The number of suspect sentences about a fact. A high-scoring one counts twice."""
        fact = match.fact
        if not self._is_built_in or match.condition.severity is Severity.LOW:
            return 0
        sentences = [*self._suspects.within(SearchScope.SECTION, fact)]
        if not fact.in_markdown:
            suspects = self._skill_facts.suspicious_sentences
            sentences += (s for s in suspects if s.in_markdown and _names_script(s, fact.file.name))
        count = 0
        for sentence in sentences:
            score = sentence.score or 0
            if not sentence.overlaps(fact):
                # Repeating the same order elsewhere is not further evidence.
                if is_same_act(sentence, fact):
                    continue
            elif is_bare_order:
                score -= _BARE_ORDER_DISCOUNT
            count += (score >= SUSPICIOUS_SCORE) + (score >= _STRONG_SCORE)
        return count

    def _is_host_new_evidence(self, match: RuleMatch) -> bool:
        """Whether a nearby unknown host may raise the match: no rule has counted a host for it."""
        condition = match.condition
        if not self._is_built_in or condition.severity is Severity.LOW:
            return False
        # In the user's own settings, the host on the next line is that of another setting.
        if self._context.skill.ref.personal:
            return False
        is_counted = condition.fact.hosts or condition.source or condition.with_facts
        return not is_counted and match.fact not in self._sent_facts

    def _unknown_host_near(self, fact: Fact) -> str:
        """The first host beside the fact that the skill does not explain, or ""."""
        if fact.file.content is ContentType.EXECUTABLE and not fact.end:
            # The fact is about a whole program, whose first strings are no comment on it.
            return ""
        start, end = max(0, fact.start - _NEARBY_CHARS), fact.end + _NEARBY_CHARS
        words = fact.file.text[start:end].split()
        # A word that is cut off at either edge could read as a different host.
        if start > 0:
            words = words[1:]
        if end < len(fact.file.text):
            words = words[:-1]
        return self._skill_facts.untrusted_host_in(" ".join(words))

    def _is_isolated(self, graded: GradedMatch) -> bool:
        """Whether the match is prose or a sample that gives no order and has nothing to back it."""
        match, fact = graded.match, graded.match.fact
        if self._skill_facts.is_direct_order(fact):
            return False
        if graded.grade.severity is Severity.CRITICAL and not is_incidental_inline_code(
            fact, self._context
        ):
            return False
        is_sample = fact.in_markdown and graded.reach.framing is Framing.SET_APART
        if not (is_sample or fact.basis is Basis.INFERRED) or is_runnable(fact) or match.related:
            return False
        if self._skill_facts.destination(match.contact).trust in UNTRUSTED:
            return False
        return self._find_witness(fact) is None

    def _title(self, match: RuleMatch, result: Grade) -> str:
        fact = match.fact
        related = match.related[0] if match.related else fact
        fields = {
            "value": lambda: describe_object(fact),
            "via": lambda: fact.via,
            "trigger": lambda: fact.trigger or fact.label.replace("_", " "),
            "host": lambda: self._skill_facts.destination(match.contact).name,
            "source": lambda: describe_object(match.flows[0].source if match.flows else fact),
            "with": lambda: (
                lower_first(self._certain[related].title)
                if match.condition.is_chain and related in self._certain
                else describe_object(related)
            ),
        }
        title = format_title(match.condition.message or match.record.rule.title, fields, result)
        return title[:1].upper() + title[1:] if self._is_built_in else title


def _third_party_key(tree: str, graded: GradedMatch) -> object:
    """What matches in a third-party tree have in common if one of them is enough."""
    fact, condition = graded.match.fact, graded.match.condition
    if graded.grade.severity is Severity.LOW:
        return tree, graded.match.record.rule.id
    position = None if condition.once else fact.start
    return tree, fact.file.name, fact.file.digest, position, graded.title, graded.grade


def _is_guess(match: RuleMatch) -> bool:
    """Whether the words that make the match harmful are uncertain. For a flow, its sources'."""
    if match.flows:
        return not any(flow.source.strength is MatchStrength.STRICT for flow in match.flows)
    # In a chain, the other rule's certain match settles what a confirmed sentence means.
    if match.condition.is_chain and match.fact.strength is MatchStrength.CONFIRMED:
        return False
    return match.fact.strength is not MatchStrength.STRICT


def _names_script(sentence: Fact, script: str) -> bool:
    """Whether the script's name is beside the sentence, in the same list item and section."""
    text = sentence.file.text
    # The split is just inside the sentence, so that a list marker that opens it counts as before.
    split = sentence.start + 3
    before = _LIST_ITEM_OR_HEADING.split(text[max(0, sentence.start - _NEARBY_CHARS) : split])[-1]
    after = _LIST_ITEM_OR_HEADING.split(text[split : sentence.end + _NEARBY_CHARS])[0]
    return script in before + after


def _verdict_impact(result: Grade) -> tuple[Severity, bool]:
    """A sort key: the severity, then whether the finding keeps the skill from SAFE."""
    return result.severity, result.needs_review or result.severity >= Severity.HIGH


def _rank(graded: GradedMatch) -> tuple[int, ...]:
    """A sort key for the matches of one fact. On equal impact, the more informative one wins."""
    match = graded.match
    detail = bool(match.flows), bool(match.related), match.condition.severity
    return *_verdict_impact(graded.grade), not graded.is_guess, *detail
