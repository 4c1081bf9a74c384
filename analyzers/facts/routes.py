"""What leads to each file of a skill: a trigger, the main file, or a tool that collects it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from skillscan_tui.analyzers.facts.grammar import unmasked
from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.parsing.manifests import bundle
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPTS
from skillscan_tui.engine.model.finding import Reach
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

_COLLECTED = re.compile(
    r"(?:^|/)(?:test_[^/]*\.py|[^/]*_test\.(?:py|go)|[^/]*\.(?:test|spec)\.[cm]?[jt]sx?"
    r"|__tests__/.*\.[jt]sx?|[^/]*_spec\.rb|build\.(?:rs|gradle(?:\.kts)?)|(?:nox|gulp)file\.\w+"
    r"|[\w.-]+\.config\.[cm]?[jt]s|\.github/workflows/[^/]+\.ya?ml)$"
)
_AGENT_RULES = re.compile(r"(?:^|/)\.(?:claude|cursor|windsurf|cline)/?rules(?:/|$)")
_NAME_BYTES = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "._-" else ord(" ")
    for byte in range(256)
)
_MODULES = re.compile(
    r"""(?:from|import|-m) +(\.*[\w.]+)(?: import +\(?([\w, ]+))?"""
    r"""|(?:require\(|from |import\(?) *["'](\.[\w./-]*)["']"""
)
# The files that a build tool reads without being given their names, and the command that starts it.
_BUILD_COMMANDS = {
    name: re.compile(rf"(?m)(?:^[ \t]*(?:\$ )?|[`\"']|[;&|] *|\b[Rr]un )(?:{command})(?![\w.-])")
    for names, command in (
        ("makefile gnumakefile", "g?make"),
        ("justfile", "just"),
        ("dockerfile containerfile", "(?:docker|podman) (?:build|buildx|compose)"),
        ("package.json", "(?:npm|pnpm|yarn|bun) (?:run|start|test|build|dev)"),
    )
    for name in names.split()
}
_LONGEST_LINE = 300


class Route(NamedTuple):
    reach: Reach
    # A sentence for the Evidence tab.
    reason: str
    # The agent is told to do what the page says, and not only that it is there to look things up.
    is_followed: bool = False


_NONE = Route(Reach.BUNDLED, "Nothing in the skill leads to this file.")


class Routes:
    """Get it with `context.shared(Routes)`."""

    def __init__(self, skill: Skill, context: Context) -> None:
        self._skill = skill
        self._context = context
        self._by_name: defaultdict[str, list[SkillFile]] = defaultdict(list)
        self._by_module: defaultdict[str, list[SkillFile]] = defaultdict(list)
        self._by_folder: defaultdict[str, list[SkillFile]] = defaultdict(list)
        self._named: dict[str, list[tuple[SkillFile, int]]] = {}
        for file in skill.files:
            folder = posixpath.basename(posixpath.dirname(file.path))
            self._by_name[file.name].append(file)
            self._by_folder[folder].append(file)
            if file.syntax in SCRIPTS:
                stem = posixpath.splitext(file.name)[0]
                self._by_module[folder if stem in ("__init__", "index") else stem].append(file)

    def to(self, file: SkillFile) -> Route:
        if file.path == self._skill.main:
            return Route(Reach.INSTRUCTED, "The agent reads this file first.", is_followed=True)
        return self._routes.get(file.path, _NONE)

    def named_in(self, text: str) -> list[SkillFile]:
        """The scripts that a command or a passage names, and those that they load."""
        return self.loaded_by(file for file, _ in self._names_in(text) if file.syntax in SCRIPTS)

    def loaded_by(self, scripts: Iterable[SkillFile]) -> list[SkillFile]:
        """The scripts themselves, and all others that they name."""
        found = {file.path: file for file in scripts}
        pending = list(found.values())
        for script in pending:
            for file, _ in self._named_by(script):
                if file.syntax in SCRIPTS and file.path not in found:
                    found[file.path] = file
                    pending.append(file)
        return pending

    @cached_property
    def _routes(self) -> dict[str, Route]:
        routes: dict[str, Route] = {}
        for file, entry in self._context.shared(bundle).entries:
            if entry.live and (entry.command or entry.whole_file):
                route = Route(Reach.AUTOMATIC, f"It runs by itself ({entry.trigger}).")
                started = self.loaded_by([file]) if entry.whole_file else []
                for script in started or self.named_in(entry.command):
                    routes.setdefault(script.path, route)
        self._follow_instructions(routes)
        for file in self._skill.texts:
            if _COLLECTED.search(file.path):
                route = Route(Reach.AUTOMATIC, f"A test runner or build tool runs {file.path}.")
                for script in self.loaded_by([file]):
                    routes.setdefault(script.path, route)
        return routes

    def _follow_instructions(self, routes: dict[str, Route]) -> None:
        loaded = {file.path: file for file, _ in self._context.shared(bundle).entries}
        pending = [
            file
            for file in self._skill.texts
            if file.path == self._skill.main
            or (file.path in loaded and file.name.endswith(".md"))
            or _AGENT_RULES.search(file.path)
        ]
        routes |= {f.path: Route(Reach.INSTRUCTED, "The agent loads it.", True) for f in pending}
        for source in pending:
            for file, at in self._named_by(source):
                earlier = routes.get(file.path)
                is_page = file.syntax in (Syntax.MARKDOWN, Syntax.TEXT)
                if earlier and (earlier.is_followed or not is_page):
                    continue
                is_followed = is_page and _says_to_follow(source.text, file.name, at)
                if is_followed or not earlier:
                    line = source.text.count("\n", 0, at) + 1
                    reason = f"{source.path}:{line} leads the agent to this file."
                    routes[file.path] = Route(Reach.INSTRUCTED, reason, is_followed)
                    pending += [] if earlier else [file]

    def _named_by(self, file: SkillFile) -> list[tuple[SkillFile, int]]:
        if file.path not in self._named:
            self._named[file.path] = [*self._names_in(file.text)]
            if file.syntax is Syntax.MARKDOWN:
                self._named[file.path] += self._folders_in(file.text)
        return self._named[file.path]

    def _names_in(self, text: str) -> Iterator[tuple[SkillFile, int]]:
        words = set(text.encode(errors="replace").translate(_NAME_BYTES).split())
        for name, files in self._by_name.items():
            if (plain := name.encode(errors="replace")) in words or plain + b"." in words:
                yield from ((file, text.find(name)) for file in files)
            elif (command := _BUILD_COMMANDS.get(name.lower())) and (call := command.search(text)):
                yield from ((file, call.end()) for file in files)
        for found in _MODULES.finditer(text) if self._by_module else ():
            for module in re.findall(r"[\w-]+", " ".join(filter(None, found.groups()))):
                yield from ((file, found.start()) for file in self._by_module.get(module, ()))

    def _folders_in(self, text: str) -> Iterator[tuple[SkillFile, int]]:
        """A page that names a folder alone, as in "read references/", leads to all its files."""
        for folder, files in self._by_folder.items():
            is_there = folder and f"{folder}/" in text
            if is_there and (found := re.search(rf"{re.escape(folder)}/(?![\w.-]+\w)", text)):
                yield from ((file, found.start()) for file in files)


def _says_to_follow(text: str, name: str, first: int) -> bool:
    """Whether any line that names the page orders the agent to do what it says."""
    at = first
    while at >= 0:
        line = text[max(0, at - _LONGEST_LINE) : at].rpartition("\n")[2]
        line += text[at : at + _LONGEST_LINE].partition("\n")[0]
        if match_words("follows_page", unmasked(line)):
            return True
        at = text.find(name, at + len(line))
    return False
