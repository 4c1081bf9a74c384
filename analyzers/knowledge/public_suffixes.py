"""Finds the registrable domain of a host name, by the Public Suffix List."""

import os
from collections import defaultdict
from functools import cache
from pathlib import Path

from publicsuffixlist import PSLFILE, PublicSuffixList

from skillscan_tui.analyzers.disk_cache import disk_cached

_PRIVATE_SECTION = "// ===BEGIN PRIVATE DOMAINS==="


def registrable_domain(name: str) -> str:
    """The part of a name that one party owns: "b.co.uk" for "a.b.co.uk".

    On a shared domain such as github.io, that is the tenant's own subdomain.
    """
    return _suffix_list(name.rpartition(".")[2], True).privatesuffix(name) or name


def is_tenant_host(name: str) -> bool:
    """Whether the name is under a shared domain, one from the list's private section."""
    tld = name.rpartition(".")[2]
    return _suffix_list(tld, True).publicsuffix(name) != _suffix_list(tld, False).publicsuffix(name)


@cache
def _suffix_list(tld: str, with_private: bool) -> PublicSuffixList:
    """The rules for one TLD only. Loading the whole list takes a sixth of a small scan's time."""
    icann, private = _cached_rules()
    source = icann.get(tld, "") + (private.get(tld, "") if with_private else "")
    return PublicSuffixList(source, accept_encoded_idn=False)


@cache
def _cached_rules() -> list[dict[str, str]]:
    return list(disk_cached("suffixes", str(os.stat(PSLFILE).st_mtime_ns), _parse_rules_by_tld))


def _parse_rules_by_tld() -> list[dict[str, str]]:
    """The list's ICANN section and its private section, each as its rules' text by TLD."""
    sections = []
    for section in Path(PSLFILE).read_text("utf-8").split(_PRIVATE_SECTION):
        rules: defaultdict[str, str] = defaultdict(str)
        for line in section.splitlines():
            if line and not line.startswith("//"):
                rules[line.rpartition(".")[2]] += f"{line}\n"
        sections.append(dict(rules))
    return sections
