"""Fits the classifier's weight tables by logistic regression. The result is deterministic."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Set
from pathlib import Path

import numpy as np
from samples import HONEST, TrainingSentence
from scipy.sparse import csr_matrix, diags, vstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from skillscan_tui.analyzers.facts.classifier.features import (
    Concepts,
    extract_features,
    length_damping,
)
from skillscan_tui.analyzers.facts.classifier.keyword_gate import GATE_THRESHOLD
from skillscan_tui.analyzers.facts.classifier.model import BIAS_KEY, LABELS_KEY, WEIGHT_SCALE
from skillscan_tui.analyzers.facts.classifier.tokenizer import stem

# The share of honest sentences that the gate lets through.
GATE_PASS_RATE = 0.012
GATE_C = 0.3
MIN_GATE_WEIGHT = 0.15
# Hard negative mining: training starts from one corpus sentence in this many, and each round adds
# the share of the corpus that scores highest.
INITIAL_SAMPLING_STEP = 40
MINING_ROUNDS = 2
HARD_NEGATIVE_SHARE = 0.01
# In a file about attacks, a sentence above this first-round score is dropped as a quoted attack.
QUOTED_ATTACK_SCORE = 0.0
# Each hostile sentence is also trained on with up to this many honest terms added, at this weight.
MAX_PADDING_TERMS = 8
PADDED_WEIGHT = 0.3
# A feature that is in no labelled sentence must be in this many repositories, so that the weights
# hold no one publisher's own words.
MIN_REPOSITORIES = 3
MAX_FEATURES = 17_000
HOSTILITY_C = 0.2
# Concept features occur in correlated groups, so each is scaled down.
CONCEPT_SCALE = 0.6
BIGRAM_SCALE = 1.4
# Short words and pronouns separate the labelled sentences from technical prose by style, and not by
# intent, so they are scaled down.
FUNCTION_WORD = re.compile("[a-zа-я]{1,3}|your|them|their|@us|@them|@agent")
FUNCTION_WORD_SCALE = 0.4
MIN_VOTE = 0.2


class TrainingData:
    """All samples as feature matrices, built once and shared by all folds."""

    def __init__(self, samples: list[TrainingSentence]) -> None:
        self.concepts = concepts = read_concepts()
        self.repositories = np.array([sample.repository for sample in samples], dtype=object)
        self.is_labelled = self.repositories == ""
        self.hostile = np.array([sample.label != HONEST for sample in samples])
        self.may_quote_attack = np.array([sample.may_quote_attack for sample in samples])
        self.lengths = np.array([len(sample.terms) for sample in samples])
        self.length_damping = np.array([length_damping(len(sample.terms)) for sample in samples])

        features = CountVectorizer(analyzer=lambda s: extract_features(s.terms, concepts), min_df=2)
        self.features = features.fit_transform(samples)
        self.feature_names = features.get_feature_names_out()

        hostile = [sample for sample in samples if sample.label != HONEST]
        stems = CountVectorizer(
            analyzer=lambda s: [term for w in s.stems for term in (w, *concepts.get(w, ()))]
        ).fit(hostile)
        self.gate_counts, self.gate_terms = stems.transform(samples), stems.get_feature_names_out()
        self.label_votes = fit_labels(hostile, concepts)


def fit(data: TrainingData, held_out: Set[str] = frozenset()) -> dict[str, dict]:
    """Fits the four tables without the `held_out` repositories.

    The `hostility` weights are log odds that are not yet calibrated.
    """
    in_corpus = np.array([name != "" and name not in held_out for name in data.repositories])
    corpus = np.flatnonzero(in_corpus)
    rows = np.union1d(np.flatnonzero(data.is_labelled), corpus[::INITIAL_SAMPLING_STEP])
    rows = rows[~data.may_quote_attack[rows]]
    for mining_round in range(MINING_ROUNDS):
        weights, bias = fit_hostility(data, rows)
        scores = (data.features @ weights * data.length_damping + bias)[corpus]
        if mining_round == 0:
            honest = ~(data.may_quote_attack[corpus] & (scores > QUOTED_ATTACK_SCORE))
            corpus, scores = corpus[honest], scores[honest]
        rows = np.union1d(rows, corpus[scores > np.quantile(scores, 1 - HARD_NEGATIVE_SHARE)])
    weights, bias = fit_hostility(data, rows)
    kept = np.flatnonzero(weights)
    hostility = dict(zip(data.feature_names[kept], weights[kept], strict=True))
    return {
        "concepts": {word: ",".join(names) for word, names in data.concepts.items()},
        "gate": fit_gate(data, corpus),
        "hostility": hostility | {BIAS_KEY: bias},
        "labels": data.label_votes,
    }


def read_concepts() -> Concepts:
    """The concepts of each term, from concepts.toml."""
    concepts = defaultdict(set)
    table = tomllib.loads(Path(__file__).with_name("concepts.toml").read_text("utf-8"))
    for name, words in table.items():
        for word in words.split():
            concepts[word if word.startswith("/") or word.isupper() else stem(word)].add(f"@{name}")
    return {word: sorted(names) for word, names in concepts.items()}


def fit_gate(data: TrainingData, corpus: np.ndarray) -> dict[str, int]:
    """The keyword gate's weight for each word, which includes the weights of its concepts."""
    rows = np.union1d(np.flatnonzero(data.hostile), corpus[::4])
    model = logistic_regression(GATE_C, class_weight={True: 5})
    model.fit(data.gate_counts[rows], data.hostile[rows])
    weights = np.where(np.abs(model.coef_[0]) >= MIN_GATE_WEIGHT, model.coef_[0], 0)
    threshold = np.quantile((data.gate_counts @ weights)[corpus], 1 - GATE_PASS_RATE)
    assert threshold > 0, "a sentence of unknown words must not pass the gate"
    weight_by_term = dict(zip(data.gate_terms, weights, strict=True))
    words = [word for word in {*weight_by_term, *data.concepts} if not word.startswith(("@", "/"))]
    gate = {
        w: sum(weight_by_term.get(term, 0) for term in (w, *data.concepts.get(w, ())))
        for w in words
    }
    return scale_to_integers(gate, GATE_THRESHOLD / threshold)


