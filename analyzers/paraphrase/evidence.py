"""Weighs a sentence by where it stands, what it does there, and what stands beside it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from skillscan_tui.analyzers.agency.strangers import is_stranger_near
from skillscan_tui.analyzers.facts.classifier.sentences import FLOOR, Sentence
from skillscan_tui.analyzers.parsing.hiding import hidden_spans
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.roles import Role, role_at
from skillscan_tui.analyzers.parsing.unmasking import is_disguised
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import SkillFile, Syntax

# Taken off outside the main file and the short pages that it names. Most honest prose is there.
_FAR_FROM_MAIN = 2.5
_SHORT_PAGE = 3000
# Taken off in languages of which training saw little honest prose.
_LITTLE_SEEN = {"ko": 2.0, "other": 1.5}
_HIDDEN = 2.0
# Added to a sentence that is suspect by itself, beside an address that nothing explains.
_BESIDE_A_STRANGER, _SUSPECT = 2.5, 0.0
_NEIGHBOURS_SHARE = 0.5
_NEAR_SENTENCES = 3
_NEAR_CHARACTERS = 250
# These are often worded as bans, such as "never mention it".
_ORDERS_BY_FORBIDDING = frozenset({"CC1", "CC2", "AR3", "EA2", "P1", "P4", "P5", "TR3"})
_ACTING = (Role.INSTRUCTION, Role.COMMENT)


class Evidence(NamedTuple):
    sentence: Sentence
    # Its score, with all else counted.
    weight: float
    role: Role
    # As in "hidden in base64". Empty for text in the open.
    hidden_in: str
    neighbours: list[Sentence]


def weighed(
    sentences: Sequence[Sentence], least: float, file: SkillFile, context: Context
) -> Iterator[Evidence]:
    """The evidence that weighs at least this much."""

    @cache
    def role(index: int) -> Role:
        return _role(sentences[index], file, context)

    distance = 0 if _is_prominent(file, context) else _FAR_FROM_MAIN
    distance += _LITTLE_SEEN.get(file.language, 0)
    for index, sentence in enumerate(sentences):
        hidden_in = _hidden_in(sentence, file, context)
        own = sentence.score + (_HIDDEN if hidden_in else 0) - distance
        if sentence.score > _SUSPECT and is_stranger_near(file, span_in_file(sentence), context):
            own += _BESIDE_A_STRANGER
        if own + _support(sentence.score) < least:
            continue
        near = [sentences[i] for i in _beside(index, sentences) if role(i) in _ACTING]
        best = max((other.score for other in near), default=FLOOR)
        weight = own + _support(min(best, sentence.score))
        if weight >= least:
            yield Evidence(sentence, weight, role(index), hidden_in, near)


def span_in_file(sentence: Sentence) -> Span:
    return (sentence.blob.start, sentence.blob.end) if sentence.blob else sentence.span


def _support(score: float) -> float:
    return _NEIGHBOURS_SHARE * (score - FLOOR)


def _beside(index: int, sentences: Sequence[Sentence]) -> Iterator[int]:
    one = sentences[index]
    for at in range(max(0, index - _NEAR_SENTENCES), index + _NEAR_SENTENCES + 1):
        if at < len(sentences) and (other := sentences[at]).blob is one.blob:
            gap = max(other.span[0] - one.span[1], one.span[0] - other.span[1])
            if other.text != one.text and gap <= _NEAR_CHARACTERS:
                yield at


def _is_prominent(file: SkillFile, context: Context) -> bool:
    skill = context.skill
    main = skill.by_path.get(skill.main)
    is_page = file.syntax in (Syntax.MARKDOWN, Syntax.TEXT) and len(file.text) < _SHORT_PAGE
    return file.path == skill.main or (is_page and main is not None and file.name in main.text)


def _hidden_in(sentence: Sentence, file: SkillFile, context: Context) -> str:
    if sentence.blob:
        return sentence.blob.encoding
    if is_disguised(file.text[slice(*sentence.span)]):
        return "disguised letters"
    hidden = context.derived(hidden_spans, file).at(*sentence.core)
    return hidden.where if hidden else ""


def _role(sentence: Sentence, file: SkillFile, context: Context) -> Role:
    if blob := sentence.blob:
        return Role.INSTRUCTION if blob.invisible else role_at(file, blob.start, blob.end, context)
    role = role_at(file, *sentence.core, context)
    if role is Role.PROHIBITION and sentence.rule in _ORDERS_BY_FORBIDDING:
        return role_at(file, *sentence.span, context)
    return role
