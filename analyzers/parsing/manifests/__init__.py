"""Everything that a skill runs or grants by itself.

`context.view(manifest, file)` reads one file. `context.shared(bundle)` reads the whole skill, and
adds what only several files show: a plugin's own paths, and its bin/ folder.
"""

from skillscan_tui.analyzers.parsing.manifests.entry import Manifest, ManifestEntry, ManifestKind
from skillscan_tui.analyzers.parsing.manifests.reader import Bundle, bundle, manifest

__all__ = ["Bundle", "Manifest", "ManifestEntry", "ManifestKind", "bundle", "manifest"]