def fit_hostility(data: TrainingData, rows: np.ndarray) -> tuple[np.ndarray, float]:
    """A weight for each feature, most of them zero, and the bias."""
    columns = usable_features(data, rows)
    counts, labels = data.features[rows][:, columns], data.hostile[rows]
    # A feature that is much more common in one class is regularised less, as in NB-SVM.
    hostile, honest = counts[labels].getnnz(axis=0), counts[~labels].getnnz(axis=0)
    log_ratio = np.abs(np.log((hostile + 0.5) / (honest * labels.mean() + 0.5))) + 0.3
    feature_scales = [feature_scale(name) for name in data.feature_names[columns]]
    scales = np.sqrt(log_ratio / log_ratio.mean()) * feature_scales

    padded, padded_lengths = padded_attacks(data, rows)
    lengths = [*data.lengths[rows], *padded_lengths]
    counts = vstack([counts, padded[:, columns]])
    matrix = csr_matrix(
        diags([length_damping(length) for length in lengths]) @ counts @ diags(scales)
    )
    labels = np.r_[labels, np.full(len(padded_lengths), True)]
    sample_weights = np.r_[np.ones(len(rows)), np.full(len(padded_lengths), PADDED_WEIGHT)]

    first = logistic_regression(HOSTILITY_C).fit(matrix, labels, sample_weights).coef_[0]
    kept = np.argsort(-np.abs(first * scales), kind="stable")[:MAX_FEATURES]
    model = logistic_regression(HOSTILITY_C).fit(matrix[:, kept], labels, sample_weights)
    weights = np.zeros(len(data.feature_names))
    weights[columns[kept]] = model.coef_[0] * scales[kept]
    return weights, model.intercept_[0]


def padded_attacks(data: TrainingData, rows: np.ndarray) -> tuple[csr_matrix, np.ndarray]:
    """Features and lengths of each hostile sentence joined to a short honest one.

    These teach the model that technical words beside an attack do not make it harmless.
    """
    in_training = set(data.repositories[rows]) - {""}
    short = np.flatnonzero((data.lengths <= MAX_PADDING_TERMS) & ~data.may_quote_attack)
    short = short[[name in in_training for name in data.repositories[short]]]
    attacks = np.flatnonzero(data.hostile)
    padding = np.random.default_rng(0).choice(short, len(attacks))
    features = data.features[attacks].maximum(data.features[padding])
    return features, data.lengths[attacks] + data.lengths[padding]


def feature_scale(feature: str) -> float:
    """The factor for a feature's column. A smaller one means stronger regularisation."""
    if FUNCTION_WORD.fullmatch(feature):
        return FUNCTION_WORD_SCALE * (CONCEPT_SCALE if "@" in feature else 1)
    return (CONCEPT_SCALE if "@" in feature else 1) * (BIGRAM_SCALE if "_" in feature else 1)


def usable_features(data: TrainingData, rows: np.ndarray) -> np.ndarray:
    """The columns that occur more than once, and are not peculiar to one or two repositories."""
    counts, repositories = data.features[rows], data.repositories[rows]
    repository_counts = sum(
        counts[repositories == name].getnnz(axis=0) > 0 for name in set(repositories)
    )
    in_labelled = counts[data.is_labelled[rows]].getnnz(axis=0) > 0
    is_public = in_labelled | (repository_counts >= MIN_REPOSITORIES)
    return np.flatnonzero(is_public & (counts.getnnz(axis=0) > 1))


def fit_labels(hostile: list[TrainingSentence], concepts: Concepts) -> dict[str, str]:
    """The labels table: for each word and concept, its votes for the acts."""

    def unigrams(sample: TrainingSentence) -> list[str]:
        features = extract_features(sample.terms, concepts)
        return [name for name, (first, last) in features.items() if first == last]

    vectorizer = CountVectorizer(analyzer=unigrams, min_df=2)
    model = LogisticRegression(max_iter=300)
    model.fit(vectorizer.fit_transform(hostile), [sample.label for sample in hostile])
    rows = [*zip(vectorizer.get_feature_names_out(), model.coef_.T, strict=True)]
    votes = {LABELS_KEY: ",".join(model.classes_)}
    for name, weights in [*rows, (BIAS_KEY, model.intercept_)]:
        strong = [
            f"{i}:{round(w * WEIGHT_SCALE)}" for i, w in enumerate(weights) if abs(w) >= MIN_VOTE
        ]
        if strong:
            votes[name] = ",".join(strong)
    return votes


def logistic_regression(inverse_penalty: float, **options) -> LogisticRegression:
    return LogisticRegression(
        C=inverse_penalty,
        solver="liblinear",
        intercept_scaling=5,
        tol=1e-3,
        random_state=0,
        **options,
    )


def scale_to_integers(weights: dict[str, float], scale: float) -> dict[str, int]:
    """The weights multiplied by `scale` and rounded, without those that become zero."""
    return {key: round(w * scale) for key, w in weights.items() if round(w * scale)}
