"""Recognises skills, plugins and marketplaces by the files in their folders."""

import os
from collections.abc import Collection, Iterable

_MANIFESTS = (
    ".claude-plugin/plugin.json",
    ".codex-plugin/plugin.json",
    ".cursor-plugin/plugin.json",
    "openclaw.plugin.json",
)
_MARKETPLACES = (".claude-plugin/marketplace.json", ".cursor-plugin/marketplace.json")
# Any one of these marks a plugin. A manifest is optional, so other plugin-only files count too.
_PLUGIN_FILES = (*_MANIFESTS, "hooks/hooks.json", "monitors/monitors.json")
# Ordinary projects have these too, so they do not mark a plugin by themselves.
_SERVER_CONFIGS = (".mcp.json", ".lsp.json")
_PROMPT_FOLDERS = ("commands", "agents")


def is_skill_file(name: str) -> bool:
    return name.lower() == "skill.md"


def find_skill_file(paths: Iterable[str]) -> str | None:
    """Returns the SKILL.md among `paths`. Of several spellings, upper case wins."""
    return min(filter(is_skill_file, paths), default=None)


def find_plugin_file(paths: Collection[str]) -> str | None:
    """Returns a plugin's main file: its manifest or, failing that, another of its config files."""
    return next((path for path in (*_PLUGIN_FILES, *_SERVER_CONFIGS) if path in paths), None)


def find_marketplace_files(folder: str, names: Collection[str]) -> list[str]:
    """Returns the relative paths of the marketplace files in a folder whose entries are `names`."""
    return _existing_paths(_MARKETPLACES, folder, names)


def is_plugin(folder: str, names: Collection[str], in_marketplace: bool) -> bool:
    """Whether a folder whose entries are `names` is a plugin."""
    if _existing_paths(_PLUGIN_FILES, folder, names):
        return True
    is_in_plugin_collection = (
        in_marketplace or os.path.basename(os.path.dirname(folder)) == "plugins"
    )
    if "skills" not in names and not is_in_plugin_collection:
        return False
    # An agent's own folder, such as .claude, is laid out like a plugin but holds private data.
    if os.path.basename(folder).startswith("."):
        return False
    prompts = (os.path.join(folder, name) for name in _PROMPT_FOLDERS if name in names)
    return any(name in names for name in _SERVER_CONFIGS) or any(map(_contains_markdown, prompts))


def _existing_paths(paths: Iterable[str], folder: str, names: Collection[str]) -> list[str]:
    """Returns the `paths` that exist in `folder`. Checking `names` first saves system calls."""
    candidates = (path for path in paths if path.partition("/")[0] in names)
    return [path for path in candidates if os.path.lexists(os.path.join(folder, path))]


def _contains_markdown(folder: str) -> bool:
    return any(name.endswith(".md") for _, _, names in os.walk(folder) for name in names)
