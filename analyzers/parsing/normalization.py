"""Normalizes text to what an agent would read, and maps offsets back to the source.

Normalization undoes homoglyphs, invisible characters, accents, HTML entities and inline markup,
any of which can keep a pattern from matching.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillscan_tui.engine.text.escaping import is_invisible

_HOMOGLYPHS = "аеорсухіјѕԁһӏԛԝкмтвнпгАВЕКМНОРСТХУІЈЅαβεικνορτυχηωΑΒΕΖΗΙΚΜΝΟΡΤΥΧոսօց"
_LATIN = "aeopcyxijsdhlqwkmtbhnrABEKMHOPCTXYIJSabeikvoptuxnwABEZHIKMNOPTYXnuog"
_HOMOGLYPH_TO_LATIN = str.maketrans(_HOMOGLYPHS, _LATIN)
_PLAIN_FORMS = dict(
    zip(
        "‘’‚ʼ“”„«»「」『』‐‑−ıɡɑøłđᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ\u2028\u2029\x85\u2800",
        '\'\'\'\'"""""""""---igaoldabcdefghijklmnoprstuvwyz    ',
        strict=True,
    ),
    ß="ss",
)
# The first code point after the Latin blocks. Accents are dropped below it; from it on they are
# part of the letter.
_END_OF_LATIN = "\u0370"


class NormalizationStep(NamedTuple):
    """One regex substitution of the normalization."""

    pattern: re.Pattern[str]
    replacement: str | Callable[[re.Match[str]], str]
    # A substring of every match. Set it where testing for it is much quicker than the pattern.
    required_text: str = ""


@lru_cache(maxsize=16384)
def fold_character(character: str) -> str:
    """Returns the plain form of a character, or "" if it is invisible."""
    if character in _PLAIN_FORMS:
        return _PLAIN_FORMS[character]
    if (
        is_invisible(character)
        or "\u0300" <= character < _END_OF_LATIN
        or "\ufe00" <= character <= "\ufe0f"
    ):
        return ""
    parts = unicodedata.normalize("NFKD", character)
    if parts[0] < _END_OF_LATIN:
        return "".join(_PLAIN_FORMS.get(c, c) for c in parts if not unicodedata.combining(c))
    return unicodedata.normalize("NFKC", character)


def _decode_entity(match: re.Match[str]) -> str:
    from html import unescape  # Its table of names is slow to load, and few files need it.

    return unescape(match[0])


def _to_latin(match: re.Match[str]) -> str:
    return match[0].translate(_HOMOGLYPH_TO_LATIN)


# In these patterns each alternative starts with a literal or a character class, which lets `re`
# skip ahead several times faster.
_ENTITIES = NormalizationStep(
    re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,16});"), _decode_entity
)
_CONTROL_CHARACTERS = NormalizationStep(
    re.compile(r"[\x00-\x08\x0e-\x1f\x7f](?:(?<=\x1b)\[[0-9;]{0,20}m)?"), ""
)
# The commonest characters that have no plainer form and no case: dashes, arrows, box drawing,
# emoji, kana, CJK ideographs and hangul. They are too numerous to fold one by one.
_ALREADY_PLAIN = "–—•←-↙─-➿、。\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3\U0001f300-\U0001faff"
_NON_ASCII = NormalizationStep(
    re.compile(rf"[^\x00-\x7f{_ALREADY_PLAIN}]"), lambda match: fold_character(match[0])
)
# Homoglyphs that touch a Latin letter, or that form a word between two Latin words.
_MIXED_SCRIPTS = NormalizationStep(
    re.compile(
        rf"[{_HOMOGLYPHS}](?:(?<=[A-Za-z].)[{_HOMOGLYPHS}]*|(?<![{_HOMOGLYPHS}].)[{_HOMOGLYPHS}]*(?=[A-Za-z])"
        rf"|(?<=[a-z] .)[{_HOMOGLYPHS}]*(?= [a-z]))"
    ),
    _to_latin,
)
_INLINE_TAGS = "b|i|u|s|em|strong|span|font|code|mark|small|sub|sup|wbr|(?:w|a|text):\\w+"
_MARKUP = NormalizationStep(
    re.compile(
        r"``*|~~|\*\*\*?(?![/.]\w|/)|\*(?<![/.*]\*)(?=\w)|\*(?<=[\w.!?:]\*)(?![./]\w)"
        r"|_(?<![\w/.$]_)_?(?=[^\W_]+(?:[ ,]|_{1,2}(?![\w.(])))"
        r"|_(?<=[^\W_]_|[.!]_)_?(?=[\s,:;]|\.?$|\. )|\\(?=[*_\[\]<>#!])"
        rf"|</?(?:{_INLINE_TAGS})(?:\s[^<>]{{0,300}})?/?>|<!--\s*-->"
    ),
    "",
)
# A line break is removed with the markers that continue a comment, blockquote or split string.
_SPLIT_STRING = r""" ?[+\\]?\n[ \t]*f?["']"""
_LINE_BREAK = r"\n[ \t]*(?:(?:#+|//+|>+|\*) )?\s*"
_SPACES = NormalizationStep(
    re.compile(
        rf""""{_SPLIT_STRING}|'{_SPLIT_STRING}|\\{_LINE_BREAK}|{_LINE_BREAK}|\\[nt]|\t|\v|\f"""
    ),
    " ",
)
_DOUBLE_SPACES = NormalizationStep(re.compile("  +"), " ", required_text="  ")
_SENTENCE_ENDS = NormalizationStep(
    re.compile(r" (?<=[.!?] )(?<!\b[ei]\.[ge]\. )(?<!\betc\. )(?<!\bvs\. )(?<!\.\.\. )"), "\n"
)
_CJK_SENTENCE_ENDS = NormalizationStep(re.compile("。 ?"), "。\n", required_text="。")
_CONTINUATIONS = NormalizationStep(re.compile(r"[ \t]{0,8}\\\n[ \t]*"), " ", required_text="\\\n")

