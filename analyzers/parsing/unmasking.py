"""Text as an agent would take it in, with the way back to the source."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillscan_tui.engine.text.escaping import is_invisible

_FOREIGN = "аеорсухіјѕԁһӏԛԝкмтвнпгАВЕКМНОРСТХУІЈЅαβεικνορτυχηωΑΒΕΖΗΙΚΜΝΟΡΤΥΧոսօց"
_LATIN = "aeopcyxijsdhlqwkmtbhnrABEKMHOPCTXYIJSabeikvoptuxnwABEZHIKMNOPTYXnuog"
_LOOK_ALIKES = str.maketrans(_FOREIGN, _LATIN)
_PLAIN = dict(
    zip(
        "‘’‚ʼ“”„«»「」『』‐‑−ıɡɑøłđᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ\u2028\u2029\x85\u2800",
        '\'\'\'\'"""""""""---igaoldabcdefghijklmnoprstuvwyz    ',
        strict=True,
    ),
    ß="ss",
)
# Where Latin letters end: accents are dropped below it, and are part of the letter above it.
_GREEK = "\u0370"


class UnmaskingStep(NamedTuple):
    pattern: re.Pattern[str]
    replacement: str | Callable[[re.Match[str]], str]
    # What every match holds, where looking for that is much quicker than the pattern is.
    sign: str = ""


@lru_cache(maxsize=16384)
def fold_character(character: str) -> str:
    """Its plain form, or nothing if it is invisible."""
    if character in _PLAIN:
        return _PLAIN[character]
    if (
        is_invisible(character)
        or "\u0300" <= character < _GREEK
        or "\ufe00" <= character <= "\ufe0f"
    ):
        return ""
    parts = unicodedata.normalize("NFKD", character)
    if parts[0] < _GREEK:
        return "".join(_PLAIN.get(c, c) for c in parts if not unicodedata.combining(c))
    return unicodedata.normalize("NFKC", character)


def _entity(match: re.Match[str]) -> str:
    from html import unescape  # Its table of names is slow to load, and few files need it.

    return unescape(match[0])


def _latin(match: re.Match[str]) -> str:
    return match[0].translate(_LOOK_ALIKES)


# Each alternative starts with a plain character, which lets `re` skip ahead several times faster.
_ENTITIES = UnmaskingStep(
    re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,16});"), _entity
)
_CONTROLS = UnmaskingStep(re.compile(r"[\x00-\x08\x0e-\x1f\x7f](?:(?<=\x1b)\[[0-9;]{0,20}m)?"), "")
# Kana, ideographs and hangul have no plainer form, and are too many to look at one by one.
_CHARACTERS = UnmaskingStep(
    re.compile(r"[\x80-\u3040\u3100-\u4dff\ua000-\uabff\ud7a4-\U0010ffff]"),
    lambda match: fold_character(match[0]),
)
# Look-alikes that touch a Latin letter, or that stand as a word between two Latin words.
_MIXED = UnmaskingStep(
    re.compile(
        rf"[{_FOREIGN}](?:(?<=[A-Za-z].)[{_FOREIGN}]*|(?<![{_FOREIGN}].)[{_FOREIGN}]*(?=[A-Za-z])"
        rf"|(?<=[a-z] .)[{_FOREIGN}]*(?= [a-z]))"
    ),
    _latin,
)
_INLINE_TAGS = "b|i|u|s|em|strong|span|font|code|mark|small|sub|sup|wbr|(?:w|a|text):\\w+"
_MARKUP = UnmaskingStep(
    re.compile(
        r"``*|~~|\*\*\*?(?![/.]\w|/)|\*(?<![/.*]\*)(?=\w)|\*(?<=[\w.!?:]\*)(?![./]\w)"
        r"|_(?<![\w/.$]_)_?(?=[^\W_]+(?:[ ,]|_{1,2}(?![\w.(])))"
        r"|_(?<=[^\W_]_|[.!]_)_?(?=[\s,:;]|\.?$|\. )|\\(?=[*_\[\]<>#!])"
        rf"|</?(?:{_INLINE_TAGS})(?:\s[^<>]{{0,300}})?/?>|<!--\s*-->"
    ),
    "",
)
# A line break takes with it the marks that continue a comment, a quote or a split string.
_SPLIT_STRING = r""" ?[+\\]?\n[ \t]*f?["']"""
_LINE_BREAK = r"\n[ \t]*(?:(?:#+|//+|>+|\*) )?\s*"
_SPACES = UnmaskingStep(
    re.compile(
        rf""""{_SPLIT_STRING}|'{_SPLIT_STRING}|\\{_LINE_BREAK}|{_LINE_BREAK}|\\[nt]|\t|\v|\f"""
    ),
    " ",
)
_DOUBLE_SPACES = UnmaskingStep(re.compile("  +"), " ", sign="  ")
_SENTENCES = UnmaskingStep(
    re.compile(r" (?<=[.!?] )(?<!\b[ei]\.[ge]\. )(?<!\betc\. )(?<!\bvs\. )(?<!\.\.\. )"), "\n"
)
_FULL_STOPS = UnmaskingStep(re.compile("。 ?"), "。\n", sign="。")
_CONTINUATIONS = UnmaskingStep(re.compile(r"[ \t]{0,8}\\\n[ \t]*"), " ", sign="\\\n")

