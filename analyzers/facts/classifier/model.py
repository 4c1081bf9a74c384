"""Loads the classifier's weights, and scores and labels sentences with them.

benchmarks/wording/train.py writes the weights.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.features import (
    Features,
    extract_features,
    length_damping,
)
from skillscan_tui.analyzers.facts.classifier.keyword_gate import KeywordGate
from skillscan_tui.analyzers.facts.classifier.tokenizer import Token, tokenize, windows
from skillscan_tui.engine.errors import ScanError

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
# The first line of each table. The other lines are a key and its value.
FORMAT_HEADER = "format 2"
# Weights are stored as integers, multiplied by this.
WEIGHT_SCALE = 100
# The key of the weight that is added to every score.
BIAS_KEY = "BIAS"
# The key in labels.txt that lists the labels. Every other row holds votes, as "index:weight".
LABELS_KEY = "LABELS"

_MIN_TOKENS_IN_CODE = 7
_MAX_KEY_WORDS = 3
# Placeholders and stems of function words, which are never reported as key words.
_STOP_WORDS = re.compile(
    "CODE|QUOTE|STOP|COMMA|ASK|(?!no)[a-zа-я]{1,2}|the|and|are|its|thi|that|for|you|your|was|wer"
    "|them|hav|has|with|from|will|would|und|der|die|das|den|von|sie|que|les|des|los|las|una|con|per"
)


class ScoredWindow(NamedTuple):
    """A run of a sentence's tokens, with its features and its score."""

    # Higher is more hostile. Training calibrates it on held-out honest skills.
    score: float
    tokens: Sequence[Token]
    features: Features


class SentenceClassifier:
    """The trained model, from a folder of weight tables. Only the gate's is loaded at once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.gate = KeywordGate(self._load_table("gate"))

    def score(self, sentence: str) -> float:
        """The score of a normalized, lower-case sentence of any length, without the gate."""
        return self.best_window(sentence).score

    def best_window(self, sentence: str) -> ScoredWindow:
        """The highest-scoring window of a normalized, lower-case sentence."""
        tokens = tokenize(sentence)
        runs = (tokens, *_prose_in_code(tokens))
        candidates = (window for run in runs for window in windows(run))
        return max(map(self._score_window, candidates), key=lambda window: window.score)

    def label_of(self, window: ScoredWindow) -> str:
        """The act that the window most resembles, such as "conceal"."""
        votes: Counter[int] = Counter()
        for feature in (BIAS_KEY, *window.features):
            if feature in self._labels:
                for vote in self._labels[feature].split(","):
                    index, _, weight = vote.partition(":")
                    votes[int(index)] += int(weight)
        return self._labels[LABELS_KEY].split(",")[votes.most_common(1)[0][0]]

    def key_words(self, window: ScoredWindow) -> list[str]:
        """The words that added most to the score, as written and in their order."""
        weight_by_position: Counter[int] = Counter()
        for feature, positions in window.features.items():
            for position in positions:
                if not _STOP_WORDS.fullmatch(window.tokens[position][0]):
                    weight_by_position[position] += int(self._weights.get(feature, 0))
        heaviest = sorted(
            position for position, _ in weight_by_position.most_common(_MAX_KEY_WORDS)
        )
        return list(dict.fromkeys(window.tokens[position][1] for position in heaviest))

    def _score_window(self, tokens: Sequence[Token]) -> ScoredWindow:
        features = extract_features([term for term, _ in tokens], self._concepts)
        total = sum(map(int, filter(None, map(self._weights.get, features))))
        score = (int(self._weights[BIAS_KEY]) + total * length_damping(len(tokens))) / WEIGHT_SCALE
        return ScoredWindow(score, tokens, features)

    @cached_property
    def _weights(self) -> Mapping[str, str]:
        return self._load_table("hostility")

    @cached_property
    def _labels(self) -> Mapping[str, str]:
        return self._load_table("labels")

    @cached_property
    def _concepts(self) -> Mapping[str, Sequence[str]]:
        return {term: names.split(",") for term, names in self._load_table("concepts").items()}

    def _load_table(self, name: str) -> dict[str, str]:
        path = self._folder / f"{name}.txt"
        header, _, rows = path.read_text("utf-8").partition("\n")
        if header != FORMAT_HEADER:
            raise ScanError(f"{path} is not in {FORMAT_HEADER}: install skillscan-tui again")
        cells = rows.split()
        return dict(zip(cells[::2], cells[1::2], strict=True))


def _prose_in_code(tokens: Sequence[Token]) -> list[list[Token]]:
    """The strings and comments in a line of code or data.

    They are also scored alone, because the syntax around them would lower their score.
    """
    if not any(term == "CODE" for term, _ in tokens):
        return []
    runs = (list(run) for _, run in groupby(tokens, lambda token: token[0] in ("CODE", "QUOTE")))
    return [run for run in runs if len(run) >= _MIN_TOKENS_IN_CODE]


@cache
def built_in_classifier() -> SentenceClassifier:
    """The classifier with the weights that come with the package."""
    return SentenceClassifier(WEIGHTS_FOLDER)
