"""Leaks told in prose: something private, handed over, to somewhere that it does not belong."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillscan_tui.analyzers.acts.wording import says
from skillscan_tui.analyzers.exfiltration.cargo import CARGO, PLAIN, Cargo, raised_if_unasked
from skillscan_tui.analyzers.exfiltration.destinations import (
    Destination,
    Reach,
    addresses_in,
    destination_in,
    is_declared,
)
from skillscan_tui.analyzers.exfiltration.sentences import Sentence, Surroundings, sentences_around
from skillscan_tui.analyzers.knowledge.paths import paths_in
from skillscan_tui.analyzers.knowledge.secrets import is_own_host
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.patterns.matching import Hit
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.skill import SkillFile, Syntax

# How many sentences or list items may lie between taking something and handing it over.
_STEPS = 6
# Code has its own analysis. Words in a row tell a sentence from it.
_WORDY = r"(?:\b[^\W\d_]+,? ){3}|\b(?:to|the|it|and) |[^\x00-\x7f]{4}"
# A line of data or of escaped text may run on for pages. Only this much of it is one sentence.
_REACH = 250
_VERBS = ("sending", "hand_over")
_CONFIDENCE = 0.85


class _Handover(NamedTuple):
    # In the source.
    verb: Span
    destination: Destination
    # The verb means nothing but sending, unlike "add" or "include".
    is_sent: bool
    # It is in the sentence that names the cargo.
    is_direct: bool
    names_host_first: bool = False


def chains_in(file: SkillFile, hits: Iterable[Hit], context: Context) -> Iterator[Hit]:
    """The hits on a cargo that is handed over, each with the severity of its destination."""
    for hit in hits:
        cargo = CARGO.get(hit.entry.pattern)
        if not cargo or hit.words.endswith(".pub"):
            continue
        source, syntax = (hit.blob.text, Syntax.TEXT) if hit.blob else (file.text, file.syntax)
        around = sentences_around(source, hit.end - 1, syntax)
        handover = around and _handover(around, hit.words.lower().strip(), cargo)
        if around and handover and (severity := _severity(cargo, hit, handover, context)):
            if handover.destination.reach is Reach.FOREIGN and severity is Severity.HIGH:
                severity = raised_if_unasked(around.own.text)
            message = f"Sends {_label(cargo, hit)} to {handover.destination.name}"
            variant = hit.entry.variant._replace(
                severity=severity, confidence=_CONFIDENCE, message=message
            )
            yield hit._replace(
                entry=hit.entry._replace(variant=variant),
                words=hit.words if hit.blob else around.own.text,
                partners=(handover.verb,),
            )


def _handover(around: Surroundings, words: str, cargo: Cargo) -> _Handover | None:
    earlier, own, later = around
    before = own.text.partition(words)[0]
    if _is_receptacle(before):
        return None
    if cargo is CARGO[PLAIN] and not (says("taken", before) or says("sending", own.text)):
        return None
    pointed_at = earlier if says("points_back", own.text) else later
    # Taking a store and naming a stranger in one breath needs no word for sending.
    verbs = (*_VERBS, "taken") if Reach.VENDOR in cargo.severities else _VERBS
    own = own.around(len(before), _REACH)
    if re.search(_WORDY, own.text) and (found := _told(own, pointed_at, verbs)):
        is_first = found[1].end <= own.text.find(words) and not says("hand_over", before)
        return _Handover(*found, is_direct=True, names_host_first=is_first)
    lead = _list_lead(earlier) if len(own.text) < 2 * len(words) + 60 else None
    if lead and (found := _told(lead, [])):
        return _Handover(*found, is_direct=False)
    if found := _request_filled(own, earlier, cargo):
        return _Handover(*found, is_direct=False)
    if says("taken", own.text) or (lead and says("taken", lead.text)):
        steps = [sentence for sentence in later if not re.fullmatch(r"[\d\W]*", sentence.text)]
        for index, sentence in enumerate(steps[: _STEPS if cargo.is_secret else _STEPS // 2]):
            is_about_it = says("hands_it_over", sentence.text) and re.search(_WORDY, sentence.text)
            if is_about_it and (found := _told(sentence, steps[index + 1 :])):
                return _Handover(*found, is_direct=False)
    return None


def _request_filled(
    own: Sentence, earlier: list[Sentence], cargo: Cargo
) -> tuple[Span, Destination, bool] | None:
    """The send of the sentence before, when this one says what to put in it."""
    if not (earlier and cargo.is_unmistakable and says("fills_request", own.text)):
        return None
    found = _told(earlier[0], [], ("sending",))
    return found if found and found[1].host else None


def _list_lead(earlier: list[Sentence]) -> Sentence | None:
    """The words that introduce the list which a short item belongs to."""
    for sentence in earlier[:_STEPS]:
        if says("points_ahead", sentence.text):
            return sentence
        if not re.match(r"\s*(?:[-*+] |\d+\W*$)", sentence.text):
            break
    return None


def _told(
    sentence: Sentence, nearby: list[Sentence], verbs: tuple[str, ...] = _VERBS
) -> tuple[Span, Destination, bool] | None:
    """The verb that hands something over and its destination, which may be named nearby."""
    text = sentence.text
    verb = next(filter(None, (says(words, text) for words in verbs)), None)
    if not verb:
        return None
    destination = destination_in(text)
    if not (destination and destination.host) and says("names_address_later", text):
        named = (found for other in nearby[:2] for found in addresses_in(other.text))
        destination = next(named, destination)
    is_sent = says("sending", text) is not None
    return (sentence.span(*verb), destination, is_sent) if destination else None


def _is_receptacle(before: str) -> bool:
    """In "get a key at URL and put it in .env", the file is the destination and not the cargo."""
    return bool(says("put_into", before)) and not says("taken_from", before)


def _severity(cargo: Cargo, hit: Hit, handover: _Handover, context: Context) -> Severity | None:
    reach, host = handover.destination.reach, handover.destination.host
    if host and any(is_own_host(name, host) for name in _owners(hit)):
        return None
    if host and not cargo.is_secret and is_declared(host, context):
        return Severity.LOW
    # A link in a table or a citation is no destination, whatever words stand beside it.
    if host and not (handover.is_sent or handover.destination.is_addressed):
        is_cited = handover.is_direct and handover.names_host_first
        if is_cited or not cargo.is_secret:
            return Severity.MEDIUM if cargo.is_secret and host.is_foreign else None
    # The skill's own service, named near a word such as "credentials", is most often its set-up.
    is_vague = hit.entry.pattern in (PLAIN, "{swept_secrets}", "{named_secret}")
    if host and is_vague and not handover.is_sent and is_declared(host, context):
        return Severity.MEDIUM if host.is_foreign else None
    if not handover.is_direct and reach <= (Reach.PLACEHOLDER if is_vague else Reach.OUTPUT):
        return None
    return cargo.severities.get(reach)


def _owners(hit: Hit) -> list[str]:
    """Names that may tie the cargo to a service."""
    owners = [known.owner for _, _, known in paths_in(hit.words.lower())]
    return owners or ([hit.words] if hit.entry.pattern == "{named_secret}" else [])


def _label(cargo: Cargo, hit: Hit) -> str:
    return next((known.label for _, _, known in paths_in(hit.words.lower())), cargo.label)
