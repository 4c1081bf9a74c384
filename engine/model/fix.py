"""`Fix`: a mechanical edit to one file, which mends a lint problem or a finding."""

from dataclasses import dataclass

from skillscan_tui.engine.model.record import record


@dataclass(frozen=True, slots=True, order=True)
class TextEdit:
    """Replaces `text[start:end]` of a `SkillFile`."""

    start: int
    end: int
    # With "\n" line ends. The file's own are used when it is written.
    replacement: str


@record
class Fix:
    # What it does, such as "Rename the key to description".
    title: str
    # The path within the unit.
    file: str
    # The `SkillFile.digest` of the content that the edits were made for.
    digest: str
    # In order, and not overlapping.
    edits: tuple[TextEdit, ...]
