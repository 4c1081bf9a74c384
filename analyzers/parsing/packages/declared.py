"""The packages that requirements files, project files, inline metadata and lock files name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from skillscan_tui.analyzers.parsing.manifests.documents import parse_document
from skillscan_tui.analyzers.parsing.manifests.span_finder import SpanFinder
from skillscan_tui.analyzers.parsing.manifests.values import as_list, as_strings, mapping_at
from skillscan_tui.analyzers.parsing.packages.package import CRATES, NPM, PYPI, Package, parse
from skillscan_tui.engine.model.skill import SkillFile, Syntax

_REQUIREMENTS = re.compile(r"(?:requirements|constraints)(?:[^/]*|/[^/]+)\.(?:txt|in)$")
_REQUIREMENT = re.compile(r"^[ \t]*+(?:-e[ \t]++)?([^\s#-](?:[^\s#]|[ \t]++(?=[^\s#]))*+)", re.M)
_SCRIPT_BLOCK = re.compile(r"^# /// script\n((?:#(?! ///).*+\n)++)# ///$", re.M)
_INSTALL_REQUIRES = re.compile(r"install_requires\s*+=\s*+\[((?:[^\[\]]|\[\w*+\]){0,5000}+)\]")
_NODE_TABLES = (
    "dependencies",
    "devDependencies",
    "optionalDependencies",
    "overrides",
    "resolutions",
)
# Lock files are large and written by tools, so a pattern reads them well and fast.
_TOML_LOCK = r'(?m)^name = "([^"\n]+)"\nversion = "([^"\n]+)"'
_NPM_LOCK = (
    r'node_modules/((?:@[\w.-]+/)?[\w.-]+)": \{\s*+(?:"name": "[^"]*+",\s*+)?"version": "([^"]+)"'
)
_LOCKS = {
    "uv.lock": (PYPI, _TOML_LOCK),
    "poetry.lock": (PYPI, _TOML_LOCK),
    "pdm.lock": (PYPI, _TOML_LOCK),
    "pipfile.lock": (PYPI, r'"([\w.-]++)": \{[^{}]*?"version": "==([^"]+)"'),
    "cargo.lock": (CRATES, _TOML_LOCK),
    "package-lock.json": (NPM, _NPM_LOCK),
    "npm-shrinkwrap.json": (NPM, _NPM_LOCK),
    "yarn.lock": (NPM, r'(?m)^"?(@?[\w./-]++)@.*+\n +version:? "?(\d[^"\s]*)'),
    "pnpm-lock.yaml": (NPM, r"(?m)^  '?/?(@?[\w./-]++)@(\d[\w.+-]*)"),
    "bun.lock": (NPM, r'\["(@?[\w./-]++)@(\d[\w.+-]*)"'),
}


def is_lock(file: SkillFile) -> bool:
    return file.name.lower() in _LOCKS


def declared(file: SkillFile) -> Iterator[Package]:
    """Raises `Unreadable` for a project file that cannot be parsed."""
    name = file.name.lower()
    if is_lock(file):
        ecosystem, pattern = _LOCKS[name]
        for match in re.finditer(pattern, file.text):
            yield Package(ecosystem, match[1], match[2], "", *match.span(), is_locked=True)
    elif _REQUIREMENTS.search(file.path.lower()):
        for match in _REQUIREMENT.finditer(file.text):
            if package := parse(PYPI, match[1]):
                yield package._replace(start=match.start(1), end=match.end(1))
    elif name == "package.json":
        yield from _named(
            NPM, [mapping_at(parse_document(file), key) for key in _NODE_TABLES], file
        )
    elif name in ("pyproject.toml", "pipfile"):
        yield from _project(parse_document(file), file)
    elif file.syntax is Syntax.PYTHON:
        yield from _located(_in_script(file.text), file)


def _project(data: Any, file: SkillFile) -> Iterator[Package]:
    groups = [
        mapping_at(data, "build-system").get("requires"),
        mapping_at(data, "project").get("dependencies"),
        *mapping_at(data, "project", "optional-dependencies").values(),
        *mapping_at(data, "dependency-groups").values(),
    ]
    yield from _located((spec for group in groups for spec in as_strings(group)), file)
    poetry = mapping_at(data, "tool", "poetry")
    tables = [
        mapping_at(data, "packages"),
        mapping_at(data, "dev-packages"),
        mapping_at(data, "tool", "uv", "sources"),
    ]
    tables += [
        mapping_at(owner, "dependencies")
        for owner in (poetry, *mapping_at(poetry, "group").values())
    ]
    yield from (package for package in _named(PYPI, tables, file) if package.name != "python")


def _in_script(text: str) -> Iterator[str]:
    if "# /// script" in text and (block := _SCRIPT_BLOCK.search(text)):
        import tomllib  # Slow to load, and few scripts hold such a block.

        with suppress(ValueError, RecursionError):
            yield from as_strings(
                tomllib.loads(re.sub(r"(?m)^# ?", "", block[1])).get("dependencies")
            )
    if "install_requires" in text and (requires := _INSTALL_REQUIRES.search(text)):
        yield from re.findall(r"""["']([^"']+)["']""", requires[1])


def _located(specs: Iterable[str], file: SkillFile) -> Iterator[Package]:
    finder = SpanFinder(file.text)
    for spec in specs:
        if package := parse(PYPI, spec):
            start, end = finder.span(spec)
            yield package._replace(start=start, end=end)


def _named(ecosystem: str, tables: list[Mapping[str, Any]], file: SkillFile) -> Iterator[Package]:
    """Tables that map a name to its version, or to a table that holds its version or source."""
    finder = SpanFinder(file.text)
    for name, value in (item for named in tables for item in named.items()):
        values = (
            [mapping_at(value).get(key) for key in ("git", "url", "version")]
            if mapping_at(value)
            else []
        )
        wanted = next(as_strings(values or as_list(value)), None)
        if wanted is not None and (package := parse(ecosystem, f"{name}@{wanted}")):
            start, end = finder.span(f'"{name}"' if ecosystem == NPM else name, wanted)
            yield package._replace(start=start, end=end)
