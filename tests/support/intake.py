"""Loads skills from targets and folders, and holds the samples that intake tests share."""

import os
import random
import subprocess

import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.intake.snapshot.loader import load_skill
from skillscan_tui.engine.intake.targets.target_set import TargetSet
from skillscan_tui.engine.model.skill import SkillRef, UnitKind

MARKER = "This sentence has to reach the analyzers."
JUNK = random.Random(0).randbytes(4000)
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + JUNK + b"IEND\xaeB`\x82"
unix_only = pytest.mark.skipif(os.name == "nt", reason="needs links, pipes, modes or a shell")


async def load_targets(*paths_or_urls, emit=lambda event: None, **options):
    """Fetches, discovers and loads the targets. Returns the snapshots by relative path."""
    settings = Settings(**options)
    targets = TargetSet([str(target) for target in paths_or_urls], settings, emit)
    try:
        await targets.fetch()
        return {
            ref.relative: load_skill(ref, settings, targets.peers) for ref in targets.discover()
        }
    finally:
        targets.close()


def load_folder(folder, peers=(), **settings):
    ref = SkillRef(str(folder), folder, UnitKind.SKILL, folder.name)
    return load_skill(ref, Settings(**settings), frozenset(map(str, peers)))


def git(folder, *arguments):
    identity = ("-c", "user.name=t", "-c", "user.email=t@example.invalid")
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)
