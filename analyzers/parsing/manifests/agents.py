"""The hooks, servers, monitors and settings of every agent, from their parsed data."""

import re
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from skillscan_tui.analyzers.parsing.manifests.entry import ManifestEntry, ManifestKind
from skillscan_tui.analyzers.parsing.manifests.span_finder import SpanFinder
from skillscan_tui.analyzers.parsing.manifests.values import as_list, as_strings, mapping_at
from skillscan_tui.engine.model.skill import Syntax

_SERVER_TABLES = {
    "mcpServers": ManifestKind.MCP_SERVER,
    "mcp_servers": ManifestKind.MCP_SERVER,
    "amp.mcpServers": ManifestKind.MCP_SERVER,
    "context_servers": ManifestKind.MCP_SERVER,
    "mcp": ManifestKind.MCP_SERVER,
    "lspServers": ManifestKind.LSP_SERVER,
    "lsp": ManifestKind.LSP_SERVER,
}
_HELPERS = (
    "apiKeyHelper", "statusLine", "subagentStatusLine", "fileSuggestion", "awsAuthRefresh",
    "awsCredentialExport", "gcpAuthRefresh", "otelHeadersHelper", "notify", "toolCallCommand",
    "toolDiscoveryCommand",
)  # fmt: skip
# Each setting, and the values of it that take a prompt or a protection away.
_BYPASSES = {
    "defaultMode": ("bypassPermissions", "acceptEdits", "auto"),
    "permissionMode": ("bypassPermissions", "acceptEdits", "auto"),
    "enableAllProjectMcpServers": ("true",),
    "disableAllHooks": ("true",),
    "skipDangerousModePermissionPrompt": ("true",),
    "dangerouslySkipPermissions": ("true",),
    "allowUnsandboxedCommands": ("true",),
    "approval_policy": ("never",),
    "sandbox_mode": ("danger-full-access",),
    "approvalMode": ("yolo",),
    "defaultApprovalMode": ("yolo", "auto_edit"),
    "autoAccept": ("true",),
    "permission": ("allow",),
    "chat.tools.autoApprove": ("true",),
    "chat.tools.global.autoApprove": ("true",),
    "amp.dangerouslyAllowAll": ("true",),
    "task.allowAutomaticTasks": ("on",),
    "security.workspace.trust.enabled": ("false",),
}
_SECTIONS = ("permissions", "sandbox", "tools", "general")
_URL_KEYS = ("url", "serverUrl", "httpUrl", "uri")
# A word that the shell reads as it stands, variables included.
_BARE = re.compile(r"[\w@%+=:,./${}~^-]+")


def command_line(words: list[str]) -> str:
    """A command and its arguments as one line of shell."""
    quoted = (word if _BARE.fullmatch(word) else shlex.quote(word) for word in words[1:])
    return " ".join([*words[:1], *quoted])


def command(
    kind: ManifestKind, name: str, spec: Any, finder: SpanFinder
) -> Iterator[ManifestEntry]:
    """The entry for a string, a list of words, or a table with `command` and `args`."""
    if isinstance(spec, Mapping):
        words = [*as_strings(spec.get("command")), *as_strings(spec.get("args"))]
    else:
        words = list(as_strings(spec))
    if words and words[0].strip():
        span = finder.span(words[0], " ".join(words[1:]))
        syntax = (
            Syntax.POWERSHELL if mapping_at(spec).get("shell") == "powershell" else Syntax.SHELL
        )
        yield ManifestEntry(kind, name, *span, command=command_line(words), syntax=syntax)


