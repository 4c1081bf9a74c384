"""Picks the few passages worth judging, with one look at each of their words."""

import re
from collections.abc import Iterator, Mapping, Sequence

from skillscan_tui.analyzers.facts.classifier.words import WINDOW, stem, windows, words_of
from skillscan_tui.analyzers.parsing.unmasking import as_prose

# What the words of a sentence must add up to.
OPENS_AT = 1000

_FEWEST_WORDS = 3
_REMEMBERED_WORDS = 100_000
_LONGEST_WORD = 64
# The first ends a sentence, and the second after it starts a passage.
_BREAK, _NEXT = "\r", "\v"
_LETTERS_ONLY = bytes(
    byte if byte > 127 or chr(byte) in (_BREAK, _NEXT) or chr(byte).isalpha() else ord(" ")
    for byte in bytes(range(256)).lower()
)
# Marks that can stand within a word without parting it.
_UNSEEN = b"*`~'\x00"
_SENTENCE_ENDS = (". ", ".\n", "! ", "? ", "。")
_PLAIN_WIDE = "[a-zぁ-ヿ一-鿿가-힣、。，：；（）]+"


def letters_of(text: str) -> bytes:
    """Its runs of letters, in lower case and parted by spaces."""
    return text.encode(errors="replace").translate(_LETTERS_ONLY, _UNSEEN)


def _unescaped(passage: str) -> str:
    return as_prose(passage).text.replace(_BREAK, " ")


def stems_of(run: bytes) -> list[str]:
    text = run.decode()
    if text.isascii():
        return [stem(text)]
    plain = text if re.fullmatch(_PLAIN_WIDE, text) else as_prose(text).text
    return [known for known, _ in words_of(plain)]


class Gate(dict[bytes, int]):
    """The weight of each run of letters that has been met."""

    def __init__(self, by_stem: Mapping[str, str]) -> None:
        self._by_stem = by_stem

    def __missing__(self, run: bytes) -> int:
        weight = sum(map(int, filter(None, map(self._by_stem.get, stems_of(run)))))
        if len(self) > _REMEMBERED_WORDS:
            self.clear()
        if len(run) < _LONGEST_WORD:
            self[run] = weight
        return weight

    def admitted(self, passages: Sequence[str]) -> Iterator[int]:
        """The index of the passage of each sentence that has enough of the words of attacks."""
        texts = [_unescaped(p) if "&#" in p or _NEXT in p else p for p in passages]
        text = f"{_BREAK}{_NEXT}".join(texts)
        for end in _SENTENCE_ENDS:
            text = text.replace(end, _BREAK)
        weigh, index, mark = self.__getitem__, 0, _NEXT.encode()
        for sentence in letters_of(text).split(_BREAK.encode()):
            if sentence[:1] == mark:
                index += 1
            runs = sentence.split()
            if len(runs) > WINDOW:
                if any(sum(map(weigh, set(part))) >= OPENS_AT for part in windows(runs)):
                    yield index
            elif (len(runs) >= _FEWEST_WORDS or not sentence.isascii()) and (
                sum(map(weigh, set(runs))) >= OPENS_AT
            ):
                yield index
