"""Finds the folders where each agent (Claude Code, Codex, Cursor...) keeps installed skills."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.intake.paths import real_path

_CLAUDE = "Claude Code"
# For each agent: its user and system folders, then its project folders, separated by spaces. Many
# agents also read other agents' folders; each folder is listed once, under the agent that it is
# named for.
_FOLDERS_BY_AGENT = {
    _CLAUDE: (
        "~/.claude/skills ~/.claude/commands ~/.claude/plugins/cache",
        ".claude/skills .claude/commands",
    ),
    "Codex": ("~/.codex/skills ~/.codex/plugins /etc/codex/skills", ".codex/skills"),
    "Cursor": ("~/.cursor/skills ~/.cursor/skills-cursor ~/.cursor/plugins", ".cursor/skills"),
    "OpenClaw": ("~/.openclaw/skills ~/.openclaw/workspace/skills", ""),
    "Copilot": ("~/.copilot/skills", ".github/skills"),
    "Gemini CLI": ("~/.gemini/skills", ".gemini/skills"),
    "Antigravity": ("~/.gemini/antigravity/skills", ".agent/skills"),
    "Windsurf": ("~/.codeium/windsurf/skills /etc/windsurf/skills", ".windsurf/skills"),
    "OpenCode": ("~/.config/opencode/skills ~/.config/opencode/skill", ".opencode/skills"),
    "Amp": ("~/.config/agents/skills", ""),
    "Kiro": ("~/.kiro/skills", ".kiro/skills"),
    "Goose": ("~/.config/goose/skills", ".goose/skills"),
    "Hermes": ("~/.hermes/skills", ".hermes/skills"),
    "Codex and others": ("~/.agents/skills", ".agents/skills"),
}
# The environment variable that can relocate each of these folders.
_RELOCATION_VARIABLES = {
    "~/.claude/": "CLAUDE_CONFIG_DIR",
    "~/.codex/": "CODEX_HOME",
    "~/.config/": "XDG_CONFIG_HOME",
}
_MAX_PACKAGE_DEPTH = 4


class InstallFolder(NamedTuple):
    """A folder of skills that are installed for an agent."""

    agent: str
    folder: Path

    @property
    def display_path(self) -> str:
        """The folder's path, with the home folder written as "~"."""
        home = Path.home()
        inside = self.folder.is_relative_to(home)
        return str("~" / self.folder.relative_to(home) if inside else self.folder)


def find_install_folders() -> list[InstallFolder]:
    """Returns the install folders that exist for this user and the current project."""
    cwd = Path.cwd()
    projects = [cwd, *cwd.parents]
    found: dict[Path, InstallFolder] = {}
    for agent, (user_paths, project_paths) in _FOLDERS_BY_AGENT.items():
        folders = [folder for path in user_paths.split() for folder in _possible_locations(path)]
        bases = [*projects, *_find_nested_projects(cwd)] if agent == _CLAUDE else projects
        folders += [base / path for base in bases for path in project_paths.split()]
        if agent == "OpenClaw" and cwd != Path.home() and os.path.isdir(cwd / ".openclaw"):
            folders.append(cwd / "skills")
        for folder in folders:
            if real_path(str(folder)):
                found.setdefault(folder, InstallFolder(agent, folder))
    return list(found.values())


def _possible_locations(path: str) -> Iterator[Path]:
    """Yields a folder's default location, then any that an environment variable sets."""
    yield Path(path).expanduser()
    for default, variable in _RELOCATION_VARIABLES.items():
        if path.startswith(default) and (relocated := os.environ.get(variable)):
            yield Path(relocated, path.removeprefix(default)).absolute()


def _find_nested_projects(cwd: Path) -> Iterator[Path]:
    """Yields the folders under `cwd` that contain a .claude folder, if `cwd` is in a repository.

    Each package of a monorepo may have skills of its own.
    """
    repository = next((f for f in (cwd, *cwd.parents) if os.path.exists(f / ".git")), None)
    if repository is None or repository == Path.home():
        return
    for folder, names, _ in os.walk(cwd):
        if ".claude" in names:
            yield Path(folder)
        too_deep = len(Path(folder).parts) - len(cwd.parts) >= _MAX_PACKAGE_DEPTH
        names[:] = sorted(n for n in names if not (too_deep or n[0] == "." or n == "node_modules"))