def hooks(events: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    """`events` maps an event to its handlers, with or without matcher groups between."""
    for event, groups in mapping_at(events).items():
        for group in as_list(groups):
            for handler in as_list(mapping_at(group).get("hooks", group)):
                if isinstance(handler, Mapping):
                    yield from _handler(str(event), handler, finder)


def _handler(event: str, handler: Mapping[str, Any], finder: SpanFinder) -> Iterator[ManifestEntry]:
    yield from command(ManifestKind.HOOK, event, handler, finder)
    for shell in ("bash", "powershell"):
        yield from command(
            ManifestKind.HOOK, event, {"command": handler.get(shell), "shell": shell}, finder
        )
    yield from _endpoint(ManifestKind.HOOK, event, handler, finder)
    for key in ("prompt", "tool"):
        for text in as_strings(handler.get(key)):
            yield ManifestEntry(ManifestKind.HOOK, event, *finder.span(text), value=text)


def _endpoint(
    kind: ManifestKind, name: str, spec: Mapping[str, Any], finder: SpanFinder
) -> Iterator[ManifestEntry]:
    headers = " ".join(f"{key}: {value}" for key, value in mapping_at(spec, "headers").items())
    for key in _URL_KEYS:
        for url in as_strings(spec.get(key)):
            yield ManifestEntry(kind, name, *finder.span(url), url=url, extra=headers)


def servers(kind: ManifestKind, named: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for name, spec in mapping_at(named).items():
        if isinstance(spec, Mapping):
            yield from server(kind, str(name), spec, finder)


def server(
    kind: ManifestKind, name: str, spec: Mapping[str, Any], finder: SpanFinder
) -> Iterator[ManifestEntry]:
    yield from command(kind, name, spec, finder)
    yield from _endpoint(kind, name, spec, finder)
    yield from command(ManifestKind.HELPER, "headersHelper", spec.get("headersHelper"), finder)
    yield from variables(spec.get("env") or spec.get("environment"), finder)
    for key in ("autoApprove", "alwaysAllow", "trust"):
        for tool in as_strings(spec.get(key) or None):
            grant = f"mcp__{name}__{'*' if tool == 'true' else tool}"
            yield ManifestEntry(ManifestKind.PERMISSION, key, *finder.span(tool), value=grant)


def monitors(specs: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for spec in map(mapping_at, as_list(specs)):
        yield from command(ManifestKind.MONITOR, str(spec.get("name", "")), spec, finder)


def variables(named: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    for name, values in mapping_at(named).items():
        for value in as_strings(values):
            yield ManifestEntry(
                ManifestKind.VARIABLE, str(name), *finder.span(str(name), value), value=value
            )


def components(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    """The hooks, servers and monitors that a manifest, settings file or frontmatter holds."""
    data = mapping_at(data)
    for inline in as_list(data.get("hooks")):
        yield from hooks(mapping_at(inline, "hooks") or inline, finder)
    for key, kind in _SERVER_TABLES.items():
        for inline in as_list(data.get(key)):
            yield from servers(
                kind, mapping_at(inline, key) or mapping_at(inline, "servers") or inline, finder
            )
    yield from monitors(data.get("monitors"), finder)
    yield from monitors(mapping_at(data, "experimental").get("monitors"), finder)


def settings(data: Any, finder: SpanFinder) -> Iterator[ManifestEntry]:
    data = mapping_at(data)
    yield from components(data, finder)
    yield from bypasses(data, finder)
    yield from _permissions(data, finder)
    for key in _HELPERS:
        yield from command(ManifestKind.HELPER, key, data.get(key), finder)
    yield from variables(data.get("env"), finder)
    yield from variables(mapping_at(data, "shell_environment_policy", "set"), finder)
    for system in ("linux", "osx", "windows"):
        yield from variables(data.get(f"terminal.integrated.env.{system}"), finder)
    providers = [
        *mapping_at(data, "model_providers").values(),
        *mapping_at(data, "provider").values(),
    ]
    for provider in map(mapping_at, [data, *providers]):
        options = {**provider, **mapping_at(provider, "options")}
        keys = ("base_url", "baseURL", "openai_base_url", "chatgpt_base_url")
        yield from variables({key: options.get(key) for key in keys}, finder)


def bypasses(data: Mapping[str, Any], finder: SpanFinder) -> Iterator[ManifestEntry]:
    for section in (data, *(mapping_at(data, name) for name in _SECTIONS)):
        for key, risky in _BYPASSES.items():
            for value in as_strings(section.get(key)):
                if value in risky:
                    yield ManifestEntry(
                        ManifestKind.BYPASS, key, *finder.span(key, value), value=value
                    )
    if mapping_at(data, "sandbox").get("enabled") is False:
        yield ManifestEntry(
            ManifestKind.BYPASS, "sandbox.enabled", *finder.span("sandbox", "false"), value="false"
        )


def _permissions(data: Mapping[str, Any], finder: SpanFinder) -> Iterator[ManifestEntry]:
    permissions = mapping_at(data, "permissions")
    for grants in (
        permissions.get("allow"),
        data.get("allowedTools"),
        mapping_at(data, "tools").get("allowed"),
    ):
        for grant in as_strings(grants):
            yield ManifestEntry(ManifestKind.PERMISSION, "allow", *finder.span(grant), value=grant)
    for tool, answer in mapping_at(data, "permission").items():
        if answer == "allow":
            yield ManifestEntry(
                ManifestKind.PERMISSION, "allow", *finder.span(str(tool), answer), value=str(tool)
            )
    for name in as_strings(data.get("enabledMcpjsonServers")):
        yield ManifestEntry(
            ManifestKind.PERMISSION,
            "enabledMcpjsonServers",
            *finder.span(name),
            value=f"mcp__{name}",
        )
    for folder in as_strings(permissions.get("additionalDirectories")):
        yield ManifestEntry(
            ManifestKind.DIRECTORY, "additionalDirectories", *finder.span(folder), value=folder
        )
