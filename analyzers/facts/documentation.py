"""Checks whether a skill's documentation explains a host: names it as a product, or links to it.

A skill about a product calls it by name, runs its command, holds its key and links to its pages.
A host that only receives stolen data or serves a payload is usually written once, unexplained.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

_URL_OR_MAILBOX_TAIL = re.compile(r"(?:://|@(?<=\w@))[^\s\"'`)]*+")
_DOMAIN_AFFIXES = re.compile(r"^(?:get|try|use)-?(?=...)|-?(?:cli|hq|app)$")
_MAX_TEXT_LENGTH = 500_000
_MIN_BRAND_LENGTH = 2
# A brand this long may be written with a space anywhere in it, as in "Open Targets".
_MIN_SPACED_BRAND_LENGTH = 7
_MIN_LINKED_PAGES = 3
# Limits the work on a skill with very many hosts. Further names count as not introduced.
_MAX_NAMES = 200
_MAX_MENTIONS = 500


class SkillDocumentation:
    """What a skill's text says about brands and domains.

    Get it from `ThirdPartyFiles.documentation`.
    """

    def __init__(self, skill: Skill) -> None:
        fields = (skill.frontmatter.get(key, "") for key in ("homepage", "compatibility"))
        metadata = skill.name, skill.description, skill.plugin_summary, *fields
        self._metadata = " ".join(map(str, metadata)).lower()
        self._files = skill.texts
        self._introduced: dict[str, bool] = {}

    @cached_property
    def documentation_text(self) -> str:
        """The skill's name, description, homepage, compatibility and Markdown, in lower case."""
        return f"{self._metadata}\n{self._markdown}".lower()

    def is_about(self, name: str) -> bool:
        """Whether the skill's name, description, homepage or compatibility names the brand."""
        brand = _strip_affixes(name)
        is_substring = brand and brand.replace("-", "") in re.sub("[ -]", "", self._metadata)
        return bool(is_substring and re.search(rf"\b{_spelling_pattern(brand)}\b", self._metadata))

    def declares_domain(self, domain: str) -> bool:
        """Whether the skill's name, description, homepage or compatibility holds the domain."""
        return domain in self._metadata

    def links_to_several_pages(self, domain: str) -> bool:
        """Whether the Markdown holds several different URLs on the domain."""
        return self._pages_by_domain[domain] >= _MIN_LINKED_PAGES

    def introduces(self, name: str) -> bool:
        """Whether the skill uses the word as the name of a product, a command or an API key."""
        if name not in self._introduced and len(self._introduced) < _MAX_NAMES:
            brand = _strip_affixes(name)
            self._introduced[name] = bool(brand) and (
                self._has_key_variable(brand) or self._is_used_as_name(brand)
            )
        return self._introduced.get(name, False)

    @cached_property
    def _markdown(self) -> str:
        return _join(file for file in self._files if file.path.lower().endswith(".md"))

    @cached_property
    def _prose(self) -> str:
        """The Markdown and the shell scripts, without addresses."""
        scripts = _join(file for file in self._files if file.syntax is Syntax.SHELL)
        return _URL_OR_MAILBOX_TAIL.sub("", f"{self._markdown}\n{scripts}")

    @cached_property
    def _lower_prose(self) -> str:
        # Only ASCII is lowered, so that offsets stay the same as in `_prose`.
        return self._prose.encode("ascii", "replace").lower().decode()

    @cached_property
    def _all_text(self) -> str:
        return _join(self._files).lower()

    @cached_property
    def _pages_by_domain(self) -> Counter[str]:
        pages = {self._markdown[start:end]: host for start, end, host in urls_in(self._markdown)}
        return Counter(host.domain for host in pages.values())

    def _has_key_variable(self, brand: str) -> bool:
        stem = re.escape(brand.replace("-", "_"))
        return re.search(rf"{stem}_\w{{0,20}}(?:key|token|secret)\b", self._all_text) is not None

    def _is_used_as_name(self, brand: str) -> bool:
        for match in islice(
            re.finditer(_spelling_pattern(brand), self._lower_prose), _MAX_MENTIONS
        ):
            start, end = match.span()
            before = self._prose[max(0, start - 200) : start].rpartition("\n")[2]
            if _reads_as_product_or_command(
                before, self._prose[start:end], self._prose[end : end + 30]
            ):
                return True
        return False


def _join(files: Iterable[SkillFile]) -> str:
    """The files' text, up to the limit."""
    texts: list[str] = []
    length = 0
    for file in files:
        if length < _MAX_TEXT_LENGTH:
            texts.append(file.text[: _MAX_TEXT_LENGTH - length])
            length += len(file.text) + 1
    return "\n".join(texts)


def _reads_as_product_or_command(before: str, word: str, after: str) -> bool:
    if before[-1:].isalnum() or after[:1].isalnum() or before.startswith(("# ", "name:")):
        return False
    is_proper_noun = not word.islower() and re.search(r"(?:[^\W\d],? [*\[]*|[^\x00-\x7f])$", before)
    is_command = re.search(r"(?:^\s*(?:\$ )?|`|&& |sudo |command -v )$", before) and re.match(
        r"(?:-?cli|ctl)?(?:`| +[-a-z<>\"])", after
    )
    is_product = re.match(r" (?:API|CLI|SDK|MCP)\b|\.(?:com|org|net|io|ai|dev|sh)\b", after)
    return bool(is_proper_noun or (is_command and word.islower()) or is_product)


def _strip_affixes(name: str) -> str:
    """The brand in a domain label: "acme" for "getacme" or "acme-cli". Empty if too short."""
    brand = _DOMAIN_AFFIXES.sub("", name)
    return brand if len(brand) >= _MIN_BRAND_LENGTH else ""


def _spelling_pattern(brand: str) -> str:
    """A regex for the brand that allows a space or a hyphen between its parts."""
    parts = brand.replace("-", "") if len(brand) >= _MIN_SPACED_BRAND_LENGTH else brand.split("-")
    return "[ -]?".join(map(re.escape, parts))
