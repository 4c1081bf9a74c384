"""Reads manifests and configuration for everything that a skill runs or grants automatically.

That includes hooks, MCP servers, permissions and install scripts. `reader.py` is the entry point.
"""

from skillscan_tui.analyzers.parsing.manifests.entry import Manifest, ManifestEntry, ManifestKind
from skillscan_tui.analyzers.parsing.manifests.reader import (
    SkillManifests,
    read_manifest,
    skill_manifests,
)

__all__ = [
    "Manifest",
    "ManifestEntry",
    "ManifestKind",
    "SkillManifests",
    "read_manifest",
    "skill_manifests",
]
