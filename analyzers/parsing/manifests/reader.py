"""Picks the reader for each file, and joins a skill's manifests."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any

from skillscan_tui.analyzers.parsing.manifests import agents, skill_file, tooling
from skillscan_tui.analyzers.parsing.manifests.documents import ManifestParseError, parse_document
from skillscan_tui.analyzers.parsing.manifests.entry import Manifest, ManifestEntry, ManifestKind
from skillscan_tui.analyzers.parsing.manifests.span_finder import SpanFinder
from skillscan_tui.analyzers.parsing.manifests.values import as_list, as_strings, mapping_at
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax, UnitKind

MAX_ENTRIES = 1000

_AGENT_FOLDER = (
    r"\.(?:claude|codex|cursor|gemini|qwen|windsurf|codeium|kiro|amp|factory|vscode|zed)"
)
# Each group is named after its reader.
_ROLES = re.compile(
    rf"""(?:^|/)(?:
    (?P<plugin>\.[\w]+-plugin/(?:plugin|marketplace)\.json|openclaw\.plugin\.json
        |gemini-extension\.json|^(?:plugin|marketplace)\.json)
    |(?P<hooks>hooks\.json|\.github/hooks/[^/]+\.json)
    |(?P<mcpServers>\.?mcp(?:[_-](?:config|settings))?\.json|claude_desktop_config\.json)
    |(?P<lspServers>\.lsp\.json)
    |(?P<monitors>monitors\.json)
    |(?P<settings>{_AGENT_FOLDER}/(?:settings(?:\.local)?\.json|config\.toml|cli\.json)
        |^settings\.json|\.claude\.json|opencode\.jsonc?)
    |(?P<sidecar>agents/openai\.ya?ml)
    |(?P<package>package\.json)
    |(?P<tasks>\.vscode/tasks\.json|[^/]+\.code-workspace)
    |(?P<container>\.?devcontainer\.json)
    )$""",
    re.X | re.I,
)
_POINTERS = ("hooks", "mcpServers", "lspServers", "monitors")
_SHAPE_HINTS = ('"hooks"', "mcpServers", "mcp_servers", '"permissions"', "apiKeyHelper")
# Markdown that agents load as a skill, a command or a subagent. Other Markdown is only read.
_LOADED = re.compile(r"(?:^|/)(?:skill\.md|(?:commands|agents|workflows)/.+\.md)$", re.I)
_PLUGIN_ROOT = re.compile(r"^\$\{?\w*PLUGIN_ROOT\}?/")


@dataclass(frozen=True, slots=True)
class Bundle:
    entries: tuple[tuple[SkillFile, ManifestEntry], ...]
    # Manifests that could not be read. The `auto_run` analyzer reports these.
    ledger: tuple[LedgerEntry, ...]

    def of(self, *kinds: ManifestKind) -> Iterator[tuple[SkillFile, ManifestEntry]]:
        return (pair for pair in self.entries if pair[1].kind in kinds)


def manifest(file: SkillFile) -> Manifest:
    """What one text file runs or grants."""
    if file.syntax is Syntax.MARKDOWN:
        return _markdown(file) if _LOADED.search(file.path) else Manifest()
    if named := _ROLES.search(file.path):
        return _read(file, str(named.lastgroup))
    if file.syntax in (Syntax.JSON, Syntax.TOML) and any(h in file.text for h in _SHAPE_HINTS):
        return Manifest(tuple(replace(e, live=False) for e in _read(file, "settings").entries))
    return _bounded(tooling.plain_file(file))


def bundle(skill: Skill, context: Context) -> Bundle:
    manifests = {file.path: context.view(manifest, file) for file in skill.texts}
    pointers = {pointer for found in manifests.values() for pointer in found.points_at}
    loaded = tuple(path + "/" for role, path in pointers if role not in _POINTERS)
    for role, path in sorted(pointers):
        if role in _POINTERS and path in manifests:
            manifests[path] = _read(skill.by_path[path], role)
    is_plugin = skill.ref.kind is UnitKind.PLUGIN or any("-plugin/" in p for p in manifests)
    entries: list[tuple[SkillFile, ManifestEntry]] = []
    ledger = []
    for file in skill.files:
        found = manifests.get(file.path, Manifest())
        named = file.path == skill.main or f"{file.path}/".startswith(loaded)
        if named and file.syntax is Syntax.MARKDOWN and not _LOADED.search(file.path):
            found = _markdown(file)
        entries += [(file, entry) for entry in found.entries]
        if is_plugin and posixpath.dirname(file.path) == "bin":
            entries.append((file, tooling.whole(ManifestKind.PROGRAM, file)))
        if found.problem:
            reason = f"not read as a manifest: {found.problem}"
            ledger.append(LedgerEntry(Status.PARTIAL, reason, file.path))
    return Bundle(tuple(entries), tuple(ledger))


def _markdown(file: SkillFile) -> Manifest:
    front = frontmatter.parse(file.text)
    declared = skill_file.frontmatter_entries(file.text, front)
    found = _bounded(chain(declared, skill_file.load_time_shell(file.text, front.fields)))
    return replace(found, problem=skill_file.frontmatter_problem(front.fields) or found.problem)


def _read(file: SkillFile, role: str) -> Manifest:
    try:
        data = parse_document(file)
    except ManifestParseError as error:
        return Manifest(problem=str(error))
    found = _bounded(_READERS[role](data, SpanFinder(file.text)))
    return replace(found, points_at=tuple(_pointers(file, data))) if role == "plugin" else found


def _bounded(entries: Iterable[ManifestEntry]) -> Manifest:
    kept = tuple(islice(entries, MAX_ENTRIES + 1))
    problem = f"over the limit of {MAX_ENTRIES:,} entries" if len(kept) > MAX_ENTRIES else ""
    return Manifest(kept[:MAX_ENTRIES], problem)


def _pointers(file: SkillFile, data: Any) -> Iterator[tuple[str, str]]:
    folder = posixpath.dirname(file.path)
    root = posixpath.dirname(folder) if folder.endswith("-plugin") else folder
    fields = {**mapping_at(data), **mapping_at(data, "experimental")}
    for role in (*_POINTERS, "commands", "agents"):
        for path in as_strings(fields.get(role)):
            yield role, posixpath.normpath(posixpath.join(root, _PLUGIN_ROOT.sub("", path)))


def _plugin(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for plugin in (data, *as_list(mapping_at(data).get("plugins"))):
        yield from agents.components(plugin, finder)


def _component_file(key: str) -> Callable[[Any, SpanFinder], Iterator[ManifestEntry]]:
    """The reader for a file that holds one component, with or without its key around it."""
    return lambda data, finder: agents.components(
        data if key in mapping_at(data) else {key: data}, finder
    )


def _sidecar(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for tool in map(mapping_at, as_list(mapping_at(data, "dependencies").get("tools"))):
        yield from agents.server(ManifestKind.MCP_SERVER, str(tool.get("value", "")), tool, finder)


_READERS: Mapping[str, Callable[[Any, SpanFinder], Iterator[ManifestEntry]]] = {
    **{key: _component_file(key) for key in _POINTERS},
    "plugin": _plugin,
    "settings": agents.settings,
    "sidecar": _sidecar,
    "package": tooling.package_scripts,
    "tasks": tooling.editor_tasks,
    "container": tooling.container_steps,
}
