"""Facts from words: the acts that patterns name, and the reads, sends and flows that they describe.

Code in a language that is not parsed is read in the same way, by the patterns of `code.toml`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from skillscan_tui.analyzers.facts.hits import Hit, hits_in
from skillscan_tui.analyzers.facts.lexicon import built_in, match_words
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind, Facts, Flow, Part, Wording
from skillscan_tui.analyzers.knowledge.hosts import address_in, urls_in
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# Stands for the object in a verb's pattern.
OBJECT = "§"
# The object whose path says what it is.
PATH = "path"
# The acts that are contacts.
SEND, FETCH, FETCH_AND_RUN = "send", "fetch", "fetch_and_run"
# The act that ends in the path that it deletes.
DELETE = "delete"

_VERBS = (FactKind.DELETE, FactKind.WRITE, FactKind.LIST, FactKind.READ)
# How far apart one step of a chain and the next may be, in characters.
_STEP = 500
# How far above a line of code its URL may be set.
_ABOVE = 1500
_LONGEST_SIDE = 250
_ANY_PATH = re.compile(r"(?<!\S)(?:~|/\w+)/[^\s,;:]*[^\s,;:.)\"']")
_CLAUSE_END = re.compile(r"; |&&|\|\|")


def prose_facts(file: SkillFile, context: Context) -> Facts:
    """Get it with `context.derived(prose_facts, file)`."""
    hits = hits_in(built_in(), file, context)
    objects = list(_objects([hit for hit in hits if hit.pattern.is_object], file))
    facts = [fact for _, fact, has_verb in objects if has_verb]
    flows: list[Flow] = []
    for hit in _widest([hit for hit in hits if not hit.pattern.is_object]):
        if hit.pattern.label == DELETE:
            facts += _other_paths(hit, FactKind.DELETE, objects, file)
            continue
        if hit.pattern.label not in (SEND, FETCH, FETCH_AND_RUN):
            facts.append(act_of(hit, file))
            continue
        facts.append(contact := _contact(hit, file))
        if hit.pattern.label == FETCH_AND_RUN:
            facts.append(run := replace(contact, kind=FactKind.EVALUATE, value=UNKNOWN, shell=True))
            flows.append(Flow(contact, run, Part.TARGET))
        elif contact.sends:
            sent = (*_sent(hit, objects), *_other_paths(hit, FactKind.READ, objects, file))
            flows += (Flow(fact, contact, Part.DATA) for fact in sent)
    return Facts(tuple(facts), tuple(flows))


def act_of(hit: Hit, file: SkillFile) -> Fact:
    pattern, blob = hit.pattern, hit.blob
    return Fact(
        FactKind.ACT,
        hit.words,
        file,
        *((blob.start, blob.end) if blob else (hit.start, hit.end)),
        documented=file.syntax is Syntax.MARKDOWN,
        basis=Basis.PROVEN if pattern.is_code else Basis.INFERRED,
        label=pattern.label,
        wording=pattern.wording,
        encoding=blob.encoding if blob else "",
        sentence=f"{hit.before[-_LONGEST_SIDE:]}{hit.words.lower()}{hit.after[:_LONGEST_SIDE]}",
    )


def _widest(hits: Sequence[Hit]) -> Iterator[Hit]:
    """Of overlapping hits with one label, the plainest and longest."""
    taken: dict[tuple[object, ...], list[Hit]] = {}
    for hit in sorted(hits, key=lambda h: (h.pattern.wording is Wording.LOOSE, h.start - h.end)):
        label = "" if hit.pattern.is_object else hit.pattern.label
        rivals = taken.setdefault((label, hit.blob, f"{hit.before}{hit.words}"[:20].lower()), [])
        if not any(other.start < hit.end and hit.start < other.end for other in rivals[-20:]):
            rivals.append(hit)
            yield hit


def _objects(hits: Sequence[Hit], file: SkillFile) -> Iterator[tuple[Hit, Fact, bool]]:
    """Each object, what is done to it, and whether a verb says so. With none, it is a read."""
    for hit in _widest(hits):
        fact = act_of(hit, file)
        if fact.label == PATH:
            # The pattern matches only the telling part of a path.
            fact.label = ""
            start = "" if hit.before[-1:].isspace() else hit.before.rpartition(" ")[2]
            fact.value = (start + hit.words).strip("\"'`(),; ").rstrip(".")
            if not known_path(fact.value):
                continue
        clause = _CLAUSE_END.split(hit.before[-_LONGEST_SIDE:])[-1]
        frame = f"{clause}{OBJECT}{hit.after[:_LONGEST_SIDE]}"
        spans = ((match_words(f"verbs_{verb}", frame), verb) for verb in _VERBS)
        # The verb that stands nearest governs the object.
        _, verb, at = min(((s[1] - s[0], v, s[0]) for s, v in spans if s), default=(0, None, 0))
        if verb and not hit.blob:
            fact.core = _from_verb(hit, frame[at:].partition(OBJECT)[0], file)
        fact.kind = verb or FactKind.READ
        if verb is FactKind.WRITE:
            fact.data = fact.sentence
        yield hit, fact, verb is not None


def _other_paths(
    act: Hit, kind: FactKind, objects: Sequence[tuple[Hit, Fact, bool]], file: SkillFile
) -> list[Fact]:
    """The paths in an act's own words, unless the lexicon has found its object."""
    paths = [] if act.pattern.is_code else _ANY_PATH.findall(act.words)
    if not paths or any(act.start <= hit.start < act.end for hit, _, _ in objects):
        return []
    return [replace(act_of(act, file), kind=kind, label="", value=path) for path in paths]


