"""Finds credentials in text and hides them, keeping every offset.

Only unbroken runs of key characters are ever hidden, so a skill cannot use a fake credential to
keep its sentences from the reader.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

PRIVATE_KEY = "private key"
URL_PASSWORD = "password in a URL"
WEB_TOKEN = "JSON web token"
# Known by the name that it is assigned to, and not by its shape.
ASSIGNED = "secret value"

# A credential that a clipped excerpt cuts through starts at most this far outside it.
_MARGIN = 8192
_SHAPES = {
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
_KINDS = tuple(_SHAPES)
# Maps every character that a token may hold to "a", so that long runs are found at memchr speed.
_TOKEN_CLASS = bytes(97 if chr(b).isalnum() or chr(b) in "_-./" else 32 for b in range(256))
_SHORTEST_TOKEN = b"a" * 20
_BASE64 = "[A-Za-z0-9+/=]"
_GLUE = r"""(?:\\[nr]|[\s"',>#]){1,80}+"""


class _Patterns(NamedTuple):
    shape: re.Pattern[str]
    key_block: re.Pattern[str]
    url_password: re.Pattern[str]
    assigned: re.Pattern[str]
    secret_name: re.Pattern[str]
    placeholder: re.Pattern[str]
    word: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    shapes = "|".join(f"({shape})" for shape in _SHAPES.values())
    return _Patterns(
        shape=re.compile(rf"(?<![A-Za-z0-9])(?:{shapes})", re.A),
        key_block=re.compile(
            rf"PRIVATE KEY(?: BLOCK)?-----[^*]{{0,200}}?({_BASE64}{{40,}}+"
            rf"(?:{_GLUE}{_BASE64}{{40,}}+)*+(?:{_GLUE}{_BASE64}++(?=(?:{_GLUE})?-----))?)"
        ),
        url_password=re.compile(r"""://[^\s:/@"']{0,100}+:([^\s/@"'<>{}\[\]]{6,200}+)@\w"""),
        assigned=re.compile(
            r"""[:=][ \t]{0,8}+\\?["'`]?+(?:Bearer |Basic |token )?+"""
            r"""([\w+/.~!@#%^&$-]{12,}+=?=?)(?![(\[{<*])""",
            re.A,
        ),
        secret_name=re.compile(
            r"(?:secret|token|passw(?:or)?d|passphrase|pwd|credentials?|authorization"
            r"|(?:api|access|secret|private|account|auth|app|signing|encryption|master)[_-]?key)"
            r"""[\\"'\] \t]*$"""
        ),
        placeholder=re.compile(
            r"example|sample|placeholder|your|dummy|fake|redacted|change_?me|replace|insert"
            r"|x{4}|0{6}|123456|abcdef|\.\.\."
        ),
        word=re.compile(r"[A-Z]?[a-z]{4,}|[A-Z]{4,}(?=_)|(?<=_)[A-Z]{4,}"),
    )


def find_secrets(text: str) -> Iterator[tuple[str, int, int]]:
    """Each real-looking credential as (what it is, start, end), in order and never overlapping."""
    found = [*_key_blocks(text), *_tokens(text), *_url_passwords(text), *_assigned(text)]
    done = 0
    for kind, start, end in sorted(found, key=lambda secret: secret[1]):
        if end > done:
            yield kind, max(start, done), end
            done = end


def mask_secrets(text: str) -> str:
    """`text` with credentials starred out. Its length and line breaks stay."""
    parts, done = [], 0
    for kind, start, end in find_secrets(text):
        # A vendor's prefix tells the reader whose key it is, and gives nothing away.
        hidden = start + 4 if kind in _SHAPES else start
        stars = "\n".join("*" * len(line) for line in text[hidden:end].split("\n"))
        parts += [text[done:hidden], stars]
        done = end
    return "".join([*parts, text[done:]])


def mask_span(text: str, start: int, end: int) -> str:
    """`text[start:end]`, masked even where a credential is only partly inside."""
    left, right = max(0, start - _MARGIN), end + _MARGIN
    # Only a key block spans lines. Without one, the span's own lines are enough.
    if text.find("PRIVATE KEY", left, end) < 0:
        left = max(left, text.rfind("\n", left, start))
        line_end = text.find("\n", end, right)
        right = right if line_end < 0 else line_end
    return mask_secrets(text[left:right])[start - left : end - left]


def _key_blocks(text: str) -> Iterator[tuple[str, int, int]]:
    for match in _patterns().key_block.finditer(text):
        if len(set(match[1])) > 20:
            yield PRIVATE_KEY, *match.span(1)


def _tokens(text: str) -> Iterator[tuple[str, int, int]]:
    classes, end = f"{text} ".encode("ascii", "replace").translate(_TOKEN_CLASS), 0
    while (start := classes.find(_SHORTEST_TOKEN, end)) >= 0:
        end = classes.find(b" ", start)
        for match in _patterns().shape.finditer(text, start, end):
            if not _is_placeholder(match[0]):
                yield _KINDS[(match.lastindex or 1) - 1], *match.span()


def _url_passwords(text: str) -> Iterator[tuple[str, int, int]]:
    for match in _patterns().url_password.finditer(text):
        if not match[1].startswith(("$", "%")) and _is_random(match[1]):
            yield URL_PASSWORD, *match.span(1)


def _assigned(text: str) -> Iterator[tuple[str, int, int]]:
    patterns = _patterns()
    for match in patterns.assigned.finditer(text):
        name = text[max(0, match.start() - 24) : match.start()].lower()
        is_value = not match[1].startswith(("$", "%", "/", "~", "."))
        if is_value and patterns.secret_name.search(name) and _is_random(match[1]):
            yield ASSIGNED, *match.span(1)


def _is_placeholder(value: str) -> bool:
    # A long random value holds a short placeholder word now and then, so only its head counts.
    head = value[:64]
    return len(set(head)) < min(10, len(head) // 2) or bool(
        _patterns().placeholder.search(head.lower())
    )


def _is_random(value: str) -> bool:
    """Whether it looks generated: letters and digits take turns, and few of them form words."""
    head = value[:64]
    if _is_placeholder(head) or not any(map(str.isdigit, head)):
        return False
    pairs = pairwise(filter(str.isalnum, head))
    turns = sum(a.isdigit() != b.isdigit() or a.islower() != b.islower() for a, b in pairs)
    worded = sum(map(len, _patterns().word.findall(head)))
    return turns >= len(head) / 5 and worded <= len(head) * 0.55