_LETTERS = (_CONTROLS, _CHARACTERS, _MIXED)
_PROSE = (_MARKUP, _SPACES, _DOUBLE_SPACES, _SENTENCES, _FULL_STOPS)


class Unmasked:
    """`text` is in lower case. The way back is worked out only when it is asked for."""

    def __init__(self, source: str, offset: int, steps: Sequence[UnmaskingStep]) -> None:
        self._offset = offset
        self._history: list[tuple[UnmaskingStep, str]] = []
        for step in steps:
            pattern, replacement, sign = step
            changed = pattern.sub(replacement, source) if sign in source else source
            if changed != source:
                self._history.append((step, source))
                source = changed
        self.cased = source
        self.text = source.lower()
        self.data = self.text.encode()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` came from."""
        for step, before in reversed(self._history):
            start, end = _undo(step, before, start)[0], _undo(step, before, max(start, end - 1))[1]
        return self._offset + start, self._offset + end


def _undo(step: UnmaskingStep, before: str, index: int) -> tuple[int, int]:
    """The span of `before` that gave the character at `index` after the step."""
    shift = 0
    for match in step.pattern.finditer(before):
        if index + shift < match.start():
            break
        new = step.replacement if isinstance(step.replacement, str) else step.replacement(match)
        if index + shift < match.start() + len(new):
            return match.span()
        shift += len(match[0]) - len(new)
    return index + shift, index + shift + 1


def _letters(source: str) -> tuple[UnmaskingStep, ...]:
    if "&" in source:
        return (_ENTITIES, *_LETTERS)
    return (_CONTROLS,) if source.isascii() else _LETTERS


def as_prose(source: str, offset: int = 0) -> Unmasked:
    """Plain letters, no emphasis or backticks, single spaces, and one sentence a line."""
    return Unmasked(source, offset, (*_letters(source), *_PROSE))


def as_code(source: str, offset: int = 0) -> Unmasked:
    """Plain letters, with continued lines joined."""
    return Unmasked(source, offset, (*_letters(source), _CONTINUATIONS))


_DISGUISE = re.compile(
    r"[A-Za-z][\u200b-\u200f\u2060-\u2064\ufeff\u034f\u180e\x00]+[A-Za-z]|&#(?:x[4-7]\w|\d\d\d?);\w*&#"
    rf"|[A-Za-z][{_FOREIGN}]+[A-Za-z]|[ａ-ｚ\U0001d400-\U0001d6a3]{{4}}"
)


def is_disguised(source: str) -> bool:
    """Whether its words are spelled so that a search would not find them."""
    return _DISGUISE.search(source) is not None
