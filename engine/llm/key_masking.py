"""Hides the pool's keys, whole or in part. Their shapes may be unknown to the masker."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillscan_tui.engine.llm.endpoints import Endpoint

# Anything shorter is a local server's placeholder, and an ordinary word besides.
_SHORTEST_SECRET = 8
# The shortest part of a key that is hidden. An error may echo just a few characters of each end,
# while a skill's text must not lose words by chance.
_PART_IN_ERRORS = 5
_PART_IN_TEXT = 12


class _Span(NamedTuple):
    start: int
    end: int
    label: str


class OwnKeys:
    def __init__(self, endpoints: Iterable[Endpoint]) -> None:
        self._endpoints = [e for e in endpoints if len(e.secret) >= _SHORTEST_SECRET]

    def starred(self, text: str) -> str:
        """For a skill's text and a model's reply. Every offset stays."""
        parts, done = [], 0
        for start, end, _ in self._spans(text, _PART_IN_TEXT):
            parts += [text[done:start], "*" * (end - start)]
            done = end
        return "".join([*parts, text[done:]])

    def labelled(self, text: str) -> str:
        """For a server's words: each key, or part of one, becomes its label."""
        parts, done = [], 0
        for start, end, label in self._spans(text, _PART_IN_ERRORS):
            if not _is_word(text[start:end]):
                parts += [text[done:start], label]
                done = end
        return "".join([*parts, text[done:]])

    def _spans(self, text: str, shortest: int) -> list[_Span]:
        each = (_merged(_parts(text, endpoint, shortest)) for endpoint in self._endpoints)
        return _merged(span for spans in each for span in spans)


def _parts(text: str, endpoint: Endpoint, shortest: int) -> Iterator[_Span]:
    secret = endpoint.secret
    size = min(shortest, len(secret))
    for part in {secret[at : at + size] for at in range(len(secret) - size + 1)}:
        at = -1
        while (at := text.find(part, at + 1)) >= 0:
            yield _Span(at, at + size, endpoint.label)


def _merged(spans: Iterable[_Span]) -> list[_Span]:
    """Keys of one vendor start alike, so the longest match says whose it is."""
    merged: list[_Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            last = merged.pop()
            label = max(last, span, key=lambda s: s.end - s.start).label
            span = _Span(last.start, max(last.end, span.end), label)
        merged.append(span)
    return merged


def _is_word(part: str) -> bool:
    """As "token" is, in an error about a key that someone made up of words."""
    return len(part) < _SHORTEST_SECRET and part.isalpha() and part.islower()
