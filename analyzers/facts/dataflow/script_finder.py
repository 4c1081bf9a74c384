"""Finds the skill's file that a path or an import refers to."""

import posixpath
import re

from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin
from skillscan_tui.analyzers.facts.installed_modules import InstalledModules
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.third_party import tree_of
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax
from skillscan_tui.engine.text.hashing import short_hash

_MODULE_SUFFIXES = (
    "",
    ".py",
    "/__init__.py",
    ".js",
    ".mjs",
    ".cjs",
    ".ts",
    "/index.js",
    "/index.ts",
)
# Only names with "_" count, so that a function cannot mask a common program.
_SHELL_FUNCTION = re.compile(r"^[ \t]*+(?:function )?([a-z\d]*+_\w*+) *\(\)", re.M)


class ScriptFinder:
    """Look-ups over all of a skill's files. Use `context.shared(ScriptFinder)`."""

    def __init__(self, skill: Skill, context: Context) -> None:
        self._installed = context.shared(InstalledModules)
        self._files_by_name: dict[str, list[SkillFile]] = {}
        for file in skill.texts:
            self._files_by_name.setdefault(file.name, []).append(file)
        scripts = (file for file in skill.texts if file.syntax is Syntax.SHELL)
        self.shell_function_names = frozenset(
            name for file in scripts for name in context.view(_shell_function_names, file)
        )
        listing = [f"{file.path} {file.content} {file.syntax}" for file in skill.files]
        manifests = [file.digest for file in self._files_by_name.get("package.json", ())]
        # A hash of all that the answers here depend on.
        self.layout = short_hash(repr([listing, manifests, sorted(self.shell_function_names)]))

    def module(self, name: str, origin: CodeOrigin) -> SkillFile | None:
        """The file that code at `origin` gets by importing `name`."""
        is_dotted = origin.is_python and "/" not in name and not name.endswith(".py")
        stem = name.lstrip(".").replace(".", "/") if is_dotted else name
        stems = (stem, stem.removesuffix(".js")) if stem.endswith(".js") else (stem,)
        paths = (stem + suffix for stem in stems for suffix in _MODULE_SUFFIXES)
        file = next(filter(None, (self.file(path, origin) for path in paths)), None)
        if not origin.is_python:
            return self._installed.node_module(name, origin.file) or file
        if file is None or tree_of(file.path):
            return self._installed.python_module(name) or file
        return file

    def file(self, path: str, origin: CodeOrigin) -> SkillFile | None:
        """The file that best matches a path. The name must match; the folder may differ."""
        candidates = self._files_by_name.get(path.rpartition("/")[2])
        if not candidates:
            return None
        relative_to_caller = posixpath.normpath(
            posixpath.join(posixpath.dirname(origin.file.path), path)
        )

        def match_score(file: SkillFile) -> tuple[bool, int]:
            common_suffix = posixpath.commonprefix([file.path[::-1], path[::-1]])
            return file.path == relative_to_caller, len(common_suffix)

        best = max(candidates[:64], key=match_score) if candidates[1:] else candidates[0]
        is_package = best.name.startswith(("__init__", "index."))
        return best if not is_package or best.path.endswith(path.lstrip("./")) else None


def _shell_function_names(file: SkillFile) -> list[str]:
    return _SHELL_FUNCTION.findall(file.text)
