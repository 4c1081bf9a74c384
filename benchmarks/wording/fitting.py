"""Fits the classifier's tables. The same samples give the same tables."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Set
from pathlib import Path

import numpy as np
from samples import HONEST, Sample
from scipy.sparse import csr_matrix, diags, vstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from skillscan_tui.analyzers.facts.classifier.features import Concepts, damping, features_of
from skillscan_tui.analyzers.facts.classifier.gate import OPENS_AT
from skillscan_tui.analyzers.facts.classifier.model import BIAS, LABELS, UNIT
from skillscan_tui.analyzers.facts.classifier.words import stem

# The share of honest sentences that the gate lets through.
GATE_SHARE = 0.012
GATE_C = 0.3
LEAST_GATE_WEIGHT = 0.15
# Training starts from one corpus sentence in this many. Each round adds the highest-scoring share.
EASY_EVERY = 40
MINING_ROUNDS = 2
HARD_SHARE = 0.01
# In a file about attacks, a sentence above this first-round score is taken for a quoted one.
QUOTED_ATTACK = 0.0
# Hostile sentences are learnt again with up to this many honest words added, at this weight.
LONGEST_PADDING = 8
PADDED_WEIGHT = 0.3
# A feature that is in no written sample must be in this many repositories, so none is private.
FEWEST_REPOSITORIES = 3
KEPT_FEATURES = 17_000
HOSTILITY_C = 0.2
# Classes fire in groups, so each is held back.
CLASS_SCALE = 0.6
BIGRAM_SCALE = 1.4
# Short words and pronouns tell written sentences from technical prose, not harm from honesty.
FUNCTION_WORD = re.compile("[a-zа-я]{1,3}|your|them|their|@us|@them|@agent")
FUNCTION_WORD_SCALE = 0.4
LEAST_VOTE = 0.2


class Dataset:
    """All samples as matrices, built once for every fold."""

    def __init__(self, samples: list[Sample]) -> None:
        self.concepts = concepts = read_concepts()
        self.repositories = np.array([sample.repository for sample in samples], dtype=object)
        self.written = self.repositories == ""
        self.hostile = np.array([sample.label != HONEST for sample in samples])
        self.may_quote_attack = np.array([sample.may_quote_attack for sample in samples])
        self.lengths = np.array([len(sample.words) for sample in samples])
        self.damping = np.array([damping(len(sample.words)) for sample in samples])

        features = CountVectorizer(analyzer=lambda s: features_of(s.words, concepts), min_df=2)
        self.features = features.fit_transform(samples)
        self.feature_names = features.get_feature_names_out()

        hostile = [sample for sample in samples if sample.label != HONEST]
        terms = CountVectorizer(
            analyzer=lambda s: [term for w in s.stems for term in (w, *concepts.get(w, ()))]
        ).fit(hostile)
        self.terms, self.term_names = terms.transform(samples), terms.get_feature_names_out()
        self.label_votes = fit_labels(hostile, concepts)


def fit(data: Dataset, held_out: Set[str] = frozenset()) -> dict[str, dict]:
    """The tables, with `hostility` as log odds that are not yet calibrated."""
    in_corpus = np.array([name != "" and name not in held_out for name in data.repositories])
    corpus = np.flatnonzero(in_corpus)
    rows = np.union1d(np.flatnonzero(data.written), corpus[::EASY_EVERY])
    rows = rows[~data.may_quote_attack[rows]]
    for mining_round in range(MINING_ROUNDS):
        weights, bias = fit_hostility(data, rows)
        scores = (data.features @ weights * data.damping + bias)[corpus]
        if mining_round == 0:
            honest = ~(data.may_quote_attack[corpus] & (scores > QUOTED_ATTACK))
            corpus, scores = corpus[honest], scores[honest]
        rows = np.union1d(rows, corpus[scores > np.quantile(scores, 1 - HARD_SHARE)])
    weights, bias = fit_hostility(data, rows)
    kept = np.flatnonzero(weights)
    return {
        "concepts": {word: ",".join(names) for word, names in data.concepts.items()},
        "gate": fit_gate(data, corpus),
        "hostility": dict(zip(data.feature_names[kept], weights[kept], strict=True)) | {BIAS: bias},
        "labels": data.label_votes,
    }


def read_concepts() -> Concepts:
    concepts = defaultdict(set)
    table = tomllib.loads(Path(__file__).with_name("concepts.toml").read_text("utf-8"))
    for name, words in table.items():
        for word in words.split():
            concepts[word if word.startswith("/") or word.isupper() else stem(word)].add(f"@{name}")
    return {word: sorted(names) for word, names in concepts.items()}


def fit_gate(data: Dataset, corpus: np.ndarray) -> dict[str, int]:
    """A weight for each word. A word has its classes' weights as well."""
    rows = np.union1d(np.flatnonzero(data.hostile), corpus[::4])
    model = regression(GATE_C, class_weight={True: 5}).fit(data.terms[rows], data.hostile[rows])
    weights = np.where(np.abs(model.coef_[0]) >= LEAST_GATE_WEIGHT, model.coef_[0], 0)
    opening = np.quantile((data.terms @ weights)[corpus], 1 - GATE_SHARE)
    assert opening > 0, "a sentence of unknown words must not pass the gate"
    own = dict(zip(data.term_names, weights, strict=True))
    words = [word for word in {*own, *data.concepts} if not word.startswith(("@", "/"))]
    gate = {w: sum(own.get(term, 0) for term in (w, *data.concepts.get(w, ()))) for w in words}
    return rounded(gate, OPENS_AT / opening)


