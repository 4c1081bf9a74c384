"""Reads the parts of a `.git` folder that can matter: live hooks, config, and what is named."""

import re
from pathlib import PurePosixPath

from skillscan_tui.engine.intake.snapshot.collector import DiskFile, FileCollector, open_regular
from skillscan_tui.engine.intake.snapshot.referenced_paths import run_matcher
from skillscan_tui.engine.intake.snapshot.walker import FolderWalker
from skillscan_tui.engine.model.ledger import Status

_LIVE = r"(?:modules/.+/)?(?:config(?:\.worktree)?|hooks/.+(?<!\.sample))"
_GITS_OWN = (
    r"(?:modules/.+/|worktrees/[^/]+/)?(?:[A-Z_]+|index|description|packed-refs|shallow|gitdir"
    r"|commondir|gc\.\w+|info/(?:exclude|refs|sparse-checkout)|hooks/.+\.sample"
    r"|rr-cache/\w+/\w+image[.\d]*|rebase-\w+/[\w-]+|lfs/objects/[0-9a-f/]+"
    r"|objects/(?:info/[\w/-]+(?:\.graph)?|pack/.*pack-[\w.-]+|\w\w/[0-9a-f]+))"
)
# Git lets these have any name, so they are known by how they start.
_ANY_NAME = r"(?:modules/.+/|worktrees/[^/]+/)?(?:refs|logs)/.+"
_REF = rb"ref: refs/|[0-9a-f]{40}"
_MENTION = r"\.git(?<![\w)}]\.git)\b(?!-)(?:[/\\]+([\w./\\*?-]{0,255}[\w*]))?"
# Naming their folder is common, and says nothing about them.
_BULK = r"hooks/.+\.sample|(?:lfs/)?objects/.+"


def read_git_folder(path: str, real: str, walker: FolderWalker, collector: FileCollector) -> None:
    reason = "left out, except live hooks, config and what the skill refers to"
    collector.note(Status.NOT_APPLICABLE, reason, path)
    try:
        unread = {entry.path[len(path) + 1 :]: entry for entry in walker.files(path, real)}
    except OSError as error:
        collector.note(Status.FAILED, f"could not be listed: {error.strerror}", path)
        return
    collector.read(_take(unread, {name for name in unread if re.fullmatch(_LIVE, name)}))
    searched: set[str] = set()
    # What is read may refer to more.
    while unread and (fresh := collector.files.keys() - searched):
        searched |= fresh
        texts = [collector.files[name].text for name in fresh]
        if named := {name for text in texts for name in re.findall(_MENTION, text)}:
            collector.read(_take(unread, _wanted(unread, named, texts)))


def _wanted(unread: dict[str, DiskFile], named: set[str], texts: list[str]) -> set[str]:
    """A path can be put together in many ways, so any mention brings in all foreign files."""
    paths = {name.replace("\\", "/") for name in named}
    # A pattern stands for the folder that it starts in.
    folders = {re.sub(r"/?[^/]*[*?].*", "", path) for path in paths} - {""}
    is_run = run_matcher(texts)

    def is_named(name: str) -> bool:
        in_folder = not folders.isdisjoint(map(str, PurePosixPath(name).parents))
        return name in paths or (in_folder and not re.fullmatch(_BULK, name))

    return {
        name
        for name, entry in unread.items()
        if is_named(name) or is_run(name.rpartition("/")[2]) or _is_foreign(name, entry)
    }


def _is_foreign(name: str, entry: DiskFile) -> bool:
    if not re.fullmatch(_ANY_NAME, name):
        return not re.fullmatch(_GITS_OWN, name)
    try:
        with open_regular(entry.real) as stream:
            return not re.match(_REF, stream.read(40))
    except OSError:
        return True


def _take(unread: dict[str, DiskFile], names: set[str]) -> list[DiskFile]:
    return [unread.pop(name) for name in names & unread.keys()]
