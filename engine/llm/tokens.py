"""Estimates token counts without a tokenizer, since every model has its own."""

import re
from string import ascii_lowercase

# Lower-case text packs several bytes into a token. Any other byte is nearly a token by itself.
_CHEAP_BYTES = (ascii_lowercase + " ").encode()
# About the most that one token can cover, so the number of matches is a lower bound.
_LONGEST_TOKEN = re.compile(r"[\u3040-\u9fff]{1,3}|[^\W\d_]{1,12}|\d{1,3}|\n")


def estimate_tokens(text: str) -> int:
    """A token count that errs on the high side, for fitting a context window or a budget."""
    data = text.encode("utf-8", "replace")
    costly_bytes = len(data.translate(None, _CHEAP_BYTES))
    return int((len(data) - costly_bytes) / 3.5 + costly_bytes * 0.75) + 1


def looks_truncated(sent: str, reported: int) -> bool:
    """Whether a server reported fewer prompt tokens than any tokenizer could make of `sent`."""
    # Some proxies have no tokenizer, and report a quarter of the length.
    proxy_estimate = len(sent.encode("utf-8", "replace")) / 4.5
    return 0 < reported < proxy_estimate and reported < 0.7 * len(_LONGEST_TOKEN.findall(sent))
