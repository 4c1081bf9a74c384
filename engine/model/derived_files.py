"""Files that the scanner makes from a skill's own files. None of them is part of its digest."""

from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.skill import SkillFile


@record
class DerivedFile(SkillFile):
    """Text that is made from another file, such as the text of a PDF."""

    # The path of that file.
    source_path: str = ""


@record
class NotebookCode(DerivedFile):
    """A notebook's code in one language."""

    # For each block of code: its turn among all the notebook's blocks, its start and its end.
    blocks: tuple[tuple[int, int, int], ...] = ()
    # The notebook as it is written.
    source_text: str = ""


@record
class NotebookData(DerivedFile):
    """What a notebook holds besides the text of its cells: outputs and metadata, as JSON."""


def source_path_of(file: SkillFile) -> str:
    """The path of the file that this one is made from, or else its own."""
    return file.source_path if isinstance(file, DerivedFile) else file.path
