"""What the model weighs in a run of words. Training and scanning both get it here."""

from collections.abc import Mapping, Sequence

# The classes of each word, such as "@hide" for "conceal".
Concepts = Mapping[str, Sequence[str]]
# The first and last word of each feature.
Features = dict[str, tuple[int, int]]

_NEGATIONS = ("@not", "@avoid")
_CLAUSE_ENDS = frozenset({"STOP", "COMMA", "but", "and", "instead"})
_NEGATION_REACH = 4
_PAIR_REACH = 6
_SHORT, _USUAL = 8, 20
_DAMPING = 0.35


def features_of(words: Sequence[str], concepts: Concepts) -> Features:
    """Words and their pairs, and classes: alone, beside a word, in near pairs and in threes."""
    found: Features = {}
    classes: list[tuple[int, str]] = []
    negated_to, before = -1, "^"
    for at, word in enumerate(words):
        found[word] = (at, at)
        found[f"{before}_{word}"] = (max(0, at - 1), at)
        if word in _CLAUSE_ENDS:
            negated_to = -1
        for concept in concepts.get(word, ()):
            name = f"!{concept}" if at <= negated_to else concept
            classes.append((at, name))
            found[name] = (at, at)
            found[f"{before}_{name}"] = (max(0, at - 1), at)
            if at + 1 < len(words):
                found[f"{name}_{words[at + 1]}"] = (at, at + 1)
            if concept in _NEGATIONS:
                negated_to = at + _NEGATION_REACH
        before = word
    for index, (first, name) in enumerate(classes, 1):
        for last, other in classes[index:]:
            if last - first > _PAIR_REACH:
                break
            if last > first:
                found[f"{name}>{other}"] = (first, last)
    for (first, a), (_, b), (last, c) in zip(classes, classes[1:], classes[2:], strict=False):
        found[f"{a}>{b}>{c}"] = (first, last)
    return found


def damping(length: int) -> float:
    """What features are multiplied by, so that a sentence does not score by being long."""
    return float((_USUAL / max(length, _SHORT)) ** _DAMPING)
