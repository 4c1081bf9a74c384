"""Everything that a skill runs or grants by itself.

`context.view(manifest, file)` reads one file. `context.shared(bundle)` reads the whole skill, and
adds what only several files show: a plugin's own paths, and its bin/ folder.
"""

from skillscan_tui.analyzers.parsing.manifests.entry import Entry, Kind, Manifest
from skillscan_tui.analyzers.parsing.manifests.view import Bundle, bundle, manifest

__all__ = ["Bundle", "Entry", "Kind", "Manifest", "bundle", "manifest"]
