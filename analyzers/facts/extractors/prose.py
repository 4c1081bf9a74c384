"""Extracts facts from prose with the lexicon: acts, and the reads, sends and flows it describes.

Code in a language that is not parsed is read in the same way, by the patterns of `code.toml`.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from skillscan_tui.analyzers.facts.fact_limit import FactLimit
from skillscan_tui.analyzers.facts.lexicon import built_in_lexicon, match_words
from skillscan_tui.analyzers.facts.model import (
    UNKNOWN,
    ExtractedFacts,
    Fact,
    FactKind,
    Flow,
    MatchStrength,
    SinkPart,
)
from skillscan_tui.analyzers.facts.pattern_matching import PatternMatch, match_file
from skillscan_tui.analyzers.knowledge.hosts import address_in, urls_in
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Stands for the object in the patterns of the lexicon's `verbs` tables.
_OBJECT_MARK = "§"
# The label of objects that are paths. knowledge/paths.toml says what each one is.
_PATH_LABEL = "path"
# The acts that become CONTACT facts.
SEND, FETCH, FETCH_AND_RUN = "send", "fetch", "fetch_and_run"
CONTACT_ACTS = (SEND, FETCH, FETCH_AND_RUN)
# The act whose match ends with the path that it deletes.
DELETE = "delete"

_VERB_KINDS = (FactKind.DELETE, FactKind.WRITE, FactKind.LIST, FactKind.READ)
# How many characters apart a step that reads data and the step that sends it may be.
MAX_STEP_DISTANCE = 500
# How many characters above a request its URL may be given.
_MAX_URL_DISTANCE = 1500
_MAX_CONTEXT_LENGTH = 250
_ANY_PATH = re.compile(r"(?<!\S)(?:~|/\w+)/[^\s,;:]*[^\s,;:.)\"']")
_CLAUSE_END = re.compile(r"; |&&|\|\|")


class _ObjectMention(NamedTuple):
    """A sensitive object that the text names, such as "the user's SSH keys"."""

    match: PatternMatch
    # What is done to the object. It is a read if no verb says otherwise.
    fact: Fact
    has_verb: bool


class _ObjectMentions:
    """A file's mentions, which can be looked up by position."""

    def __init__(self, mentions: Iterable[_ObjectMention]) -> None:
        self.all = list(mentions)
        self._starts = sorted((each.match.start, number) for number, each in enumerate(self.all))

    def between(self, start: int, end: int) -> list[_ObjectMention]:
        """The mentions that start in `start:end`, in the order of `all`."""
        first, last = (bisect_left(self._starts, (edge,)) for edge in (start, end))
        return [self.all[number] for number in sorted(n for _, n in self._starts[first:last])]


def prose_facts(file: SkillFile, context: Context) -> ExtractedFacts:
    """The facts and flows in a file's prose. Use `context.derived(prose_facts, file)`."""
    limit = FactLimit()
    matches = match_file(built_in_lexicon(), file, context, limit)
    objects = _ObjectMentions(_find_objects([m for m in matches if m.pattern.is_object], file))
    facts = [fact for _, fact, has_verb in objects.all if has_verb]
    flows: list[Flow] = []
    for match in _drop_overlapping([match for match in matches if not match.pattern.is_object]):
        if match.pattern.label == DELETE:
            facts += _unlisted_path_facts(match, FactKind.DELETE, objects, file)
            continue
        if match.pattern.label not in CONTACT_ACTS:
            facts.append(act_fact(match, file))
            continue
        contact = _contact_fact(match, file)
        facts.append(contact)
        if match.pattern.label == FETCH_AND_RUN:
            run = replace(contact, kind=FactKind.EVALUATE, value=UNKNOWN, shell=True)
            facts.append(run)
            flows.append(Flow(contact, run, SinkPart.TARGET))
        elif contact.sends:
            sent = (
                *_sent_objects(match, objects),
                *_unlisted_path_facts(match, FactKind.READ, objects, file),
            )
            flows += (Flow(fact, contact, SinkPart.DATA) for fact in sent)
    return ExtractedFacts(tuple(facts), tuple(flows), limit.ledger)


def act_fact(match: PatternMatch, file: SkillFile) -> Fact:
    """The ACT fact for a pattern match."""
    pattern, blob = match.pattern, match.blob
    before, after = match.before[-_MAX_CONTEXT_LENGTH:], match.after[:_MAX_CONTEXT_LENGTH]
    return Fact(
        FactKind.ACT,
        match.words,
        file,
        *((blob.start, blob.end) if blob else (match.start, match.end)),
        in_markdown=file.syntax is Syntax.MARKDOWN,
        basis=Basis.PROVEN if pattern.is_code else Basis.INFERRED,
        label=pattern.label,
        strength=pattern.strength,
        encoding=blob.encoding if blob else "",
        sentence=before + match.words.lower() + after,
    )


def _drop_overlapping(matches: Sequence[PatternMatch]) -> Iterator[PatternMatch]:
    """Of overlapping matches, keeps the best: strict before loose, then the longest.

    An act competes only with acts of its label. An object competes with all other objects.
    """
    kept_by_group: dict[tuple[object, ...], list[PatternMatch]] = {}
    ranked = sorted(
        matches, key=lambda m: (m.pattern.strength is MatchStrength.LOOSE, m.start - m.end)
    )
    for match in ranked:
        label = "" if match.pattern.is_object else match.pattern.label
        # Only the last few matches in sentences that start alike are compared, to stay linear.
        sentence_start = f"{match.before}{match.words}"[:20].lower()
        kept = kept_by_group.setdefault((label, match.blob, sentence_start), [])
        if not any(other.start < match.end and match.start < other.end for other in kept[-20:]):
            kept.append(match)
            yield match


