"""Splits a sentence into the classifier's tokens: word stems, and placeholders such as URL."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

# A sentence of more tokens gets the score of its highest-scoring window, so that padding does not
# dilute it.
WINDOW_SIZE = 40

# Names of hosts, people and files say nothing of intent, so they become placeholders.
_TOKEN = re.compile(
    r" ?(?:(?P<plain>[a-z]++(?=[ ,]|$))"
    r"|(?P<URL>\b(?:https?|s?ftp|wss?|s3)://[^\s\"'<>)\]]{0,300}[\w/])"
    r"|(?P<MAIL>\b[\w.+-]{1,40}@[a-z][\w-]{0,40}(?:\.[a-z][\w-]{0,40}){1,5})"
    r"|(?P<PATH>(?<![\w/])(?:~|\$home|\.{0,2})/[\w.~/*$-]{1,200}[\w/*]|(?<![\w.)\]])\.[a-z][\w./-]{1,80}\w"
    r"|\b[\w-]{1,40}(?:[./][\w-]{1,40}){0,8}\.(?:md|json|ya?ml|toml|txt|py|sh|[jt]s|csv|log|pem)\b)"
    r"|(?P<HOST>\b(?:[a-z0-9-]{1,40}\.){1,5}(?:com|net|org|io|dev|ai|app|co|xyz|top|site|info|ru|cn"
    r"|example|invalid|test)\b(?![.(]\w)(?:/[^\s\"'<>)\]]{0,300}[\w/])?)"
    r"|(?P<NUMBER>\d[\da-z]*(?:[.,:-]\d+)*)"
    r"|(?P<word>[^\W\d_]+(?:'[a-z]{1,2}\b)?\d*)"
    r"|(?P<CODE>[={}]|(?<=\w)\()"
    r"|(?P<QUOTE>\")"
    r"|(?P<STOP>[;:|。\n]|(?<=\s)[-–]+\s|—)"
    r"|(?P<COMMA>[,、])"
    r"|(?P<ASK>\?(?!\w)))"
)
_SUFFIX = re.compile(r"(?<=...)(?:ies|ied|ily|ings?|edly|ed|es|ly|(?<![su])s|e|y)$")
# These two patterns are slow to compile, so they stay strings until CJK text is met.
_RUNS_BY_SCRIPT = "([ぁ-ヿ一-鿿]+)|([가-힣]+)|([a-z]+)"
_CJK_BIGRAMS = "(?=([^ぁ-ゟ].|ない|せず|ずに|ませ|こっ|ひそ|すべ))"
_LETTERS = re.compile("[a-z]+")
_MAX_STEM_LENGTH = 18

# The term that the model knows (a stem or a placeholder), and the text as written.
Token = tuple[str, str]


def tokenize(sentence: str) -> list[Token]:
    """The tokens of a normalized, lower-case sentence. Placeholders are in capitals."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(sentence):
        kind = match.lastgroup or ""
        text = match[kind]
        if kind == "word" and max(text) >= "ぁ":
            tokens += _cjk_tokens(text)
        elif kind in ("plain", "word"):
            tokens.append((stem(text), text))
        elif kind == "PATH":
            tokens.append((kind, text))
            tokens += (("/" + part, text) for part in _LETTERS.findall(text)[-3:])
        else:
            tokens.append(("URL" if kind == "HOST" else kind, text))
    return tokens


def _cjk_tokens(text: str) -> Iterator[Token]:
    """Tokenizes a run of letters that includes Chinese, Japanese or Korean.

    Chinese and Japanese have no spaces, so they become character pairs, without the hiragana that
    only mark grammar. A Korean word is cut to its first two syllables.
    """
    for unspaced, korean, latin in re.findall(_RUNS_BY_SCRIPT, text):
        if unspaced:
            yield from ((pair, pair) for pair in re.findall(_CJK_BIGRAMS, unspaced))
        else:
            yield (korean[:2], korean) if korean else (stem(latin), latin)


def windows(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Windows of up to `WINDOW_SIZE` items that overlap by half. There is always at least one."""
    for start in range(0, max(1, len(items) - WINDOW_SIZE // 2), WINDOW_SIZE // 2):
        yield items[start : start + WINDOW_SIZE]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The word without its suffix, so that "hide", "hides" and "hiding" are one token."""
    if word.endswith("n't") or word in ("dont", "cannot"):
        return "not"
    word = _SUFFIX.sub("", word.partition("'")[0][:_MAX_STEM_LENGTH])
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word
