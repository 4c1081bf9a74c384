"""`RemoteReference`: content on another machine that a unit would run, obey or install."""

from dataclasses import field
from enum import StrEnum

from skillscan_tui.engine.model.finding import Finding, Place
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.skill import Syntax


class RemoteUse(StrEnum):
    """What a unit does with remote content."""

    RUN = "runs"
    OBEY = "obeys"
    INSTALL_SKILLS = "installs skills from"
    INSTALL_PLUGIN = "installs a plugin from"


class RemoteKind(StrEnum):
    """What an address names."""

    # One file, which may be an archive.
    FILE = "file"
    REPOSITORY = "repository"
    NPM_PACKAGE = "npm package"


@record
class RemoteReference:
    """One mention of remote content. Mentions that differ only in their places are equal."""

    use: RemoteUse
    # A URL, or the name of an npm package. It holds no login and no recognisable secret.
    address: str
    kind: RemoteKind = RemoteKind.FILE
    # The language of the interpreter that it is given to. None if the file itself decides.
    syntax: Syntax | None = None
    # A repository's branch, tag or commit, or a package's version. Empty for the default one.
    revision: str = ""
    # The folder to take from a repository.
    folder: str = ""
    # The names of the skills to take. Empty for all.
    skills: tuple[str, ...] = ()
    # The hash that the download must have.
    sha256: str = ""
    # The URL of an npm package's registry, if the unit names one.
    registry: str = ""
    # Why it cannot be fetched, if the unit's own text shows that.
    refusal: str = ""
    # Where the unit names it, and where it uses it.
    places: tuple[Place, ...] = field(default=(), compare=False)

    def is_behind(self, finding: Finding) -> bool:
        """Whether the finding is about this mention: they share a line."""
        return any(
            own.file == other.file and own.line <= other.end_line and other.line <= own.end_line
            for own in self.places
            for other in (finding.place, *finding.steps)
        )
