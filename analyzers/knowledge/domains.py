"""Who owns a host name, by the Public Suffix List."""

import os
from collections import defaultdict
from functools import cache
from pathlib import Path

from publicsuffixlist import PSLFILE, PublicSuffixList

from skillscan_tui.analyzers.disk_cache import disk_cached

_PRIVATE_PART = "// ===BEGIN PRIVATE DOMAINS==="


def registrable_domain(name: str) -> str:
    """The part of a name that one party owns. For a cloud's tenant, that is its own host."""
    return _suffixes(name.rpartition(".")[2], True).privatesuffix(name) or name


def is_tenant(name: str) -> bool:
    """Whether it lies under a domain whose owner lets others use its names."""
    ending = name.rpartition(".")[2]
    return _suffixes(ending, True).publicsuffix(name) != _suffixes(ending, False).publicsuffix(name)


@cache
def _suffixes(ending: str, with_tenants: bool) -> PublicSuffixList:
    """Only the rules for one ending, since the whole list takes a sixth of a small scan to load."""
    registries, tenants = _rules()
    source = registries.get(ending, "") + tenants.get(ending, "") * with_tenants
    return PublicSuffixList(source, accept_encoded_idn=False)


@cache
def _rules() -> list[dict[str, str]]:
    return list(disk_cached("suffixes", str(os.stat(PSLFILE).st_mtime_ns), _rules_by_ending))


def _rules_by_ending() -> list[dict[str, str]]:
    parts = []
    for part in Path(PSLFILE).read_text("utf-8").split(_PRIVATE_PART):
        rules: defaultdict[str, str] = defaultdict(str)
        for line in part.splitlines():
            if line and not line.startswith("//"):
                rules[line.rpartition(".")[2]] += f"{line}\n"
        parts.append(dict(rules))
    return parts
