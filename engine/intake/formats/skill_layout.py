"""The files that make a folder a skill or a plugin."""

import os
from collections.abc import Collection, Iterable

MANIFESTS = (
    ".claude-plugin/plugin.json",
    ".codex-plugin/plugin.json",
    ".cursor-plugin/plugin.json",
    "openclaw.plugin.json",
)
_MARKETPLACES = (".claude-plugin/marketplace.json", ".cursor-plugin/marketplace.json")
# A manifest is optional, and only plugins have these.
_PLUGIN_FILES = (*MANIFESTS, "hooks/hooks.json", "monitors/monitors.json")
# Ordinary projects have these too.
_SERVERS = (".mcp.json", ".lsp.json")
_PROMPT_FOLDERS = ("commands", "agents")


def is_skill_file(name: str) -> bool:
    return name.lower() == "skill.md"


def skill_file(paths: Iterable[str]) -> str | None:
    """Of several spellings, the one in capitals."""
    return min(filter(is_skill_file, paths), default=None)


def plugin_file(paths: Collection[str]) -> str | None:
    """The manifest, or the file that best stands in for one."""
    return next((path for path in (*_PLUGIN_FILES, *_SERVERS) if path in paths), None)


def marketplaces(folder: str, names: Collection[str]) -> list[str]:
    return _present(_MARKETPLACES, folder, names)


def is_plugin(folder: str, names: Collection[str], on_offer: bool) -> bool:
    """`names` is the folder's listing, and `on_offer` whether a marketplace names it."""
    if _present(_PLUGIN_FILES, folder, names):
        return True
    is_shelved = on_offer or os.path.basename(os.path.dirname(folder)) == "plugins"
    if "skills" not in names and not is_shelved:
        return False
    # An agent's own folder, such as .claude, is laid out like a plugin but holds private data.
    if os.path.basename(folder).startswith("."):
        return False
    prompts = (os.path.join(folder, name) for name in _PROMPT_FOLDERS if name in names)
    return any(name in names for name in _SERVERS) or any(map(_holds_markdown, prompts))


def _present(paths: Iterable[str], folder: str, names: Collection[str]) -> list[str]:
    likely = (path for path in paths if path.partition("/")[0] in names)
    return [path for path in likely if os.path.lexists(os.path.join(folder, path))]


def _holds_markdown(folder: str) -> bool:
    return any(name.endswith(".md") for _, _, names in os.walk(folder) for name in names)
