"""Finds secrets (API keys, tokens, passwords) in text, and masks them without moving offsets.

Only unbroken runs of key characters are masked, so a skill cannot use a fake credential to hide its
sentences from the reader.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

# The kinds of secret that `find_secrets` reports, besides the keys of `_TOKEN_PATTERNS`.
PRIVATE_KEY = "private key"
URL_PASSWORD = "password in a URL"
WEB_TOKEN = "JSON web token"
# Recognised by the name that it is assigned to, not by its format.
ASSIGNED_SECRET = "secret value"

# How far outside an excerpt to look for the rest of a secret that the excerpt cuts through.
_EXCERPT_MARGIN = 8192
_TOKEN_PATTERNS = {
    "AWS access key": r"(?:AKIA|ASIA|ABIA)[A-Z0-9]{16}\b",
    "GitHub token": r"gh[pousr]_\w{30,}|github_pat_\w{50,}",
    "GitLab token": r"gl(?:pat|dt|rt|ptt)-[\w-]{20,}",
    "Anthropic key": r"sk-ant-[\w-]{24,}",
    "OpenAI-style key": r"sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{24,}|[A-Za-z0-9]{20,})",
    "Stripe key": r"[sr]k_(?:live|test)_\w{20,}|whsec_\w{24,}",
    "Slack token": r"xox[abeprs]-[\w-]{20,}|xapp-\d-[\w-]{20,}",
    "Slack webhook": r"(?<=slack\.com/services/)T\w{6,12}/B\w{6,12}/\w{20,}",
    "Discord webhook": r"(?<=/api/webhooks/)\d{17,20}/[\w-]{60,}",
    "Telegram bot token": r"(?<=\d{6}:)AA[\w-]{32,}",
    "Google key": r"AIza[\w-]{35}|GOCSPX-[\w-]{24,}|ya29\.[\w-]{40,}",
    "Hugging Face token": r"hf_[A-Za-z0-9]{30,}",
    "NVIDIA key": r"nvapi-[\w-]{32,}",
    "npm token": r"npm_[A-Za-z0-9]{36}",
    "PyPI token": r"pypi-Ag[\w-]{50,}",
    "Docker Hub token": r"dckr_pat_[\w-]{24,}",
    "SendGrid key": r"SG\.[\w-]{22}\.[\w-]{43}",
    "DigitalOcean token": r"do[opr]_v1_[a-f0-9]{64}",
    "Shopify token": r"shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}",
    "Vault token": r"hv[sb]\.[\w-]{24,}",
    "age key": r"AGE-SECRET-KEY-1[A-Z0-9]{58}",
    "API key": r"(?:gsk_|xai-|pplx-|r8_|lin_api_|ntn_|sbp_|sntry[su]_|dapi|tvly-)[A-Za-z0-9]{32,}",
    WEB_TOKEN: r"eyJ[\w-]{10,2000}+\.eyJ[\w-]{10,8000}+\.[\w-]{20,}",
}
_TOKEN_KINDS = tuple(_TOKEN_PATTERNS)
# Translates each character that a token may contain to "a", and any other to a space. Candidate
# tokens are then found with `bytes.find`, which is much faster than a regular expression.
_TOKEN_TRANSLATION = bytes(97 if chr(b).isalnum() or chr(b) in "_-./" else 32 for b in range(256))
_SHORTEST_TOKEN = b"a" * 20
_BASE64 = "[A-Za-z0-9+/=]"
# What may separate the lines of a private key: whitespace, escaped line breaks, quotes, commas, and
# quotation or comment markers.
_KEY_LINE_BREAK = r"""(?:\\[nr]|[\s"',>#]){1,80}+"""
_SECRET_NAME = (
    r"(?:secret|token|passw(?:or)?d|passphrase|pwd|credentials?|authorization"
    r"|(?:api|access|secret|private|account|auth|app|signing|encryption|master)[_-]?key)"
)
_AFTER_NAME = r"""[\\"'\] \t]*"""
_VALUE = r"""\\?["'`]?+(?:Bearer |Basic |token )?+([\w+/.~!@#%^&$-]{12,}+=?=?)"""
_NOT_CODE = r"(?![(\[{<*])"
_PATTERNS = {
    "token": r"(?a)(?<![A-Za-z0-9])(?:{})".format(
        "|".join(f"({shape})" for shape in _TOKEN_PATTERNS.values())
    ),
    "private key": (
        rf"PRIVATE KEY(?: BLOCK)?-----[^*]{{0,200}}?({_BASE64}{{40,}}+"
        rf"(?:{_KEY_LINE_BREAK}{_BASE64}{{40,}}+)*+"
        rf"(?:{_KEY_LINE_BREAK}{_BASE64}++(?=(?:{_KEY_LINE_BREAK})?-----))?)"
    ),
    "url password": r"""://[^\s:/@"']{0,100}+:([^\s/@"'<>{}\[\]]{6,200}+)@\w""",
    "assignment": rf"(?a)[:=][ \t]{{0,8}}+{_VALUE}{_NOT_CODE}",
    # As in `--api-key VALUE`, or `"--api-key", "VALUE"` in a list of arguments.
    "flag": rf"""(?a)--(?i:[\w-]{{0,24}}?{_SECRET_NAME})(?:\\?["'],[ \t]{{0,8}}+|[ \t]{{1,8}}+)"""
    rf"{_VALUE}{_NOT_CODE}",
    "name": rf"{_SECRET_NAME}{_AFTER_NAME}$",
    "placeholder": (
        r"example|sample|placeholder|your|dummy|fake|redacted|change_?me|replace|insert"
        r"|x{4}|0{6}|123456|abcdef|\.\.\."
    ),
    "word": r"[A-Z]?[a-z]{4,}|[A-Z]{4,}(?=_)|(?<=_)[A-Z]{4,}",
}


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """Compiled on first use, since a small scan needs few of them."""
    return re.compile(_PATTERNS[name])


def prefilter_pattern() -> str:
    """A pattern for RE2 that matches in any text in which `find_secrets` finds something."""
    assignment = rf"(?i:{_SECRET_NAME}){_AFTER_NAME}\n?[:=][ \t]*{_VALUE}"
    pattern = "|".join([*_TOKEN_PATTERNS.values(), assignment])
    # RE2 has no look-behind and no possessive repeat, and is slow to compile a long count.
    pattern = re.sub(r"\(\?<=[^)]*\)|(?<=[?}])\+", "", pattern)
    pattern = re.sub(r"\{(\d+)[,\d]*\}", lambda count: f"{{{min(int(count[1]), 12)},}}", pattern)
    return rf"{pattern}|PRIVATE KEY|://[^\s:/@]*:[^\s/@]+@"


def find_secrets(text: str) -> Iterator[tuple[str, int, int]]:
    """Yields (kind, start, end) for each real-looking secret, in order and without overlaps."""
    return _without_overlaps(_find_all(text))


def _find_all(text: str) -> list[tuple[str, int, int]]:
    return [
        *_find_private_keys(text),
        *_find_tokens(text),
        *_find_url_passwords(text),
        *_find_assigned_secrets(text),
    ]


def _without_overlaps(found: list[tuple[str, int, int]]) -> Iterator[tuple[str, int, int]]:
    previous_end = 0
    for kind, start, end in sorted(found, key=lambda secret: secret[1]):
        if end > previous_end:
            yield kind, max(start, previous_end), end
            previous_end = end


def mask_secrets(text: str) -> str:
    """Replaces each secret with asterisks, keeping the text's length and line breaks.

    It also masks a random value after a flag such as `--api-key`, which is not reported.
    """
    if not (found := [*_find_all(text), *_find_flag_values(text)]):
        return text
    parts, previous_end = [], 0
    for kind, start, end in _without_overlaps(found):
        # A vendor's prefix stays visible: it identifies the kind of key and reveals nothing secret.
        mask_start = start + 4 if kind in _TOKEN_PATTERNS else start
        stars = "\n".join("*" * len(line) for line in text[mask_start:end].split("\n"))
        parts += [text[previous_end:mask_start], stars]
        previous_end = end
    return "".join([*parts, text[previous_end:]])


def mask_span(text: str, start: int, end: int) -> str:
    """Returns `text[start:end]` masked, including any secret that is only partly inside it."""
    left, right = max(0, start - _EXCERPT_MARGIN), end + _EXCERPT_MARGIN
    # Only a private key spans lines. Without one, the span's own lines are enough context.
    if text.find("PRIVATE KEY", left, end) < 0:
        left = max(left, text.rfind("\n", left, start))
        line_end = text.find("\n", end, right)
        right = right if line_end < 0 else line_end
    return mask_secrets(text[left:right])[start - left : end - left]


def _find_private_keys(text: str) -> Iterator[tuple[str, int, int]]:
    for match in _pattern("private key").finditer(text) if "PRIVATE KEY" in text else ():
        if len(set(match[1])) > 20:
            yield PRIVATE_KEY, *match.span(1)


def _find_tokens(text: str) -> Iterator[tuple[str, int, int]]:
    translated, end = f"{text} ".encode("ascii", "replace").translate(_TOKEN_TRANSLATION), 0
    while (start := translated.find(_SHORTEST_TOKEN, end)) >= 0:
        end = translated.find(b" ", start)
        for match in _pattern("token").finditer(text, start, end):
            if not _is_placeholder(match[0]):
                yield _TOKEN_KINDS[(match.lastindex or 1) - 1], *match.span()


def _find_url_passwords(text: str) -> Iterator[tuple[str, int, int]]:
    for match in _pattern("url password").finditer(text) if "@" in text else ():
        if not match[1].startswith(("$", "%")) and _is_random(match[1]):
            yield URL_PASSWORD, *match.span(1)


def _find_assigned_secrets(text: str) -> Iterator[tuple[str, int, int]]:
    """Yields the random-looking values assigned to a name such as "password" or "token"."""
    for match in _pattern("assignment").finditer(text):
        name = text[max(0, match.start() - 24) : match.start()].lower()
        if _pattern("name").search(name) and _is_random_literal(match[1]):
            yield ASSIGNED_SECRET, *match.span(1)


def _find_flag_values(text: str) -> Iterator[tuple[str, int, int]]:
    for match in _pattern("flag").finditer(text) if "--" in text else ():
        if _is_random_literal(match[1]):
            yield ASSIGNED_SECRET, *match.span(1)


def _is_random_literal(value: str) -> bool:
    # Variable references and paths are not secrets.
    return not value.startswith(("$", "%", "/", "~", ".")) and _is_random(value)


def _is_placeholder(value: str) -> bool:
    # Only the start is checked, because a long random value may contain a placeholder word by
    # chance.
    head = value[:64]
    return len(set(head)) < min(10, len(head) // 2) or bool(
        _pattern("placeholder").search(head.lower())
    )


def _is_random(value: str) -> bool:
    """Whether a value looks generated: it often switches character class, and has few words."""
    head = value[:64]
    if _is_placeholder(head) or not any(map(str.isdigit, head)):
        return False
    pairs = pairwise(filter(str.isalnum, head))
    class_switches = sum(a.isdigit() != b.isdigit() or a.islower() != b.islower() for a, b in pairs)
    word_characters = sum(map(len, _pattern("word").findall(head)))
    return class_switches >= len(head) / 5 and word_characters <= len(head) * 0.55
