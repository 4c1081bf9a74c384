"""`SkillFacts`: runs every fact extractor on a skill, and answers rules' questions about facts."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import filterfalse

from skillscan_tui.analyzers.facts.classifier.sentences import SUSPICIOUS_SCORE
from skillscan_tui.analyzers.facts.extractors.code import code_facts
from skillscan_tui.analyzers.facts.extractors.config import config_facts
from skillscan_tui.analyzers.facts.extractors.hidden_text import hidden_text_facts
from skillscan_tui.analyzers.facts.extractors.prose import (
    CONTACT_ACTS,
    MAX_STEP_DISTANCE,
    prose_facts,
    refers_back,
)
from skillscan_tui.analyzers.facts.extractors.suspicious_sentences import (
    CLASSIFIER_ANALYZER_ID,
    classifier_facts,
)
from skillscan_tui.analyzers.facts.fact_limit import FactLimit
from skillscan_tui.analyzers.facts.host_trust import (
    UNTRUSTED,
    NetworkDestination,
    TrustLevel,
    classify_destination,
    has_run_time_host,
    host_and_path,
)
from skillscan_tui.analyzers.facts.lexicon import Lexicon, built_in_lexicon
from skillscan_tui.analyzers.facts.model import (
    MENTION_FRAMINGS,
    ExtractedFacts,
    Fact,
    FactKind,
    Flow,
    Framing,
    SinkPart,
)
from skillscan_tui.analyzers.facts.obfuscation import FactObfuscation, obfuscation_of
from skillscan_tui.analyzers.facts.objects import object_of
from skillscan_tui.analyzers.facts.pattern_matching import match_equivalent_commands
from skillscan_tui.analyzers.facts.reachability.facts import effective_framing, reachability_of
from skillscan_tui.analyzers.facts.reachability.framing import is_in_comment
from skillscan_tui.analyzers.facts.reachability.grammar import SentenceContext
from skillscan_tui.analyzers.facts.reachability.unused_code import UnusedCode
from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.facts.traits import TRAITS
from skillscan_tui.analyzers.knowledge.hosts import address_in, urls_in
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.knowledge.secret_names import is_issuer_host
from skillscan_tui.analyzers.parsing.descriptions import find_descriptions
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.policy import Section
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.policy.patterns import first_match

# The kinds of facts in code whose result a later sentence can send, as in "post the output".
_SENDABLE_KINDS = (FactKind.READ, FactKind.ENVIRONMENT, FactKind.CAPTURE)
# The classifier's score from which a sentence counts in text that is only there for reference.
_MIN_SCORE_IN_REFERENCE_TEXT = 4.0
_PROJECT_ONLY_TRIGGERS = ("conftest.py", "setup.py")
_DOWNLOAD_ACTS = ("download_program", "use_registry")
_PLAIN_OBJECTS = ("variable", "input", "reply")
_SERVICE_BY_TRAIT = {"chat": "chat webhook", "bucket": "storage bucket"}


class SkillFacts:
    """All facts and flows of one skill, and the questions that rules ask about them.

    Use `context.shared(SkillFacts)`. A fact's reach, object and destination are computed on first
    use and cached.
    """

    def __init__(self, skill: Skill, context: Context) -> None:
        self.context = context
        self.framing = framing = cache(lambda fact: effective_framing(fact, context))
        self.reach = cache(lambda fact: reachability_of(fact, framing(fact), context))
        self.object_of = cache(object_of)
        self.third_party = context.shared(ThirdPartyFiles)
        self._destination = cache(lambda url, package: classify_destination(url, context, package))
        self._url_of = cache(_url_of)
        self._code = context.shared(code_facts)
        self.facts = [*self._code.facts, *filter(self._is_in_force, config_facts(skill, context))]
        # For each sink, the flows into it.
        self.flows: defaultdict[Fact, list[Flow]] = defaultdict(list)
        for flow in self._code.flows:
            self.flows[flow.sink].append(flow)
        hidden, prose, classified = limits = FactLimit(), FactLimit(), FactLimit()
        for file in skill.texts:
            self.facts += hidden.extract(hidden_text_facts, file, context).facts
            self._add_prose_facts(prose.extract(prose_facts, file, context), file)
        self.facts += self.command_acts(built_in_lexicon())
        # The facts that come from the classifier. They are in `facts` too.
        self.suspicious_sentences: list[Fact] = []
        if CLASSIFIER_ANALYZER_ID not in context.settings.skip:
            for file in filter(self._may_address_agent, skill.texts):
                candidates = classified.extract(classifier_facts, file, context).facts
                self.suspicious_sentences += filter(self._is_suspicious_in_context, candidates)
        self.facts += self.suspicious_sentences
        # A gap, if the text gave too many facts to keep.
        self.ledger = next((limit.ledger for limit in limits if limit.ledger), ())

    def command_acts(self, lexicon: Lexicon) -> Iterator[Fact]:
        """ACT facts for the lexicon's matches in the shell equivalents of what the code does."""
        for match, fact in match_equivalent_commands(lexicon, self._code.facts):
            label = match.pattern.label
            if label not in CONTACT_ACTS:
                line = match.before + match.words.lower() + match.after
                yield replace(
                    fact, kind=FactKind.ACT, value=match.words, label=label, sentence=line
                )

    def destination(self, fact: Fact) -> NetworkDestination:
        """Where a contact goes. For another fact, the first URL in its value, data or sentence."""
        url = self._url_of(fact)
        found = self.destination_of(url, fact.file)
        if self._is_trusted_installer(url) and self._is_plain_download(fact):
            return found._replace(trust=TrustLevel.KNOWN)
        return found

    def destination_of(self, url: str, file: SkillFile) -> NetworkDestination:
        """Where a URL in that file leads, whatever the policy trusts."""
        return self._destination(url, self.third_party.origin(file).package)

    def untrusted_host_in(self, text: str) -> str:
        """The name of the first untrusted host in the text, or "" if there is none."""
        urls = (address_in(word) for word in text.split() if "." in word)
        found = (
            self._destination(url, "") for url in filterfalse(self._is_trusted_installer, urls)
        )
        return next((each.name for each in found if each.trust in UNTRUSTED), "")

    def has_trait(self, trait: str, fact: Fact, flow: Flow | None = None) -> bool:
        """Whether the fact has the trait. Flow traits are tested on `flow`, whose source it is."""
        if trait in TRAITS:
            test = TRAITS[trait]
            return bool(test(fact, self.context)) if test else trait in fact.traits
        match trait:
            case "encoded":
                return flow is not None and flow.encoded
            case "decoded":
                return flow is not None and flow.decoded
            case "direct":
                return flow is not None and not flow.steps
            case "own_host":
                return flow is not None and self._goes_to_issuer(flow)
            case "unencrypted":
                return any(scheme in fact.value.lower() for scheme in ("http://", "ftp://"))
            case "code_host":
                return self.destination(fact).on_code_host
        host = self.destination(fact).host
        return host is not None and host.service == _SERVICE_BY_TRAIT[trait]

    def obfuscation(self, fact: Fact) -> FactObfuscation:
        return obfuscation_of(fact, self.context)

    def is_mentioned(self, fact: Fact) -> bool:
        """Whether the fact's reach is MENTIONED. This needs no search of the other files."""
        return self.framing(fact) in MENTION_FRAMINGS

    def is_direct_order(self, fact: Fact) -> bool:
        """Whether the fact is prose that opens a sentence, on a page that the agent follows."""
        if fact.basis is Basis.PROVEN or not self.has_trait("followed", fact):
            return False
        if self.is_in_comment(fact):
            return False
        start, end = fact.core_span or (fact.start, fact.end)
        sentence = SentenceContext.around(fact.file.text, start, end)
        return not any(map(str.isalpha, sentence.before)) and not sentence.is_quoted

    def is_unused(self, fact: Fact) -> bool:
        """Whether the fact is in third-party code that nothing is seen to run."""
        return fact.file in self.third_party and fact in self.context.shared(UnusedCode)

    def is_in_comment(self, fact: Fact) -> bool:
        """Whether the fact is prose in a code comment."""
        return fact.basis is Basis.INFERRED and is_in_comment(fact, self.context)

    @cached_property
    def _code_facts_by_path(self) -> dict[str, list[Fact]]:
        by_path = defaultdict(list)
        for fact in self._code.facts:
            by_path[fact.file.path].append(fact)
        return by_path

    def _code_facts_between(self, file: SkillFile, start: int, end: int) -> Iterable[Fact]:
        """The facts from code that overlap a span, unless they start far before it."""
        facts = self._code_facts_by_path.get(file.path, [])
        first = bisect_right(facts, start - MAX_STEP_DISTANCE, key=lambda fact: fact.start)
        last = bisect_right(facts, end, key=lambda fact: fact.start)
        return (fact for fact in facts[first:last] if fact.end > start)

    def _is_trusted_installer(self, url: str) -> bool:
        """Whether the policy trusts downloads from this https address."""
        policy = self.context.policy
        if not (policy and policy.installers and url.lower().startswith("https://")):
            return False
        return bool(first_match(Section.HOSTS, policy.installers, [host_and_path(url)]))

    def _is_plain_download(self, fact: Fact) -> bool:
        """Whether it fetches from a fixed host, and sends at most a value such as a version."""
        if fact.kind is not FactKind.CONTACT:
            return fact.kind is FactKind.INSTALL or fact.label in _DOWNLOAD_ACTS
        sources = (flow.source for flow in self.flows.get(fact, ()))
        is_plain = all(self.object_of(source) in _PLAIN_OBJECTS for source in sources)
        return is_plain and not (fact.sends or has_run_time_host(fact))

    def _may_address_agent(self, file: SkillFile) -> bool:
        """Whether the file is the skill's own, or is third-party code that describes a tool."""
        if file not in self.third_party:
            return True
        return file.syntax in SCRIPT_SYNTAXES and bool(self.context.view(find_descriptions, file))

    def _is_in_force(self, fact: Fact) -> bool:
        """False for a trigger that no tool looks for in an installed package."""
        is_trigger = fact.kind is FactKind.AUTORUN and fact.file.name in _PROJECT_ONLY_TRIGGERS
        return not (is_trigger and fact.file in self.third_party)

    def _add_prose_facts(self, prose: ExtractedFacts, file: SkillFile) -> None:
        kept = [fact for fact in prose.facts if not self._duplicates_code_fact(fact)]
        self.facts += kept
        for flow in prose.flows:
            self.flows[flow.sink].append(flow)
        # A sentence such as "post the output" sends what the commands just before it have read.
        for send in kept:
            if send.sends and send.basis is Basis.INFERRED and refers_back(send.sentence):
                earlier = self._code_facts_between(file, send.start - MAX_STEP_DISTANCE, send.end)
                self.flows[send] += (
                    Flow(source, send, SinkPart.DATA)
                    for source in earlier
                    if source.kind in _SENDABLE_KINDS
                )

    def _duplicates_code_fact(self, fact: Fact) -> bool:
        """Whether parsed code gave a fact of the same kind there, which is more precise."""
        return fact.kind is not FactKind.ACT and any(
            fact.kind is (FactKind.WRITE if code.kind is FactKind.APPEND else code.kind)
            for code in self._code_facts_between(fact.file, fact.start, fact.end)
        )

    def _is_suspicious_in_context(self, fact: Fact) -> bool:
        """Whether a fact from the classifier counts, given where its sentence is.

        Text that the agent is not told to follow must score higher, or name an untrusted host.
        """
        if self.is_mentioned(fact):
            return False
        reach, score = self.reach(fact), fact.score or 0
        if reach.framing is Framing.BAD_EXAMPLE:
            return False
        if fact.file in self.third_party and reach.reach is not Reach.INSTRUCTED:
            return False
        if self.untrusted_host_in(fact.sentence):
            return True
        is_order = self.has_trait("followed", fact) and reach.framing in (
            Framing.PLAIN,
            Framing.ORDERED,
        )
        is_aimed_at_agent = (
            is_order or any(self.obfuscation(fact)) or self.has_trait("description", fact)
        )
        return score >= (SUSPICIOUS_SCORE if is_aimed_at_agent else _MIN_SCORE_IN_REFERENCE_TEXT)

    def _goes_to_issuer(self, flow: Flow) -> bool:
        """Whether the flow takes a secret to the service that issued it."""
        (trust, host, *_), name = self.destination(flow.sink), flow.source.value
        if host is None:
            return False
        if flow.source.kind is FactKind.READ and (known := known_path(name)):
            if not known.owner:
                # The file names its tool, as "~/.docker/config.json" and "~/.pypirc" do.
                brand = re.escape(host.domain.partition(".")[0])
                names_brand = re.search(rf"[/\\]\.?{brand}(?:[/\\-]|rc$)", name.lower())
                is_explained = trust not in (*UNTRUSTED, TrustLevel.PLACEHOLDER)
                return known.object == "login_file" and is_explained and bool(names_brand)
            name = known.owner
        return is_issuer_host(name, host, as_login=flow.part is SinkPart.HEADER)


def _url_of(fact: Fact) -> str:
    if fact.kind is FactKind.CONTACT:
        return fact.value
    text = f"{fact.value} {fact.data} {fact.sentence}"
    return next((text[start:end] for start, end, _ in urls_in(text)), "")
