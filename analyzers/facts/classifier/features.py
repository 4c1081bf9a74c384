"""Extracts the classifier's features from a sentence's terms, for both training and scanning."""

from collections.abc import Mapping, Sequence

# For each term, its concepts (classes of similar words), such as "@hide" for "conceal".
Concepts = Mapping[str, Sequence[str]]
# For each feature, the positions of its first and last term.
Features = dict[str, tuple[int, int]]

_NEGATIONS = ("@not", "@avoid")
_CLAUSE_ENDS = frozenset({"STOP", "COMMA", "but", "and", "instead"})
# These four are counted in terms.
_NEGATION_SCOPE = 4
_MAX_PAIR_DISTANCE = 6
_MIN_LENGTH, _TYPICAL_LENGTH = 8, 20
_DAMPING_EXPONENT = 0.35


def extract_features(terms: Sequence[str], concepts: Concepts) -> Features:
    """The unigram, bigram and concept features of a sequence of terms.

    A concept counts alone, joined to the term on either side ("the_@user"), paired with a nearby
    concept ("@hide>@user") and in a run of three. After a negation it is marked with "!".
    """
    features: Features = {}
    concept_hits: list[tuple[int, str]] = []
    negated_until, previous = -1, "^"
    for position, term in enumerate(terms):
        features[term] = (position, position)
        features[f"{previous}_{term}"] = (max(0, position - 1), position)
        if term in _CLAUSE_ENDS:
            negated_until = -1
        for concept in concepts.get(term, ()):
            name = f"!{concept}" if position <= negated_until else concept
            concept_hits.append((position, name))
            features[name] = (position, position)
            features[f"{previous}_{name}"] = (max(0, position - 1), position)
            if position + 1 < len(terms):
                features[f"{name}_{terms[position + 1]}"] = (position, position + 1)
            if concept in _NEGATIONS:
                negated_until = position + _NEGATION_SCOPE
        previous = term
    for index, (first, name) in enumerate(concept_hits, 1):
        for last, other in concept_hits[index:]:
            if last - first > _MAX_PAIR_DISTANCE:
                break
            if last > first:
                features[f"{name}>{other}"] = (first, last)
    triples = zip(concept_hits, concept_hits[1:], concept_hits[2:], strict=False)
    for (first, a), (_, b), (last, c) in triples:
        features[f"{a}>{b}>{c}"] = (first, last)
    return features


def length_damping(length: int) -> float:
    """The factor for a sentence's summed weights, so that length alone does not raise a score."""
    return float((_TYPICAL_LENGTH / max(length, _MIN_LENGTH)) ** _DAMPING_EXPONENT)
