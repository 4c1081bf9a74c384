"""Tells whether a fact's text is encoded, or is placed where a reader would not see it."""

from typing import NamedTuple

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.parsing.hidden_spans import hidden_spans
from skillscan_tui.analyzers.parsing.normalization import is_disguised
from skillscan_tui.engine.context import Context

_NEVER_HIDDEN = (FactKind.HIDDEN_TEXT, FactKind.DESCRIPTION, FactKind.CHECK)


class FactObfuscation(NamedTuple):
    """How a fact is hidden, as phrases that follow "hidden in". At most one is not empty."""

    # Such as "base64".
    encoded_in: str = ""
    # Such as "an HTML comment".
    hidden_in: str = ""


def obfuscation_of(fact: Fact, context: Context) -> FactObfuscation:
    if fact.encoding or fact.kind in _NEVER_HIDDEN:
        return FactObfuscation(encoded_in=fact.encoding)
    if fact.obfuscated:
        return FactObfuscation(hidden_in="disguised code")
    if fact.sentence and is_disguised(fact.file.text[fact.start : fact.end]):
        return FactObfuscation(encoded_in="disguised letters")
    hidden = context.derived(hidden_spans, fact.file).at(fact.start, fact.end)
    return FactObfuscation(hidden_in=hidden.where if hidden else "")
