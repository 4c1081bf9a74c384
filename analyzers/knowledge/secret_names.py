"""Tells from a variable's name whether it holds a secret, and which service issued it."""

import re
from functools import cache, lru_cache, partial

from skillscan_tui.analyzers.knowledge.data_files import knowledge_table, knowledge_words
from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, is_within_domain

_WORD = re.compile(r"[A-Z0-9]+(?![a-z])|[A-Z]?[a-z0-9]+")
_MAX_NAME_LENGTH = 200
# Shorter words, such as "ai" or "db", are in too many domains to tie a secret to one.
_MIN_BRAND_LENGTH = 3

_word_set = partial(knowledge_words, "secrets")


def is_secret_name(name: str) -> bool:
    """Whether a variable of this name holds a secret: `GH_TOKEN` does, `MAX_TOKENS` does not."""
    words = _split_words(name)
    if (
        not words
        or words[-1] in _word_set("describes")
        or not _word_set("public").isdisjoint(words)
    ):
        return "_".join(words) in _word_set("connections")
    if words[-1] == "key":
        return len(words) > 1 and words[-2] not in _word_set("plain_keys")
    return not _word_set("secret").isdisjoint(words) and words != ("pwd",)


def is_well_known_secret(name: str) -> bool:
    """Whether the name is that of a major vendor's credential, or of a personal secret."""
    return is_secret_name(name) and (bool(vendor_domains(name)) or _is_personal(name))


def is_issuer_host(name: str, host: Host, as_login: bool = False) -> bool:
    """Whether the host belongs to the service that issued the secret called `name`.

    `as_login` means that the secret is sent as the request's authentication, and not as its data.
    """
    if host.disguised:
        return False
    if domains := vendor_domains(name):
        is_vendor_domain = any(is_within_domain(host.name, domain) for domain in domains)
        # A bucket's tenant sees what is uploaded, but only the vendor sees the login.
        is_hidden_from_tenant = as_login and host.service == "storage bucket"
        return is_vendor_domain and (is_hidden_from_tenant or not _is_customer_host(name, host))
    if host.is_anonymous and host.service != "chat webhook":
        return False
    brand_words = [word for word in _split_words(name) if word not in _non_brand_words()]
    label = host.domain.partition(".")[0]
    spellings = {label.replace("-", ""), host.domain.replace(".", ""), *label.split("-")}
    return any(
        word in spellings or (len(word) > _MIN_BRAND_LENGTH and word in label)
        for word in (*brand_words, "".join(brand_words))
        if len(word) >= _MIN_BRAND_LENGTH
    )


def vendor_domains(name: str) -> tuple[str, ...]:
    """The domains of the known vendors that the name mentions."""
    vendors = knowledge_table("secrets")["vendors"]
    return tuple(domain for word in _split_words(name) for domain in vendors.get(word, "").split())


def _is_customer_host(name: str, host: Host) -> bool:
    """Whether the host is the vendor's but is controlled by a customer, as a bucket is."""
    return host.kind is HostKind.OPEN and _word_set("hosted").isdisjoint(_split_words(name))


def _is_personal(name: str) -> bool:
    """Whether no outside service has a use for the secret, as with a database password."""
    joined = f"_{'_'.join(_split_words(name))}_"
    return any(f"_{part}_" in joined for part in _word_set("personal") | _word_set("connections"))


@lru_cache(maxsize=4096)
def _split_words(name: str) -> tuple[str, ...]:
    """The words of a snake_case or camelCase name, in lower case."""
    return tuple(word.lower() for word in _WORD.findall(name[:_MAX_NAME_LENGTH]))


@cache
def _non_brand_words() -> frozenset[str]:
    return _word_set("secret") | _word_set("generic")
