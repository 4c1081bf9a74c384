"""Turns a sentence into the words that the model knows it by."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

# A longer sentence is judged by its worst stretch, so that padding does not thin it out.
WINDOW = 40

# Names of hosts, people and files say nothing of intent, so only their kind is kept.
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
_ENDINGS = re.compile(r"(?<=...)(?:ies|ied|ily|ings?|edly|ed|es|ly|(?<![su])s|e|y)$")
# These are slow to compile, so that waits until they are needed.
_SCRIPTS = "([ぁ-ヿ一-鿿]+)|([가-힣]+)|([a-z]+)"
_PAIRS = "(?=([^ぁ-ゟ].|ない|せず|ずに|ませ|こっ|ひそ|すべ))"
_LETTERS = re.compile("[a-z]+")
_LONGEST = 18

# What the model calls it, and what was written.
Word = tuple[str, str]


def words_of(sentence: str) -> list[Word]:
    """`sentence` is unmasked and in lower case. Placeholders are in capitals."""
    words: list[Word] = []
    for match in _TOKEN.finditer(sentence):
        kind = match.lastgroup or ""
        text = match[kind]
        if kind == "word" and max(text) >= "ぁ":
            words += _wide_words(text)
        elif kind in ("plain", "word"):
            words.append((stem(text), text))
        elif kind == "PATH":
            words.append((kind, text))
            words += (("/" + part, text) for part in _LETTERS.findall(text)[-3:])
        else:
            words.append(("URL" if kind == "HOST" else kind, text))
    return words


def _wide_words(text: str) -> Iterator[Word]:
    """Pairs of characters, without the hiragana of grammar. Of a Korean word, its start."""
    for unspaced, korean, latin in re.findall(_SCRIPTS, text):
        if unspaced:
            yield from ((pair, pair) for pair in re.findall(_PAIRS, unspaced))
        else:
            yield (korean[:2], korean) if korean else (stem(latin), latin)


def windows(words: Sequence[T]) -> Iterator[Sequence[T]]:
    """Stretches that overlap by half."""
    for start in range(0, max(1, len(words) - WINDOW // 2), WINDOW // 2):
        yield words[start : start + WINDOW]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Without its ending, so that "hide", "hides" and "hiding" are one word."""
    if word.endswith("n't") or word in ("dont", "cannot"):
        return "not"
    word = _ENDINGS.sub("", word.partition("'")[0][:_LONGEST])
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word
