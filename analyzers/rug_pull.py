"""Finds tools that are fetched anew each time, so that they can change after review."""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.parsing.manifests import Entry, Kind, bundle
from skillscan_tui.analyzers.parsing.packages.commands import installed
from skillscan_tui.analyzers.parsing.packages.inventory import inventory
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill

_COMMIT = re.compile(r"[@#][0-9a-f]{40}\b")
_CONTAINER = re.compile(r"(?:docker|podman) run\b")
_FIXED_IMAGE = re.compile(r"@sha256:|[a-z]:v?\d+\.\d")


def analyze(skill: Skill, context: Context) -> Result:
    raiser = Raiser("rug_pull", context)
    findings = []
    for file, entry in context.shared(bundle).entries:
        if entry.live and entry.kind is not Kind.INSTALL_SPEC and (tool := _moving_tool(entry)):
            # A registry at least keeps each release. A branch or a URL keeps nothing.
            severity = Severity.MEDIUM if "://" in tool else Severity.LOW
            grade = Grade(severity, f"Its {entry.kind} runs whatever {tool} is at the time")
            findings.append(raiser.at("RP1", file, (entry.start, entry.end), grade))
    return Result(tuple(findings or _documented_server(skill, raiser)))


def _moving_tool(entry: Entry) -> str:
    for package in installed(entry.command):
        if not package.version and not _COMMIT.search(package.url):
            return package.name or package.url
    is_moving = _CONTAINER.match(entry.command) and not _FIXED_IMAGE.search(entry.command)
    return "its image" if is_moving else ""


def _documented_server(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    """The first MCP server that the skill tells the reader to run unpinned."""
    for file in skill.texts:
        for package in raiser.context.derived(inventory, file).commanded:
            if package.is_run and not package.version and re.search("mcp|server-", package.name):
                grade = Grade(Severity.LOW, f"Runs whatever {package.name} is at the time")
                yield raiser.in_role("RP1", file, (package.start, package.end), grade)
                return
