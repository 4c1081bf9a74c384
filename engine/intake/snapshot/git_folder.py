"""Reads the parts of a `.git` folder that can matter: active hooks, config, and files in use."""

import re
from pathlib import PurePosixPath

from skillscan_tui.engine.intake.snapshot.collector import (
    DiskFile,
    FileCollector,
    open_regular_file,
)
from skillscan_tui.engine.intake.snapshot.referenced_paths import executed_names, name_matcher
from skillscan_tui.engine.intake.snapshot.walker import FolderWalker
from skillscan_tui.engine.model.ledger import Status

# The files that git runs or obeys. These are always read.
_HOOK_OR_CONFIG = r"(?:modules/.+/)?(?:config(?:\.worktree)?|hooks/.+(?<!\.sample))"
# The files that git itself creates.
_STANDARD_FILE = (
    r"(?:modules/.+/|worktrees/[^/]+/)?(?:[A-Z_]+|index|description|packed-refs|shallow|gitdir"
    r"|commondir|gc\.\w+|info/(?:exclude|refs|sparse-checkout)|hooks/.+\.sample"
    r"|rr-cache/\w+/\w+image[.\d]*|rebase-\w+/[\w-]+|lfs/objects/[0-9a-f/]+"
    r"|objects/(?:info/[\w/-]+(?:\.graph)?|pack/.*pack-[\w.-]+|\w\w/[0-9a-f]+))"
)
# Refs and reflogs may have any name, so they are recognised by how their content starts.
_REF_OR_LOG = r"(?:modules/.+/|worktrees/[^/]+/)?(?:refs|logs)/.+"
_REF_CONTENT = rb"ref: refs/|[0-9a-f]{40}"
# A mention of ".git" in text, but not as in "repo.git". The group is the path within it, if any.
_GIT_FOLDER_MENTION = r"\.git(?<![\w)}]\.git)\b(?!-)(?:[/\\]+([\w./\\*?-]{0,255}[\w*]))?"
# Skills often mention the folders that hold these files, so such a mention does not select them.
_SAMPLE_OR_OBJECT = r"hooks/.+\.sample|(?:lfs/)?objects/.+"


def read_git_folder(
    path: str, real_path: str, walker: FolderWalker, collector: FileCollector
) -> None:
    """Adds the relevant files of one `.git` folder to the collector, and records the omission."""
    reason = "left out, except live hooks, config and what the skill refers to"
    collector.record(Status.NOT_APPLICABLE, reason, path)
    try:
        unread = {
            entry.path[len(path) + 1 :]: entry for entry in walker.list_files(path, real_path)
        }
    except OSError as error:
        collector.record(Status.FAILED, f"could not be listed: {error.strerror}", path)
        return
    collector.read_files(
        _pop_files(unread, {name for name in unread if re.fullmatch(_HOOK_OR_CONFIG, name)})
    )
    searched: set[str] = set()
    # A newly read file may mention further files, so repeat until nothing is added.
    while unread and (unsearched := collector.files.keys() - searched):
        searched |= unsearched
        texts = [collector.files[name].text for name in unsearched]
        if mentioned := {name for text in texts for name in re.findall(_GIT_FOLDER_MENTION, text)}:
            collector.read_files(_pop_files(unread, _select_files(unread, mentioned, texts)))


def _select_files(unread: dict[str, DiskFile], mentioned: set[str], texts: list[str]) -> set[str]:
    """Returns the files to read once the skill's text mentions ".git".

    A script can build a path in many ways. So besides the files that are mentioned or run, any
    mention selects every file that git did not create.
    """
    paths = {name.replace("\\", "/") for name in mentioned}
    # A glob selects the whole folder before its first wildcard.
    folders = {re.sub(r"/?[^/]*[*?].*", "", path) for path in paths} - {""}
    is_executed = name_matcher(map(executed_names, texts))

    def is_mentioned(name: str) -> bool:
        in_folder = not folders.isdisjoint(map(str, PurePosixPath(name).parents))
        return name in paths or (in_folder and not re.fullmatch(_SAMPLE_OR_OBJECT, name))

    return {
        name
        for name, entry in unread.items()
        if is_mentioned(name)
        or is_executed(name.rpartition("/")[2])
        or _is_nonstandard(name, entry)
    }


def _is_nonstandard(name: str, entry: DiskFile) -> bool:
    """Whether a file in `.git` was put there by something other than git."""
    if not re.fullmatch(_REF_OR_LOG, name):
        return not re.fullmatch(_STANDARD_FILE, name)
    try:
        with open_regular_file(entry.real_path) as stream:
            return not re.match(_REF_CONTENT, stream.read(40))
    except OSError:
        return True


def _pop_files(unread: dict[str, DiskFile], names: set[str]) -> list[DiskFile]:
    return [unread.pop(name) for name in names & unread.keys()]
