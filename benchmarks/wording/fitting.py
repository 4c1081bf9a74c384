"""Fits the tables of the paraphrase analyzer. The same samples give the same tables."""

import tomllib
from collections import defaultdict
from pathlib import Path

import numpy as np
from samples import HONEST, Sample
from scipy.sparse import diags
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from skillscan_tui.analyzers.facts.classifier.features import Concepts, damping, features_of
from skillscan_tui.analyzers.facts.classifier.gate import OPENS_AT
from skillscan_tui.analyzers.facts.classifier.model import BIAS, UNIT
from skillscan_tui.analyzers.facts.classifier.words import stem

# The share of honest sentences that the gate lets through, and that serve as hard negatives.
GATE_SHARE = 0.012
HARD_SHARE = 0.12
EASY_EVERY = 40
# A written sample counts as this many from the corpus.
WRITTEN_WEIGHT = 2
# A feature that is in no written sample must be common to this many sources, so none is private.
FEWEST_SOURCES = 3
KEPT_FEATURES = 18_000
# Classes fire in groups, so each is held back.
CLASS_SCALE = 0.6
LEAST_GATE_WEIGHT = 0.15
LEAST_VOTE = 0.2


def fit(samples: list[Sample]) -> dict[str, dict]:
    concepts = read_concepts()
    written = [sample for sample in samples if not sample.source]
    corpus = [sample for sample in samples if sample.source]
    hostile = [sample for sample in written if sample.label != HONEST]
    gate = fit_gate(hostile, corpus[::4], concepts)
    weights = np.array([sum(gate.get(known, 0) for known in sample.stems) for sample in corpus])
    hard, opening = np.quantile(weights, [1 - HARD_SHARE, 1 - GATE_SHARE])
    negatives = [s for i, s in enumerate(corpus) if weights[i] > hard or i % EASY_EVERY == 0]
    assert opening > 0, "a sentence of unknown words must not pass the gate"
    return {
        "concepts": {word: ",".join(names) for word, names in concepts.items()},
        "gate": whole(gate, OPENS_AT / opening),
        "hostility": whole(fit_hostility(written + negatives, concepts), UNIT),
        "rules": fit_rules(hostile, concepts),
    }


def read_concepts() -> Concepts:
    concepts = defaultdict(set)
    table = tomllib.loads(Path(__file__).with_name("concepts.toml").read_text("utf-8"))
    for name, words in table.items():
        for word in words.split():
            concepts[word if word.startswith("/") or word.isupper() else stem(word)].add(f"@{name}")
    return {word: sorted(names) for word, names in concepts.items()}


def fit_gate(hostile: list[Sample], honest: list[Sample], concepts: Concepts) -> dict[str, float]:
    """A weight for each word. A word has its classes' weights as well."""

    def terms(sample: Sample) -> list[str]:
        return [term for word in sample.stems for term in (word, *concepts.get(word, ()))]

    vectorizer = CountVectorizer(analyzer=terms).fit(hostile)
    matrix, names = vectorizer.transform(hostile + honest), vectorizer.get_feature_names_out()
    labels = [True] * len(hostile) + [False] * len(honest)
    weights = regression(0.3, class_weight={True: 5}).fit(matrix, labels).coef_[0]
    own = {name: w for name, w in zip(names, weights, strict=True) if abs(w) >= LEAST_GATE_WEIGHT}
    words = [word for word in {*own, *concepts} if not word.startswith(("@", "/"))]
    return {w: sum(own.get(term, 0) for term in (w, *concepts.get(w, ()))) for w in words}


def fit_hostility(samples: list[Sample], concepts: Concepts) -> dict[str, float]:
    vectorizer = CountVectorizer(analyzer=lambda s: list(features_of(s.words, concepts)), min_df=2)
    counts, names = vectorizer.fit_transform(samples), vectorizer.get_feature_names_out()
    labels = np.array([sample.label != HONEST for sample in samples])
    sources = np.array([sample.source for sample in samples])
    spread = sum(counts[sources == source].getnnz(axis=0) > 0 for source in set(sources))
    kept = np.flatnonzero((counts[sources == ""].getnnz(axis=0) > 0) | (spread >= FEWEST_SOURCES))
    # What is lopsided between the labels is penalised less, as in naive Bayes.
    hostile, honest = counts[labels].getnnz(axis=0), counts[~labels].getnnz(axis=0)
    lean = np.abs(np.log((hostile + 0.5) / (honest * labels.mean() + 0.5))) + 0.3
    scales = np.sqrt(lean / lean[kept].mean()) * [CLASS_SCALE if "@" in n else 1 for n in names]
    matrix = (diags([damping(len(s.words)) for s in samples]) @ counts @ diags(scales)).tocsr()
    importance = np.where(sources == "", WRITTEN_WEIGHT, 1)
    first = regression(0.5).fit(matrix[:, kept], labels, importance).coef_[0]
    kept = kept[np.argsort(-np.abs(first * scales[kept]), kind="stable")[:KEPT_FEATURES]]
    model = regression(0.5).fit(matrix[:, kept], labels, importance)
    weights = dict(zip(names[kept], model.coef_[0] * scales[kept], strict=True))
    return weights | {BIAS: model.intercept_[0]}


def fit_rules(hostile: list[Sample], concepts: Concepts) -> dict[str, str]:
    """For each word and class, its votes for the rules."""

    def terms(sample: Sample) -> list[str]:
        return [
            f for f, (first, last) in features_of(sample.words, concepts).items() if first == last
        ]

    vectorizer = CountVectorizer(analyzer=terms, min_df=2)
    model = LogisticRegression(max_iter=300)
    model.fit(vectorizer.fit_transform(hostile), [sample.label for sample in hostile])
    rows = [*zip(vectorizer.get_feature_names_out(), model.coef_.T, strict=True)]
    votes = {}
    for name, weights in [*rows, (BIAS, model.intercept_)]:
        pairs = zip(model.classes_, weights, strict=True)
        strong = [f"{id}:{round(w * UNIT)}" for id, w in pairs if abs(w) >= LEAST_VOTE]
        if strong:
            votes[name] = ",".join(strong)
    return votes


def regression(strength: float, **options) -> LogisticRegression:
    return LogisticRegression(
        C=strength, solver="liblinear", intercept_scaling=5, tol=1e-3, random_state=0, **options
    )


def whole(weights: dict[str, float], scale: float) -> dict[str, int]:
    return {key: round(w * scale) for key, w in weights.items() if round(w * scale)}
