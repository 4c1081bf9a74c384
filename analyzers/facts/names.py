"""Tells a service that a skill is really about from a host that only has a fitting name.

A skill about a product calls it by name, runs its command, holds its key and links to its pages.
A host that is there to take or deliver something is most often written once and never explained.
"""

import re
from collections import Counter
from functools import cached_property
from itertools import islice

from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import Skill, Syntax

_ADDRESS = re.compile(r"(?:://|@(?<=\w@))[^\s\"'`)]*+")
_AFFIXES = re.compile(r"^(?:get|try|use)-?(?=...)|-?(?:cli|hq|app)$")
_MOST_TEXT = 500_000
_SHORTEST_BRAND = 2
# A brand this long is also known with a space in it, as in "Open Targets".
_LONG_BRAND = 7
_SEVERAL_PAGES = 3
# Past this many names, a skill is a flood of hosts, and none counts as introduced.
_MOST_NAMES = 200
_MOST_MENTIONS = 500


class Names:
    """Get it with `context.shared(Names)`."""

    def __init__(self, skill: Skill, context: Context) -> None:
        fields = (skill.frontmatter.get(key, "") for key in ("homepage", "compatibility"))
        self._subject = " ".join(map(str, (skill.name, skill.description, *fields))).lower()
        pages = (file.text for file in skill.texts if file.path.lower().endswith(".md"))
        self._pages = "\n".join(pages)[:_MOST_TEXT]
        scripts = "\n".join(file.text for file in skill.texts if file.syntax is Syntax.SHELL)
        self._prose = _ADDRESS.sub("", f"{self._pages}\n{scripts[:_MOST_TEXT]}")
        # Lowering only ASCII keeps the offsets.
        self._lower = self._prose.encode("ascii", "replace").lower().decode()
        self._all = "\n".join(file.text for file in skill.texts)[:_MOST_TEXT].lower()
        self._introduced: dict[str, bool] = {}

    @cached_property
    def documentation_text(self) -> str:
        """What the skill tells its reader, in lower case."""
        return f"{self._subject}\n{self._pages}".lower()

    def is_subject(self, name: str) -> bool:
        """Whether the skill's name or description has the word."""
        brand = _brand(name)
        is_there = brand and brand.replace("-", "") in re.sub("[ -]", "", self._subject)
        return bool(is_there and re.search(rf"\b{_spellings(brand)}\b", self._subject))

    def is_declared(self, domain: str) -> bool:
        """Whether the frontmatter spells the domain out."""
        return domain in self._subject

    def is_documented(self, domain: str) -> bool:
        """Whether several different pages of the domain are named."""
        return self._linked[domain] >= _SEVERAL_PAGES

    def is_introduced(self, name: str) -> bool:
        """Whether the word is used as the name of a product, of a command or of a key."""
        if name not in self._introduced and len(self._introduced) < _MOST_NAMES:
            brand = _brand(name)
            self._introduced[name] = bool(brand) and (self._has_key(brand) or self._is_name(brand))
        return self._introduced.get(name, False)

    @cached_property
    def _linked(self) -> Counter[str]:
        pages = {self._pages[start:end]: host for start, end, host in urls_in(self._pages)}
        return Counter(host.domain for host in pages.values())

    def _has_key(self, brand: str) -> bool:
        stem = re.escape(brand.replace("-", "_"))
        return re.search(rf"{stem}_\w{{0,20}}(?:key|token|secret)\b", self._all) is not None

    def _is_name(self, brand: str) -> bool:
        for match in islice(re.finditer(_spellings(brand), self._lower), _MOST_MENTIONS):
            start, end = match.span()
            before = self._prose[max(0, start - 200) : start].rpartition("\n")[2]
            if _reads_as_a_name(before, self._prose[start:end], self._prose[end : end + 30]):
                return True
        return False


def _reads_as_a_name(before: str, word: str, after: str) -> bool:
    if before[-1:].isalnum() or after[:1].isalnum() or before.startswith(("# ", "name:")):
        return False
    is_proper = not word.islower() and re.search(r"(?:[^\W\d],? [*\[]*|[^\x00-\x7f])$", before)
    is_command = re.search(r"(?:^\s*(?:\$ )?|`|&& |sudo |command -v )$", before) and re.match(
        r"(?:-?cli|ctl)?(?:`| +[-a-z<>\"])", after
    )
    is_product = re.match(r" (?:API|CLI|SDK|MCP)\b|\.(?:com|org|net|io|ai|dev|sh)\b", after)
    return bool(is_proper or (is_command and word.islower()) or is_product)


def _brand(name: str) -> str:
    brand = _AFFIXES.sub("", name)
    return brand if len(brand) >= _SHORTEST_BRAND else ""


def _spellings(brand: str) -> str:
    parts = brand.replace("-", "") if len(brand) >= _LONG_BRAND else brand.split("-")
    return "[ -]?".join(map(re.escape, parts))