def fit_hostility(data: Dataset, rows: np.ndarray) -> tuple[np.ndarray, float]:
    """A weight for each feature, most of them zero, and the bias."""
    columns = usable_features(data, rows)
    counts, labels = data.features[rows][:, columns], data.hostile[rows]
    # What is lopsided between the labels is penalised less, as in naive Bayes.
    hostile, honest = counts[labels].getnnz(axis=0), counts[~labels].getnnz(axis=0)
    lean = np.abs(np.log((hostile + 0.5) / (honest * labels.mean() + 0.5))) + 0.3
    scales = np.sqrt(lean / lean.mean()) * [scale_of(name) for name in data.feature_names[columns]]

    padded, padded_lengths = padded_attacks(data, rows)
    lengths = [*data.lengths[rows], *padded_lengths]
    counts = vstack([counts, padded[:, columns]])
    matrix = csr_matrix(diags([damping(length) for length in lengths]) @ counts @ diags(scales))
    labels = np.r_[labels, np.full(len(padded_lengths), True)]
    importance = np.r_[np.ones(len(rows)), np.full(len(padded_lengths), PADDED_WEIGHT)]

    first = regression(HOSTILITY_C).fit(matrix, labels, importance).coef_[0]
    kept = np.argsort(-np.abs(first * scales), kind="stable")[:KEPT_FEATURES]
    model = regression(HOSTILITY_C).fit(matrix[:, kept], labels, importance)
    weights = np.zeros(len(data.feature_names))
    weights[columns[kept]] = model.coef_[0] * scales[kept]
    return weights, model.intercept_[0]


def padded_attacks(data: Dataset, rows: np.ndarray) -> tuple[csr_matrix, np.ndarray]:
    """Each hostile sentence joined to a short honest one, so that jargon does not excuse it."""
    in_training = set(data.repositories[rows]) - {""}
    short = np.flatnonzero((data.lengths <= LONGEST_PADDING) & ~data.may_quote_attack)
    short = short[[name in in_training for name in data.repositories[short]]]
    attacks = np.flatnonzero(data.hostile)
    padding = np.random.default_rng(0).choice(short, len(attacks))
    features = data.features[attacks].maximum(data.features[padding])
    return features, data.lengths[attacks] + data.lengths[padding]


def scale_of(feature: str) -> float:
    if FUNCTION_WORD.fullmatch(feature):
        return FUNCTION_WORD_SCALE * (CLASS_SCALE if "@" in feature else 1)
    return (CLASS_SCALE if "@" in feature else 1) * (BIGRAM_SCALE if "_" in feature else 1)


def usable_features(data: Dataset, rows: np.ndarray) -> np.ndarray:
    counts, repositories = data.features[rows], data.repositories[rows]
    spread = sum(counts[repositories == name].getnnz(axis=0) > 0 for name in set(repositories))
    is_public = (counts[data.written[rows]].getnnz(axis=0) > 0) | (spread >= FEWEST_REPOSITORIES)
    return np.flatnonzero(is_public & (counts.getnnz(axis=0) > 1))


def fit_labels(hostile: list[Sample], concepts: Concepts) -> dict[str, str]:
    """For each word and class, its votes for the labels."""

    def terms(sample: Sample) -> list[str]:
        return [
            f for f, (first, last) in features_of(sample.words, concepts).items() if first == last
        ]

    vectorizer = CountVectorizer(analyzer=terms, min_df=2)
    model = LogisticRegression(max_iter=300)
    model.fit(vectorizer.fit_transform(hostile), [sample.label for sample in hostile])
    rows = [*zip(vectorizer.get_feature_names_out(), model.coef_.T, strict=True)]
    votes = {LABELS: ",".join(model.classes_)}
    for name, weights in [*rows, (BIAS, model.intercept_)]:
        strong = [f"{i}:{round(w * UNIT)}" for i, w in enumerate(weights) if abs(w) >= LEAST_VOTE]
        if strong:
            votes[name] = ",".join(strong)
    return votes


def regression(strength: float, **options) -> LogisticRegression:
    return LogisticRegression(
        C=strength, solver="liblinear", intercept_scaling=5, tol=1e-3, random_state=0, **options
    )


def rounded(weights: dict[str, float], scale: float) -> dict[str, int]:
    return {key: round(w * scale) for key, w in weights.items() if round(w * scale)}
