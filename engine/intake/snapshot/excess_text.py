"""Leaves out the text that would take too much memory to analyse.

Installed packages are left out first, and then the largest files.
"""

import string
from dataclasses import replace

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.third_party import tree_of
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax
from skillscan_tui.engine.model.view_cache import ViewCache

_JSON_MARKS = ('":', '",', "],", "},")
_PUNCTUATION = string.punctuation.encode()
_REASON = (
    f"the skill has over {limits.MAX_TEXT_CHARACTERS:,} characters "
    f"or {limits.MAX_TEXT_MARKS:,} lines and marks of text"
)


def without_excess_text(skill: Skill, views: ViewCache) -> Skill:
    """Moves the files that do not fit to `other_files`, and records a gap. The digest stays."""
    if sum(len(file.text) for file in skill.files) <= limits.MAX_TEXT_MARKS // 2:
        return skill
    shares = {file.path: views.view(_shares_of, file) for file in skill.files}
    files, ledger = dict(skill.by_path), list(skill.ledger)
    if skill.main in files and max(shares[skill.main]) > 1 and not files[skill.main].truncated:
        head = files[skill.main].text[: limits.MAX_TEXT_MARKS // 4]
        files[skill.main] = replace(files[skill.main], text=head, truncated=True)
        shares[skill.main] = _shares_of(files[skill.main])
        ledger.append(LedgerEntry(Status.PARTIAL, f"only its start read: {_REASON}", skill.main))
    left_out, characters, marks = [], 0.0, 0.0
    for path in sorted(files, key=lambda p: (p != skill.main, bool(tree_of(p)), max(shares[p]))):
        totals = characters + shares[path][0], marks + shares[path][1]
        if max(totals) > 1 and path != skill.main:
            left_out.append(files.pop(path))
        else:
            characters, marks = totals
    if left_out:
        others = f", nor {len(left_out) - 1:,} more" if left_out[1:] else ""
        ledger.append(LedgerEntry(Status.PARTIAL, f"not read{others}: {_REASON}", left_out[0].path))
    elif len(ledger) == len(skill.ledger):
        return skill
    other_files = (*skill.other_files, *left_out)
    return replace(skill, files=(*files.values(),), other_files=other_files, ledger=(*ledger,))


def _shares_of(file: SkillFile) -> tuple[float, float]:
    """The parts of the limits on characters and on marks that the file takes."""
    text = file.text
    if file.truncated and len(text) > 2 * limits.HEAD_TAIL_BYTES:
        # The blank lines that stand for its middle have a limit of their own.
        text = text[: limits.HEAD_TAIL_BYTES] + text[-limits.HEAD_TAIL_BYTES :]
    marks = text.count("\n")
    if file.syntax is Syntax.MARKDOWN:
        data = text.encode("ascii", "ignore")
        marks += len(data) - len(data.translate(None, _PUNCTUATION))
    elif file.syntax is Syntax.JSON:
        # A file with more values than this is not parsed.
        marks += min(sum(map(text.count, _JSON_MARKS)), 2 * limits.MAX_JSON_VALUES)
    return len(text) / limits.MAX_TEXT_CHARACTERS, marks / limits.MAX_TEXT_MARKS
