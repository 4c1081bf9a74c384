"""Every package that one file installs. Get it with `context.derived(inventory, file)`."""

from itertools import islice
from typing import NamedTuple

from skillscan_tui.analyzers.parsing.manifests import ManifestKind, manifest
from skillscan_tui.analyzers.parsing.manifests.documents import ManifestParseError
from skillscan_tui.analyzers.parsing.packages.commands import installed
from skillscan_tui.analyzers.parsing.packages.declared import declared, is_lock
from skillscan_tui.analyzers.parsing.packages.package import Package
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import SkillFile

MAX_PACKAGES = 5000
_ASSEMBLED = (ManifestKind.MCP_SERVER, ManifestKind.LSP_SERVER, ManifestKind.INSTALL_SPEC)


class Inventory(NamedTuple):
    # In a file whose job is to list dependencies, and in install commands.
    declared: tuple[Package, ...] = ()
    commanded: tuple[Package, ...] = ()
    # Why the list may be short.
    problem: str = ""


def inventory(file: SkillFile, context: Context) -> Inventory:
    commanded = [] if is_lock(file) else list(islice(installed(file.text), MAX_PACKAGES + 1))
    for entry in context.view(manifest, file).entries:
        # These commands are put together from several fields, so the text does not show them.
        if entry.kind in _ASSEMBLED:
            start, end = entry.start, entry.end
            commanded += [p._replace(start=start, end=end) for p in installed(entry.command)]
    try:
        listed = tuple(islice(declared(file), MAX_PACKAGES + 1))
    except ManifestParseError as error:
        return Inventory((), tuple(commanded), str(error))
    is_over = max(len(listed), len(commanded)) > MAX_PACKAGES
    problem = f"over the limit of {MAX_PACKAGES:,} packages" if is_over else ""
    return Inventory(listed[:MAX_PACKAGES], tuple(commanded), problem)
