"""Token counts without a tokenizer, since every model has its own."""

import re
from string import ascii_lowercase

_CHEAP = (ascii_lowercase + " ").encode()
_UNIT = re.compile(r"[\u3040-\u9fff]{1,3}|[^\W\d_]{1,12}|\d{1,3}|\n")


def estimate(text: str) -> int:
    """A count on the high side, for fitting a window or a budget."""
    data = text.encode("utf-8", "replace")
    dear = len(data.translate(None, _CHEAP))
    return int((len(data) - dear) / 3.5 + dear * 0.75) + 1


def looks_cut(sent: str, reported: int) -> bool:
    """Whether a server counted fewer tokens than any tokenizer could have made of `sent`."""
    # Some proxies have no tokenizer, and report a quarter of the length.
    guessed = len(sent.encode("utf-8", "replace")) / 4.5
    return 0 < reported < guessed and reported < 0.7 * len(_UNIT.findall(sent))
