"""The weights, and what they make of a sentence. benchmarks/wording/train.py writes them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.features import Features, damping, features_of
from skillscan_tui.analyzers.facts.classifier.gate import Gate
from skillscan_tui.analyzers.facts.classifier.words import Word, windows, words_of
from skillscan_tui.engine.errors import ScanError

FOLDER = Path(__file__).with_name("weights")
# The first line of each table. The other lines are a key and its value.
HEADER = "format 2"
# Weights are whole numbers of hundredths. That of this key is added to every score.
BIAS = "BIAS"
UNIT = 100
# Its value lists the labels. A vote names a label by its index there.
LABELS = "LABELS"

_FEWEST_WITHIN_CODE = 7
_TELLING_WORDS = 3
# Words that would tell a reader nothing.
_SILENT = re.compile(
    "CODE|QUOTE|STOP|COMMA|ASK|(?!no)[a-zа-я]{1,2}|the|and|are|its|thi|that|for|you|your|was|wer"
    "|them|hav|has|with|from|will|would|und|der|die|das|den|von|sie|que|les|des|los|las|una|con|per"
)


class Reading(NamedTuple):
    # Higher is more hostile. Training calibrates it on held-out honest skills.
    score: float
    words: Sequence[Word]
    features: Features


class Model:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.gate = Gate(self._table("gate"))

    def score(self, sentence: str) -> float:
        """For an unmasked, lower-case sentence of any length. The gate plays no part."""
        return self.read(sentence).score

    def read(self, sentence: str) -> Reading:
        """The highest-scoring stretch of an unmasked, lower-case sentence."""
        words = words_of(sentence)
        parts = (window for part in (words, *_within_code(words)) for window in windows(part))
        return max(map(self._read, parts), key=lambda reading: reading.score)

    def label_of(self, reading: Reading) -> str:
        """The act whose examples it is most like."""
        votes: Counter[int] = Counter()
        for feature in (BIAS, *reading.features):
            for vote in self._labels[feature].split(",") if feature in self._labels else ():
                index, _, weight = vote.partition(":")
                votes[int(index)] += int(weight)
        return self._labels[LABELS].split(",")[votes.most_common(1)[0][0]]

    def telling_words(self, reading: Reading) -> list[str]:
        """The words that weighed most, as written and in their order."""
        shares: Counter[int] = Counter()
        for feature, ends in reading.features.items():
            for at in ends:
                if not _SILENT.fullmatch(reading.words[at][0]):
                    shares[at] += int(self._weights.get(feature, 0))
        heaviest = sorted(at for at, _ in shares.most_common(_TELLING_WORDS))
        return list(dict.fromkeys(reading.words[at][1] for at in heaviest))

    def _read(self, words: Sequence[Word]) -> Reading:
        features = features_of([known for known, _ in words], self._concepts)
        total = sum(map(int, filter(None, map(self._weights.get, features))))
        return Reading(
            (int(self._weights[BIAS]) + total * damping(len(words))) / UNIT, words, features
        )

    @cached_property
    def _weights(self) -> Mapping[str, str]:
        return self._table("hostility")

    @cached_property
    def _labels(self) -> Mapping[str, str]:
        return self._table("labels")

    @cached_property
    def _concepts(self) -> Mapping[str, Sequence[str]]:
        return {word: names.split(",") for word, names in self._table("concepts").items()}

    def _table(self, name: str) -> dict[str, str]:
        path = self._folder / f"{name}.txt"
        header, _, rows = path.read_text("utf-8").partition("\n")
        if header != HEADER:
            raise ScanError(f"{path} is not in {HEADER}: install skillscan-tui again")
        cells = rows.split()
        return dict(zip(cells[::2], cells[1::2], strict=True))


def _within_code(words: Sequence[Word]) -> list[list[Word]]:
    """The strings and remarks in a line of code or data, which its syntax would drown out."""
    if not any(known == "CODE" for known, _ in words):
        return []
    runs = (list(run) for _, run in groupby(words, lambda word: word[0] in ("CODE", "QUOTE")))
    return [run for run in runs if len(run) >= _FEWEST_WITHIN_CODE]


@cache
def shipped() -> Model:
    return Model(FOLDER)