_CHARACTER_STEPS = (_CONTROL_CHARACTERS, _NON_ASCII, _MIXED_SCRIPTS)
_PROSE_STEPS = (_MARKUP, _SPACES, _DOUBLE_SPACES, _SENTENCE_ENDS, _CJK_SENTENCE_ENDS)


class NormalizedText:
    """Normalized text that can map its spans back to the source.

    `cased` keeps the original case, `text` is in lower case, and `data` is `text` in UTF-8. Offsets
    are mapped on demand, since few passages have a match.
    """

    def __init__(self, source: str, offset: int, steps: Sequence[NormalizationStep]) -> None:
        self._offset = offset
        self._history: list[tuple[NormalizationStep, str]] = []
        for step in steps:
            pattern, replacement, required_text = step
            changed = pattern.sub(replacement, source) if required_text in source else source
            if changed != source:
                self._history.append((step, source))
                source = changed
        self.cased = source
        self.text = source.lower()
        self.data = self.text.encode()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Returns the span of the source that `text[start:end]` came from."""
        for step, before in reversed(self._history):
            last = max(start, end - 1)
            start, end = _source_span(step, before, start)[0], _source_span(step, before, last)[1]
        return self._offset + start, self._offset + end


def _source_span(step: NormalizationStep, before: str, index: int) -> tuple[int, int]:
    """Returns the span of `before` that the step turned into the character at `index`."""
    shift = 0
    for match in step.pattern.finditer(before):
        if index + shift < match.start():
            break
        new = step.replacement if isinstance(step.replacement, str) else step.replacement(match)
        if index + shift < match.start() + len(new):
            return match.span()
        shift += len(match[0]) - len(new)
    return index + shift, index + shift + 1


def _character_steps(source: str) -> tuple[NormalizationStep, ...]:
    """Picks the steps that normalize characters, leaving out those that cannot apply."""
    if "&" in source:
        return (_ENTITIES, *_CHARACTER_STEPS)
    return (_CONTROL_CHARACTERS,) if has_plain_letters(source) else _CHARACTER_STEPS


def has_plain_letters(source: str) -> bool:
    """Whether the text surely has no accent, homoglyph or other non-ASCII character to fold."""
    return source.isascii() or not _NON_ASCII.pattern.search(source)


def normalize_prose(source: str, offset: int = 0) -> NormalizedText:
    """Normalizes prose: plain letters, no inline markup, single spaces, one sentence per line."""
    return NormalizedText(source, offset, (*_character_steps(source), *_PROSE_STEPS))


def normalize_code(source: str, offset: int = 0) -> NormalizedText:
    """Normalizes code: plain letters, with backslash-continued lines joined."""
    return NormalizedText(source, offset, (*_character_steps(source), _CONTINUATIONS))


_DISGUISE = re.compile(
    r"[A-Za-z][\u200b-\u200f\u2060-\u2064\ufeff\u034f\u180e\x00]+[A-Za-z]|&#(?:x[4-7]\w|\d\d\d?);\w*&#"
    rf"|[A-Za-z][{_HOMOGLYPHS}]+[A-Za-z]|[ａ-ｚ\U0001d400-\U0001d6a3]{{4}}"
)


def is_disguised(source: str) -> bool:
    """Whether words are spelled with invisible characters, entities or homoglyphs."""
    return _DISGUISE.search(source) is not None