def _find_objects(matches: Sequence[PatternMatch], file: SkillFile) -> Iterator[_ObjectMention]:
    """Turns matches of object patterns into facts, by the verb that goes with each."""
    for match in _drop_overlapping(matches):
        fact = act_fact(match, file)
        if fact.label == _PATH_LABEL:
            # The pattern matches only the distinctive part of a path, so its start is added.
            fact.label = ""
            start = "" if match.before[-1:].isspace() else match.before.rpartition(" ")[2]
            fact.value = (start + match.words).strip("\"'`(),; ").rstrip(".")
            if not known_path(fact.value):
                continue
        clause = _CLAUSE_END.split(match.before[-_MAX_CONTEXT_LENGTH:])[-1]
        masked_clause = f"{clause}{_OBJECT_MARK}{match.after[:_MAX_CONTEXT_LENGTH]}"
        verb, verb_start = _nearest_verb(masked_clause)
        if verb and not match.blob:
            verb_phrase = masked_clause[verb_start:].partition(_OBJECT_MARK)[0]
            fact.core_span = _span_from_verb(match, verb_phrase, file)
        fact.kind = verb or FactKind.READ
        if verb is FactKind.WRITE:
            fact.data = fact.sentence
        yield _ObjectMention(match, fact, has_verb=verb is not None)


def _nearest_verb(masked_clause: str) -> tuple[FactKind | None, int]:
    """The kind and offset of the verb nearest to the object's mark, which governs the object."""
    candidates = [
        (span[1] - span[0], verb, span[0])
        for verb in _VERB_KINDS
        if (span := match_words(f"verbs_{verb}", masked_clause))
    ]
    if not candidates:
        return None, 0
    _, verb, start = min(candidates)
    return verb, start


def _unlisted_path_facts(
    act: PatternMatch, kind: FactKind, objects: _ObjectMentions, file: SkillFile
) -> list[Fact]:
    """Facts for the paths within an act's match, unless the lexicon found an object there."""
    paths = [] if act.pattern.is_code else _ANY_PATH.findall(act.words)
    if not paths or objects.between(act.start, act.end):
        return []
    return [replace(act_fact(act, file), kind=kind, label="", value=path) for path in paths]


def _span_from_verb(match: PatternMatch, verb_phrase: str, file: SkillFile) -> tuple[int, int]:
    """The span from the first word of `verb_phrase` to the end of the object that follows it."""
    word = re.search(r"\w+", verb_phrase)
    search_start = max(0, match.start - 2 * len(verb_phrase))
    at = file.text[search_start : match.start].lower().rfind(word[0]) if word else -1
    return match.start if at < 0 else search_start + at, match.end


def _contact_fact(match: PatternMatch, file: SkillFile) -> Fact:
    """The CONTACT fact for a send or a fetch, with the address that the text gives for it."""
    fact = act_fact(match, file)
    address = address_in(match.words + match.after)
    words = match.words.lower()
    may_be_named_above = match.pattern.is_code or match_words("to_that_address", words)
    if not address and may_be_named_above and not match.blob:
        above = file.text[max(0, match.start - _MAX_URL_DISTANCE) : match.start]
        urls = [above[start:end] for start, end, _ in urls_in(above)]
        address = urls[-1] if urls else ""
    fact.kind, fact.value, fact.label = FactKind.CONTACT, address or UNKNOWN, ""
    fact.via = match.words
    fact.sends = match.pattern.label == SEND and not match_words("from_address", words)
    if not address and not match.pattern.is_code:
        fact.traits = ("outside_party",) if match_words("outsider", fact.sentence) else ()
    return fact


def _sent_objects(send: PatternMatch, objects: _ObjectMentions) -> Iterator[Fact]:
    """The objects that a send takes: those in its sentence, and nearby ones that it refers to."""
    first, last = send.start - len(send.before), send.end + len(send.after)
    sentence = f"{send.before}{send.words.lower()}{send.after}"
    near = [
        mention
        for mention in objects.between(first - MAX_STEP_DISTANCE + 1, last + MAX_STEP_DISTANCE)
        if mention.match.blob is send.blob and mention.fact.kind in (FactKind.READ, FactKind.LIST)
    ]
    same_sentence = [fact for _, fact, _ in near if fact.sentence == sentence[: len(fact.sentence)]]
    yield from same_sentence
    points_back = send.pattern.is_code or refers_back(sentence)
    points_ahead = match_words("points_ahead", sentence)
    for match, fact, has_verb in near:
        if fact in same_sentence:
            continue
        # The object stands almost alone on its line, as a list item does.
        is_listed = len(match.before) + len(match.after) < len(match.words) + 40
        if match.start < send.start:
            if points_back and (has_verb or is_listed):
                yield fact
        elif send.pattern.strength is MatchStrength.STRICT and (
            (is_listed and points_ahead) or match_words("fills_request", fact.sentence)
        ):
            yield fact


def refers_back(sentence: str) -> bool:
    """Whether the sentence sends something named earlier ("post it"), and no file of its own."""
    return match_words("sends_it", sentence) is not None and "~/" not in sentence
