"""Finds runs of printable text in arbitrary bytes."""

import re

_READABLE_CHARACTER = "[^\0-\x08\x0e-\x1f\x7f\ufffd]"
_MIN_SENTENCE_LENGTH = 24
_MAX_TRAILING_BYTES = 64 * 1024


def extract_strings(data: bytes) -> str:
    """Returns the runs of printable ASCII in `data`, one per line, like the strings command."""
    return b"\n".join(re.findall(rb"[ -~\t]{6,}", data)).decode()


def extract_sentences(data: bytes) -> str:
    """Returns the long readable runs in `data` that look like prose or commands, one per line."""
    text = data.decode("utf-8", "replace")
    runs = re.findall(f"{_READABLE_CHARACTER}{{{_MIN_SENTENCE_LENGTH},}}", text)
    return "\n".join(run for run in runs if has_several_words(run) or _is_unspaced_prose(run))


def extract_trailing_text(data: bytes) -> str:
    """Returns the readable text at the very end of `data`, if it looks like prose or a command."""
    backwards = data[-_MAX_TRAILING_BYTES:].rstrip(b"\0").decode("utf-8", "replace")[::-1]
    run = re.match(f"{_READABLE_CHARACTER}*", backwards)
    return extract_sentences(run[0][::-1].encode()) if run else ""


def has_several_words(run: str) -> bool:
    """Whether a run has more than one word. $IFS counts, since a shell expands it to whitespace."""
    return bool(re.search(r"[ \t]|\$\{?IFS", run.strip()))


def _is_unspaced_prose(run: str) -> bool:
    """Whether a run may be prose in a language without spaces, such as Chinese."""
    return not run.isascii() and len(set(run)) * 2 > _MIN_SENTENCE_LENGTH
