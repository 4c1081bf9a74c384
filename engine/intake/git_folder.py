"""Reads the parts of a `.git` folder that can matter: live hooks, config, and what is named."""

import re

from skillscan_tui.engine.intake.collector import Collector, Entry
from skillscan_tui.engine.intake.walk import Walker
from skillscan_tui.engine.ledger import Status

_LIVE = r"(?:modules/.+/)?(?:config(?:\.worktree)?|hooks/.+(?<!\.sample))"
_GITS_OWN = (
    r"(?:modules/.+/|worktrees/[^/]+/)?(?:[A-Z_]+|index|description|packed-refs|shallow|gitdir"
    r"|commondir|gc\.\w+|info/(?:exclude|refs|sparse-checkout)|hooks/.+\.sample"
    r"|(?:refs|logs|rr-cache|rebase-\w+|lfs)/.+|objects/(?:info/.+|pack/.*pack-[\w.-]+|\w\w/[0-9a-f]+))"
)
_MENTION = r"\.git(?<![\w)}]\.git)\b(?!-)(?:[/\\]+([\w./\\-]*\w))?"


def read_git_folder(path: str, real: str, walker: Walker, collector: Collector) -> None:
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
        texts = (collector.files[name].text for name in fresh)
        named = {name for text in texts for name in re.findall(_MENTION, text)}
        if named:
            # A path can be put together in many ways, so any mention brings in all foreign files.
            foreign = {name for name in unread if not re.fullmatch(_GITS_OWN, name)}
            collector.read(_take(unread, foreign | {name.replace("\\", "/") for name in named}))


def _take(unread: dict[str, Entry], names: set[str]) -> list[Entry]:
    return [unread.pop(name) for name in names & unread.keys()]
