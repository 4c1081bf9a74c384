"""Builds the small pieces of English that messages share."""

from collections.abc import Iterable


def pluralize(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, such as "1 skill" or "1,200 skills"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def join_words(words: Iterable[str], conjunction: str) -> str:
    """One or more words, as in "a, b or c"."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def truncate(text: str, length: int) -> str:
    """`text` in at most `length` characters. If it is cut, it ends in an ellipsis."""
    return text if len(text) <= length else text[: length - 1] + "…"


def did_you_mean(word: str, known: Iterable[str], count: int = 1) -> str:
    """A question that offers up to `count` of the known words, or "" if none is close."""
    # Only a mistake needs this import.
    from difflib import get_close_matches

    close = get_close_matches(word, list(known), n=count)
    return f"did you mean {join_words(close, 'or')}?" if close else ""
