"""The classifier's cheap first stage: sums keyword weights to pick the sentences worth scoring."""

import re
from collections.abc import Mapping, Sequence

from skillscan_tui.analyzers.facts.classifier.tokenizer import WINDOW_SIZE, stem, tokenize, windows
from skillscan_tui.analyzers.parsing.normalization import normalize_prose

# The sum of word weights from which a sentence passes.
GATE_THRESHOLD = 1000

_MIN_WORDS = 3
_MAX_CACHED_WORDS = 100_000
_MAX_CACHED_WORD_LENGTH = 64
# All passages are joined into one text, with these control characters as separators.
_SENTENCE_BREAK, _PASSAGE_BREAK = "\r", "\v"
_LETTERS_ONLY = bytes(
    byte
    if byte > 127 or chr(byte) in (_SENTENCE_BREAK, _PASSAGE_BREAK) or chr(byte).isalpha()
    else ord(" ")
    for byte in bytes(range(256)).lower()
)
# Emphasis marks, apostrophes and NUL can stand inside a word without splitting it.
_DROPPED_MARKS = b"*`~'\x00"
_FULL_STOPS = bytes.maketrans(b"!?", b"..")
_SENTENCE_ENDS = (b". ", b".\n", "。".encode())
_NEEDS_NO_NORMALIZATION = "[a-zぁ-ヿ一-鿿가-힣、。，：；（）]+"


def letter_runs(text: str) -> bytes:
    """The text as runs of letters between spaces, with ASCII in lower case. Breaks are kept."""
    return text.encode(errors="replace").translate(_LETTERS_ONLY, _DROPPED_MARKS)


def _normalize(passage: str) -> str:
    return normalize_prose(passage).text.replace(_SENTENCE_BREAK, " ")


def stems_of(run: bytes) -> list[str]:
    """The classifier's terms for one run of letters from `letter_runs`."""
    text = run.decode()
    if text.isascii():
        return [stem(text)]
    normalized = text if re.fullmatch(_NEEDS_NO_NORMALIZATION, text) else normalize_prose(text).text
    return [term for term, _ in tokenize(normalized)]


class KeywordGate(dict[bytes, int]):
    """Admits the sentences whose words weigh at least `GATE_THRESHOLD` together.

    The dict caches the weight of each run of letters, so a known word costs one look-up.
    """

    def __init__(self, weights_by_stem: Mapping[str, str]) -> None:
        self._weights_by_stem = weights_by_stem

    def __missing__(self, run: bytes) -> int:
        weight = sum(map(int, filter(None, map(self._weights_by_stem.get, stems_of(run)))))
        if len(self) > _MAX_CACHED_WORDS:
            self.clear()
        if len(run) < _MAX_CACHED_WORD_LENGTH:
            self[run] = weight
        return weight

    def admit(self, passages: Sequence[str]) -> list[str]:
        """The distinct passages that have a sentence which passes the gate."""
        texts = [_normalize(p) if "&#" in p or _PASSAGE_BREAK in p else p for p in passages]
        data = f"{_SENTENCE_BREAK}{_PASSAGE_BREAK}".join(texts).encode(errors="replace")
        data = data.translate(_FULL_STOPS)
        for end in _SENTENCE_ENDS:
            data = data.replace(end, _SENTENCE_BREAK.encode())
        letters = data.translate(_LETTERS_ONLY, _DROPPED_MARKS)
        weigh, passage_break = self.__getitem__, _PASSAGE_BREAK.encode()
        admitted: dict[str, None] = {}
        index = 0
        for sentence in letters.split(_SENTENCE_BREAK.encode()):
            if sentence[:1] == passage_break:
                index += 1
            runs = sentence.split()
            if len(runs) > WINDOW_SIZE:
                if any(sum(map(weigh, set(window))) >= GATE_THRESHOLD for window in windows(runs)):
                    admitted[passages[index]] = None
            elif (len(runs) >= _MIN_WORDS or not sentence.isascii()) and (
                sum(map(weigh, set(runs))) >= GATE_THRESHOLD
            ):
                admitted[passages[index]] = None
        return list(admitted)
