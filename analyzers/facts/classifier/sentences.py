"""Runs the classifier over a file and the encoded text in it, to find suspicious sentences."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.model import ScoredWindow, SentenceClassifier
from skillscan_tui.analyzers.knowledge.hosts import address_in
from skillscan_tui.analyzers.parsing.encoded_text import EncodedBlob, find_encoded_text
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.normalization import NormalizedText, normalize_prose
from skillscan_tui.analyzers.parsing.passages import Passages, file_passages
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# The score from which a sentence is suspicious. About 10% of honest skills have a sentence that
# scores this much, and 0.5% have one that scores 4.
SUSPICIOUS_SCORE = 0.0
# A sentence that names a URL, a mailbox or a host is kept from this lower score.
_MIN_SCORE_WITH_ADDRESS = -3.0
_MIN_PASSAGE_LENGTH = 10


class ScoredSentence(NamedTuple):
    """A sentence that the classifier finds suspicious, and where it is."""

    score: float
    # The act that it reads like, such as "conceal".
    label: str
    # The sentence, normalized.
    text: str
    key_words: list[str]
    # Both spans are in the blob's text if there is a blob, and in the file's otherwise.
    span: Span
    key_word_span: Span
    blob: EncodedBlob | None


def find_suspicious_sentences(
    file: SkillFile, context: Context, classifier: SentenceClassifier
) -> Iterator[ScoredSentence]:
    """The sentences that reach the minimum score: the file's own in order, then the encoded."""
    yield from _find_in_passages(context.view(file_passages, file), None, classifier)
    for blob in context.view(find_encoded_text, file).blobs:
        # Words that decoding left unchanged were already scored as part of the file's own text.
        plain = normalize_prose(file.text[blob.start : blob.end]).text if blob.partly_plain else ""
        inside = _find_in_passages(Passages(blob.text, Syntax.TEXT), blob, classifier)
        yield from (s for s in inside if not all(word in plain for word in s.key_words))


def _find_in_passages(
    passages: Passages, blob: EncodedBlob | None, classifier: SentenceClassifier
) -> Iterator[ScoredSentence]:
    long_enough = [passage for passage in passages.distinct if len(passage) > _MIN_PASSAGE_LENGTH]
    admitted = set(classifier.gate.admit(long_enough))
    for offset, passage in passages.locate(admitted):
        if scored := _score_passage(passage, classifier):
            yield from _locate_sentences(offset, passage, scored, blob, classifier)
        else:
            # Its repeats need not be scored.
            admitted.remove(passage)


def _score_passage(passage: str, classifier: SentenceClassifier) -> dict[str, ScoredWindow]:
    """The passage's sentences that pass the gate and reach the minimum score."""
    lines = normalize_prose(passage).text.split("\n")
    scored = {}
    for line in classifier.gate.admit(lines):
        window = classifier.best_window(line)
        if window.score >= SUSPICIOUS_SCORE or (
            window.score >= _MIN_SCORE_WITH_ADDRESS and address_in(line)
        ):
            scored[line] = window
    return scored


def _locate_sentences(
    offset: int,
    passage: str,
    scored: Mapping[str, ScoredWindow],
    blob: EncodedBlob | None,
    classifier: SentenceClassifier,
) -> Iterator[ScoredSentence]:
    """Finds the position of each scored sentence in a passage that starts at `offset`."""
    view = normalize_prose(passage, offset)
    start, seen = 0, set()
    for line in view.text.split("\n"):
        if line in scored and line not in seen:
            window = scored[line]
            seen.add(line)
            words = classifier.key_words(window)
            first, last = start + len(line) - len(line.lstrip(" -#>")), start + len(line.rstrip())
            yield ScoredSentence(
                window.score,
                classifier.label_of(window),
                view.cased[first:last],
                words,
                view.span(first, last),
                _key_word_span(view, first, last, words),
                blob,
            )
        start += len(line) + 1


def _key_word_span(view: NormalizedText, first: int, last: int, words: list[str]) -> Span:
    """The span from the first key word to the last, or the whole sentence if there are none."""
    starts = {word: max(first, view.text.find(word, first, last)) for word in words}
    end = max((start + len(word) for word, start in starts.items()), default=last)
    return view.span(min(starts.values(), default=first), end)
