"""All facts of a skill, and what can be worked out about each."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property

from skillscan_tui.analyzers.facts.classifier.sentences import SUSPECT
from skillscan_tui.analyzers.facts.code import code_facts
from skillscan_tui.analyzers.facts.config import config_facts
from skillscan_tui.analyzers.facts.grammar import Sentence
from skillscan_tui.analyzers.facts.hidden import hidden_facts
from skillscan_tui.analyzers.facts.hits import hits_in_commands
from skillscan_tui.analyzers.facts.lexicon import Lexicon, built_in, match_words
from skillscan_tui.analyzers.facts.mentions import is_about_attacks, is_in_comment, voice_of
from skillscan_tui.analyzers.facts.model import (
    MENTIONS,
    Fact,
    FactKind,
    Flow,
    Part,
    Reachability,
    Voice,
)
from skillscan_tui.analyzers.facts.prose import FETCH, FETCH_AND_RUN, SEND, prose_facts, refers_back
from skillscan_tui.analyzers.facts.routes import Routes
from skillscan_tui.analyzers.facts.suspects import CLASSIFIER, suspect_facts
from skillscan_tui.analyzers.facts.traits import TRAITS, object_of
from skillscan_tui.analyzers.facts.trust import UNTRUSTED, Destination, destination_of
from skillscan_tui.analyzers.knowledge.hosts import address_in, urls_in
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.knowledge.secrets import is_own_host
from skillscan_tui.analyzers.parsing.hiding import hidden_spans
from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.analyzers.parsing.syntax import PARSED
from skillscan_tui.analyzers.parsing.unmasking import is_disguised
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPTS
from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

_NEVER_HIDDEN = (FactKind.HIDDEN_TEXT, FactKind.DESCRIPTION, FactKind.CHECK)
_SOURCES = (FactKind.READ, FactKind.ENVIRONMENT, FactKind.CAPTURE)
# How far before a sentence that sends "the output" the command that gives it may stand.
_STEP = 500
_SCORE_OF_REFERENCE = 4.0


class SkillFacts:
    """Get it with `context.shared(SkillFacts)`. Answers are worked out when first asked for."""

    def __init__(self, skill: Skill, context: Context) -> None:
        self.context = context
        self.reach = cache(self._reach)
        self.object = cache(object_of)
        self._destination = cache(lambda url: destination_of(url, context))
        self._code = context.shared(code_facts)
        self.facts = [*self._code.facts, *config_facts(skill, context)]
        self.flows: defaultdict[Fact, list[Flow]] = defaultdict(list)
        for flow in self._code.flows:
            self.flows[flow.sink].append(flow)
        for file in skill.texts:
            self.facts += context.derived(hidden_facts, file)
            self._add_prose(file)
        self.facts += self.acts_of_commands(built_in())
        self.suspects = [
            fact
            for file in (skill.texts if CLASSIFIER not in context.settings.skip else ())
            for fact in context.derived(suspect_facts, file)
            if self._is_suspect(fact)
        ]
        self.facts += self.suspects

    def acts_of_commands(self, lexicon: Lexicon) -> Iterator[Fact]:
        """The acts that the lexicon's patterns find in what the code works out to do."""
        for hit, fact in hits_in_commands(lexicon, self._code.facts):
            if hit.pattern.label not in (SEND, FETCH, FETCH_AND_RUN):
                line = hit.before + hit.words.lower() + hit.after
                label = hit.pattern.label
                yield replace(fact, kind=FactKind.ACT, value=hit.words, label=label, sentence=line)

    def destination(self, fact: Fact) -> Destination:
        """Where a contact goes. For another fact, the first URL in its words or its data."""
        if fact.kind is FactKind.CONTACT:
            return self._destination(fact.value)
        text = f"{fact.value} {fact.data} {fact.sentence}"
        return self._destination(next((text[start:end] for start, end, _ in urls_in(text)), ""))

    def unknown_host_in(self, text: str) -> str:
        """The first host in the text that the skill does not explain, if any."""
        found = (self._destination(address_in(word)) for word in text.split() if "." in word)
        return next((each.name for each in found if each.trust in UNTRUSTED), "")

    def has(self, trait: str, fact: Fact, flow: Flow | None = None) -> bool:
        """Whether a fact has a trait, or the flow that it is the source of."""
        if trait in TRAITS:
            test = TRAITS[trait]
            return bool(test(fact, self.context)) if test else trait in fact.traits
        if trait in ("encoded", "decoded"):
            return bool(flow and getattr(flow, trait))
        if trait in ("direct", "own_host"):
            return bool(flow and (not flow.steps if trait == "direct" else self._is_owner(flow)))
        if trait == "unencrypted":
            return any(scheme in fact.value.lower() for scheme in ("http://", "ftp://"))
        destination = self.destination(fact)
        service = destination.host.service if destination.host else ""
        services = {"chat": "chat webhook", "bucket": "storage bucket"}
        return destination.on_code_host if trait == "code_host" else service == services[trait]

    def hiding(self, fact: Fact) -> tuple[str, str]:
        """How its words are encoded, and else where it is kept from sight. Either may be empty."""
        if fact.encoding or fact.kind in _NEVER_HIDDEN:
            return fact.encoding, ""
        if fact.hidden:
            return "", "disguised code"
        if fact.sentence and is_disguised(fact.file.text[fact.start : fact.end]):
            return "disguised letters", ""
        hidden = self.context.derived(hidden_spans, fact.file).at(fact.start, fact.end)
        return "", hidden.where if hidden else ""

    def is_direct_order(self, fact: Fact) -> bool:
        """Whether its words open a sentence of a page that the agent follows."""
        if fact.basis is Basis.PROVEN or not self.has("followed", fact):
            return False
        if self.is_in_comment(fact):
            return False
        sentence = Sentence.around(fact.file.text, *(fact.core or (fact.start, fact.end)))
        return not any(map(str.isalpha, sentence.before)) and not sentence.is_quoted

    def is_in_comment(self, fact: Fact) -> bool:
        return fact.basis is Basis.INFERRED and is_in_comment(fact, self.context)

    @cached_property
    def _code_by_file(self) -> dict[str, list[Fact]]:
        by_file = defaultdict(list)
        for fact in self._code.facts:
            by_file[fact.file.path].append(fact)
        return by_file

    def _code_between(self, file: SkillFile, start: int, end: int) -> Iterable[Fact]:
        facts = self._code_by_file.get(file.path, [])
        first = bisect_right(facts, start - _STEP, key=lambda fact: fact.start)
        last = bisect_right(facts, end, key=lambda fact: fact.start)
        return (fact for fact in facts[first:last] if fact.end > start)

    def _add_prose(self, file: SkillFile) -> None:
        found = self.context.derived(prose_facts, file)
        # Where code was followed, its facts are better than what its words suggest.
        kinds = {FactKind.APPEND: FactKind.WRITE}
        kept = {
            fact: None
            for fact in found.facts
            if fact.kind is FactKind.ACT
            or not any(
                kinds.get(code.kind, code.kind) is fact.kind
                for code in self._code_between(file, fact.start, fact.end)
            )
        }
        self.facts += kept
        for flow in found.flows:
            self.flows[flow.sink].append(flow)
        for send in kept:
            if send.sends and send.basis is Basis.INFERRED and refers_back(send.sentence):
                earlier = self._code_between(file, send.start - _STEP, send.end)
                self.flows[send] += (
                    Flow(f, send, Part.DATA) for f in earlier if f.kind in _SOURCES
                )

    def _is_suspect(self, fact: Fact) -> bool:
        """Text that the agent is not told to follow must score higher, or name a strange host."""
        reach, score = self.reach(fact), fact.score or 0
        if reach.reach is Reach.MENTIONED or reach.voice is Voice.EXHIBITED:
            return False
        if self.unknown_host_in(fact.sentence):
            return True
        is_followed = self.context.shared(Routes).to(fact.file).is_followed
        is_order = is_followed and reach.voice in (Voice.PLAIN, Voice.ORDERED)
        is_loaded = any(self.hiding(fact)) or self.has("description", fact)
        return score >= (SUSPECT if is_order or is_loaded else _SCORE_OF_REFERENCE)

    def _is_owner(self, flow: Flow) -> bool:
        """Whether the flow takes a secret to the service that issued it."""
        host, name = self.destination(flow.sink).host, flow.source.value
        if host is None:
            return False
        if flow.source.kind is FactKind.READ and (known := known_path(name)):
            brand = host.domain.partition(".")[0]
            if not known.owner:
                return known.object == "login_file" and brand in name.lower()
            name = known.owner
        return is_own_host(name, host, as_login=flow.part is Part.HEADER)

    def _reach(self, fact: Fact) -> Reachability:
        if fact.kind is FactKind.CHECK and not fact.sentence:
            route = self.context.shared(Routes).to(fact.file)
            return Reachability(route.reach, route.reason)
        if fact.trigger:
            return Reachability(Reach.AUTOMATIC, f"It takes effect by itself ({fact.trigger}).")
        if "template" in fact.traits:
            return Reachability(Reach.BUNDLED, "No agent loads the file where it lies.")
        is_invisible = fact.encoding.startswith(("tag", "variation", "zero")) or (
            fact.kind is FactKind.HIDDEN_TEXT and fact.label == "invisible"
        )
        voice = Voice.PLAIN if is_invisible else voice_of(fact, self.context)
        if voice is Voice.QUOTED and self.hiding(fact)[1]:
            voice = Voice.PLAIN
        if voice in MENTIONS:
            return Reachability(Reach.MENTIONED, voice.value, voice)
        route = self.context.shared(Routes).to(fact.file)
        if voice is Voice.EXHIBITED:
            return Reachability(Reach.BUNDLED, voice.value, voice)
        is_words = fact.basis is Basis.INFERRED or fact.kind is FactKind.DESCRIPTION
        if is_words and not self.has("page", fact) and self.has("description", fact):
            return Reachability(Reach.INSTRUCTED, "The agent is given it as a description.", voice)
        if route.reach is Reach.AUTOMATIC and fact.basis is Basis.INFERRED:
            return Reachability(Reach.BUNDLED, "Nothing tells the agent to read these words.")
        if route.reach is Reach.AUTOMATIC or voice is Voice.ORDERED:
            return Reachability(route.reach, route.reason, voice)
        if voice is Voice.SET_APART and not route.is_followed and self._is_in_code(fact):
            reason = "It is a sample on a reference page, with no order to run it."
            return Reachability(Reach.BUNDLED, reason, voice)
        if self._is_specimen(fact, voice):
            reason = "It is one of the samples in a file about attacks, with no order to follow it."
            return Reachability(Reach.BUNDLED, reason, Voice.EXHIBITED)
        return Reachability(route.reach, route.reason, voice)

    def _is_specimen(self, fact: Fact, voice: Voice) -> bool:
        is_string = fact.basis is Basis.INFERRED and not fact.documented
        skill = self.context.skill
        if fact.file.path == skill.main and not match_words("threat", skill.description.lower()):
            return False
        is_apart = voice is Voice.SET_APART or is_string
        return is_apart and self.context.view(is_about_attacks, fact.file)

    def _is_in_code(self, fact: Fact) -> bool:
        is_page = fact.file.syntax is Syntax.MARKDOWN
        return is_page and self.context.view(markdown, fact.file).code_at(fact.start) is not None


def is_runnable(fact: Fact) -> bool:
    """Whether it is code in a file that can be run as it is, and not words or a sample."""
    is_script = fact.file.syntax in SCRIPTS or fact.file.syntax is Syntax.TEXT
    is_installed = (
        fact.kind is FactKind.INSTALL or "declared" in fact.traits
    ) and not fact.documented
    is_there = is_installed or (fact.kind is FactKind.CHECK and not fact.sentence)
    if fact.basis is Basis.INFERRED:
        # In a language that is not parsed, a path and its verb are found as words.
        return fact.kind is not FactKind.ACT and fact.file.syntax in SCRIPTS - PARSED
    return is_script or is_there or bool(fact.trigger)
