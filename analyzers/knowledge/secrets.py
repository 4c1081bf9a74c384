"""What a variable's name says: whether it holds a secret, and whose."""

import re
from functools import cache, lru_cache

from skillscan_tui.analyzers.knowledge.hosts import Host, HostKind, is_under
from skillscan_tui.analyzers.knowledge.tables import table

_WORD = re.compile(r"[A-Z0-9]+(?![a-z])|[A-Z]?[a-z0-9]+")
_LONGEST_NAME = 200
# Shorter words, such as "ai" or "db", are in too many domains to tie a secret to one.
_SHORTEST_BRAND = 3


def is_secret(name: str) -> bool:
    """Whether a variable of this name holds a secret: `GH_TOKEN` does, `MAX_TOKENS` does not."""
    words = _split(name)
    if not words or words[-1] in _words("describes") or not _words("public").isdisjoint(words):
        return "_".join(words) in _words("connections")
    if words[-1] == "key":
        return len(words) > 1 and words[-2] not in _words("plain_keys")
    return not _words("secret").isdisjoint(words) and words != ("pwd",)


def is_well_known(name: str) -> bool:
    """Whether it is a credential of a major service, or one that no service should receive."""
    return is_secret(name) and (bool(vendor_domains(name)) or _is_personal(name))


def is_own_host(name: str, host: Host, as_login: bool = False) -> bool:
    """Whether the host belongs to the service that issued this secret."""
    if host.disguised:
        return False
    if domains := vendor_domains(name):
        is_vendors = any(is_under(host.name, domain) for domain in domains)
        # A bucket's tenant sees what is uploaded, but only the vendor sees the login.
        is_unseen = as_login and host.service == "storage bucket"
        return is_vendors and (is_unseen or not _is_rented(name, host))
    if host.is_anonymous and host.service != "chat webhook":
        return False
    brand = [word for word in _split(name) if word not in _generic()]
    label = host.domain.partition(".")[0]
    spellings = {label.replace("-", ""), host.domain.replace(".", ""), *label.split("-")}
    return any(
        word in spellings or (len(word) > _SHORTEST_BRAND and word in label)
        for word in (*brand, "".join(brand))
        if len(word) >= _SHORTEST_BRAND
    )


def vendor_domains(name: str) -> tuple[str, ...]:
    """The domains of the known vendor that the name mentions, if any."""
    vendors = table("secrets")["vendors"]
    return tuple(domain for word in _split(name) for domain in vendors.get(word, "").split())


def _is_rented(name: str, host: Host) -> bool:
    """A vendor's host that serves its customers, such as a bucket, is no home for its keys."""
    return host.kind is HostKind.OPEN and _words("hosted").isdisjoint(_split(name))


def _is_personal(name: str) -> bool:
    joined = f"_{'_'.join(_split(name))}_"
    return any(f"_{part}_" in joined for part in _words("personal") | _words("connections"))


@lru_cache(maxsize=4096)
def _split(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(name[:_LONGEST_NAME]))


@cache
def _generic() -> frozenset[str]:
    return _words("secret") | _words("generic")


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(table("secrets")[key].split())
