"""Where each agent keeps the skills that are installed for it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.engine.intake.paths import real_path

_CLAUDE = "Claude Code"
# Each agent's user and system folders, then its project folders. Many agents also read the
# folders of others: those are listed once, under the agent that they are named for.
_AGENTS = {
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
_MOVED_BY = {
    "~/.claude/": "CLAUDE_CONFIG_DIR",
    "~/.codex/": "CODEX_HOME",
    "~/.config/": "XDG_CONFIG_HOME",
}
_NESTING = 4


class Install(NamedTuple):
    agent: str
    folder: Path

    @property
    def shown(self) -> str:
        home = Path.home()
        inside = self.folder.is_relative_to(home)
        return str("~" / self.folder.relative_to(home) if inside else self.folder)


def installs() -> list[Install]:
    """The install folders that exist for this user and the current project, by agent."""
    here = Path.cwd()
    projects = [here, *here.parents]
    found: dict[Path, Install] = {}
    for agent, (own, in_project) in _AGENTS.items():
        folders = [folder for path in own.split() for folder in _expand(path)]
        bases = [*projects, *_nested(here)] if agent == _CLAUDE else projects
        folders += [base / path for base in bases for path in in_project.split()]
        if agent == "OpenClaw" and here != Path.home() and os.path.isdir(here / ".openclaw"):
            folders.append(here / "skills")
        for folder in folders:
            if real_path(str(folder)):
                found.setdefault(folder, Install(agent, folder))
    return list(found.values())


def _expand(path: str) -> Iterator[Path]:
    yield Path(path).expanduser()
    for usual, variable in _MOVED_BY.items():
        if path.startswith(usual) and (moved := os.environ.get(variable)):
            yield Path(moved, path.removeprefix(usual)).absolute()


def _nested(here: Path) -> Iterator[Path]:
    """The packages of a repository, which may have skills of their own."""
    repository = next((f for f in (here, *here.parents) if os.path.exists(f / ".git")), None)
    if repository is None or repository == Path.home():
        return
    for folder, names, _ in os.walk(here):
        if ".claude" in names:
            yield Path(folder)
        too_deep = len(Path(folder).parts) - len(here.parts) >= _NESTING
        names[:] = sorted(n for n in names if not (too_deep or n[0] == "." or n == "node_modules"))