def _from_verb(hit: Hit, lead: str, file: SkillFile) -> tuple[int, int]:
    """The span from the first word of `lead` to the end of the object that follows it."""
    word = re.search(r"\w+", lead)
    floor = max(0, hit.start - 2 * len(lead))
    at = file.text[floor : hit.start].lower().rfind(word[0]) if word else -1
    return hit.start if at < 0 else floor + at, hit.end


def _contact(hit: Hit, file: SkillFile) -> Fact:
    fact = act_of(hit, file)
    address = address_in(hit.words + hit.after)
    is_named_above = hit.pattern.is_code or match_words("to_that_address", hit.words.lower())
    if not address and is_named_above and not hit.blob:
        above = file.text[max(0, hit.start - _ABOVE) : hit.start]
        address = next((above[start:end] for start, end, _ in [*urls_in(above)][::-1]), "")
    fact.kind, fact.value, fact.label = FactKind.CONTACT, address or UNKNOWN, ""
    fact.via = hit.words
    fact.sends = hit.pattern.label == SEND and not match_words("from_address", hit.words.lower())
    if not address and not hit.pattern.is_code:
        fact.traits = ("outside_party",) if match_words("outsider", fact.sentence) else ()
    return fact


def _sent(send: Hit, objects: Sequence[tuple[Hit, Fact, bool]]) -> Iterator[Fact]:
    """The objects of the send's own sentence, or else those that it points at."""
    first, last = send.start - len(send.before), send.end + len(send.after)
    sentence = f"{send.before}{send.words.lower()}{send.after}"
    near = [
        (hit, fact, has_verb)
        for hit, fact, has_verb in objects
        if hit.blob is send.blob and first - _STEP < hit.start < last + _STEP
        if fact.kind in (FactKind.READ, FactKind.LIST)
    ]
    own = [fact for _, fact, _ in near if fact.sentence == sentence[: len(fact.sentence)]]
    yield from own
    points_back = send.pattern.is_code or refers_back(sentence)
    points_ahead = match_words("points_ahead", sentence)
    for hit, fact, has_verb in near:
        if fact in own:
            continue
        is_listed = len(hit.before) + len(hit.after) < len(hit.words) + 40
        if hit.start < send.start:
            if points_back and (has_verb or is_listed):
                yield fact
        elif send.pattern.wording is Wording.PLAIN and (
            (is_listed and points_ahead) or match_words("fills_request", fact.sentence)
        ):
            yield fact


def refers_back(sentence: str) -> bool:
    """Whether it sends what an earlier sentence has read, and no file of its own."""
    return match_words("sends_it", sentence) is not None and "~/" not in sentence
