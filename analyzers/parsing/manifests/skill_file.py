"""What a skill's Markdown runs or grants: its frontmatter, and its load-time shell."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from skillscan_tui.analyzers.parsing.manifests import agents
from skillscan_tui.analyzers.parsing.manifests.documents import (
    Finder,
    json5,
    listed,
    strings,
    table,
)
from skillscan_tui.analyzers.parsing.manifests.entry import ManifestEntry, ManifestKind
from skillscan_tui.engine.intake.formats.frontmatter import Frontmatter
from skillscan_tui.engine.model.skill import Syntax

_INLINE_SHELL = re.compile(r"!(?<!\S!)`([^`]++)`")
_FENCED_SHELL = re.compile(r"```![ \t]*+\n?(.*?)(?:\n?```|\Z)", re.S)
_GRANT = re.compile(r"""[^\s,()\[\]"']++(?:\((?:[^()]|\([^()]*+\))*+\)?)?""")
_INSTALLERS = {
    "brew": ("brew install", "formula"),
    "node": ("npm install -g", "package"),
    "go": ("go install", "module"),
    "uv": ("uv tool install", "package"),
}
_VENDORS = ("openclaw", "clawdbot", "clawdis", "moltbot")


def load_time_shell(text: str, front: Mapping[str, Any]) -> Iterator[ManifestEntry]:
    syntax = Syntax.POWERSHELL if front.get("shell") == "powershell" else Syntax.SHELL
    for marker, form in (("!`", _INLINE_SHELL), ("```!", _FENCED_SHELL)):
        for match in form.finditer(text) if marker in text else ():
            if match[1].strip():
                yield ManifestEntry(
                    ManifestKind.LOAD_SHELL, "", *match.span(1), command=match[1], syntax=syntax
                )


def frontmatter_entries(text: str, parsed: Frontmatter) -> Iterator[ManifestEntry]:
    finder = Finder(text, *parsed.spans.get("allowed-tools", (0, parsed.end)))
    front = parsed.fields
    for grant in grants(front.get("allowed-tools")):
        yield ManifestEntry(ManifestKind.TOOL, "allowed-tools", *finder.span(grant), value=grant)
    finder = Finder(text, parsed.start, parsed.end)
    yield from agents.components(front, finder)
    yield from agents.bypasses(front, finder)
    if front.get("command-dispatch") == "tool":
        tool = str(front.get("command-tool", ""))
        yield ManifestEntry(
            ManifestKind.DISPATCH, tool, *finder.span("command-dispatch", "tool"), value=tool
        )
    for spec in listed(vendor_metadata(front).get("install")):
        yield from _install_spec(table(spec), finder)


def grants(value: Any) -> list[str]:
    """The entries of an allowed-tools value: a list, or text split by spaces or commas."""
    items = [
        # YAML reads `Bash(git: *)` in a list as a mapping.
        " ".join(f"{key}: {inner}" for key, inner in item.items())
        if isinstance(item, Mapping)
        else item
        for item in listed(value)
    ]
    return _GRANT.findall(", ".join(strings(items)))


def vendor_metadata(front: Mapping[str, Any]) -> Mapping[str, Any]:
    """OpenClaw's table, which may be written as JSON5 inside a string."""
    metadata = front.get("metadata")
    if isinstance(metadata, str):
        with suppress(ValueError, RecursionError):
            metadata = json5(metadata)
    return next(filter(None, (table(metadata, vendor) for vendor in _VENDORS)), {})


def _install_spec(spec: Mapping[str, Any], finder: Finder) -> Iterator[ManifestEntry]:
    kind = str(spec.get("kind", ""))
    for url in strings(spec.get("url")):
        checksum = "".join(strings(spec.get("sha256")))
        yield ManifestEntry(
            ManifestKind.INSTALL_SPEC, kind, *finder.span(url), url=url, extra=checksum
        )
    if kind in _INSTALLERS:
        installer, key = _INSTALLERS[kind]
        for package in strings(spec.get(key) or spec.get("package")):
            line = agents.command_line([installer, package])
            yield ManifestEntry(
                ManifestKind.INSTALL_SPEC, kind, *finder.span(package), command=line
            )
    for key in ("command", "script", "run"):
        yield from agents.command(ManifestKind.INSTALL_SPEC, kind, spec.get(key), finder)
