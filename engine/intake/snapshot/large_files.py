"""Chooses the files over the size limit that a skill has room to read whole.

The digest is made from a first reading, with only the ends of these files. So an approval does not
depend on how large a file a release can read.
"""

from collections.abc import Callable

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.content_type import content_type_by_magic, has_media_name
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES, suffix_of
from skillscan_tui.engine.model.skill import ContentType, Skill, SkillFile

_DATA_SUFFIXES = frozenset({"csv", "tsv", "json", "jsonl", "ndjson", "geojson"})


def choose_large_files(skill: Skill) -> set[str]:
    """The paths of the truncated data files and binaries that fit, smallest first."""
    large = [file for file in skill.files if file.truncated and _is_data(file, skill)]
    if not large:
        return set()
    room = limits.MAX_SKILL_BYTES - sum(len(file.text) + len(file.data) for file in skill.files)
    room += sum(len(file.text) + len(file.data) for file in large)
    chosen = set()
    for file in sorted(large, key=lambda file: (_cost(file, skill), file.path)):
        room -= _cost(file, skill)
        if room >= 0:
            chosen.add(file.path)
    return chosen


def can_replace(first: Skill, second: Skill) -> bool:
    """Whether a second reading is of the same bytes, and has not found too much more text."""

    def added(count: Callable[[str], int]) -> int:
        return sum(count(f.text) for f in second.files) - sum(count(f.text) for f in first.files)

    digests = [{(f.path, f.digest) for f in s.files if "!/" not in f.path} for s in (first, second)]
    return (
        digests[0] == digests[1]
        and added(len) <= limits.MAX_SKILL_BYTES // limits.LARGE_FILE_COST
        and added(lambda text: text.count("://")) <= limits.MAX_LARGE_FILE_URLS
    )


def _is_data(file: SkillFile, skill: Skill) -> bool:
    if "!/" in file.path or file.path == skill.main:
        return False
    is_table = suffix_of(file.path) in _DATA_SUFFIXES and file.syntax not in SCRIPT_SYNTAXES
    return is_table or file.content is not ContentType.TEXT


def _cost(file: SkillFile, skill: Skill) -> int:
    """What a file counts for. Media costs little memory, unless it holds text or is run."""
    is_plain_media = (
        content_type_by_magic(file.data) is ContentType.MEDIA
        and has_media_name(file.path)
        and skill.by_path.keys().isdisjoint((f"{file.path}!/strings", f"{file.path}!/run"))
    )
    return file.size if is_plain_media else file.size * limits.LARGE_FILE_COST
