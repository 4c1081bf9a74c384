"""Rows for a desk to decide on, made in this process."""

from dataclasses import replace

from kit.skills import write_skill
from kit.stand_ins import spec, word
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.loader import load
from skillscan_tui.engine.row import Cell, Row, State
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.settle import settle
from skillscan_tui.engine.skill import SkillRef, UnitKind

SECRET = "ghp" + "_" + "q7Rk2Vn9Xw4Lb8Zt3Hc6Jm1Pd5Fs0GyAe4Ui"


def look(desk, folder, files=None, analyzer=word):
    """The row and snapshot of a skill, as a scan of its parent folder gives them."""
    if files is not None:
        write_skill(folder, files)
    ref = SkillRef(str(folder), folder, UnitKind.SKILL, str(folder), folder.name)
    skill = load(ref, Settings())
    cell = Cell(spec("word"), State.DONE, settle(analyzer(skill, Context(skill)), "word"))
    row = Row(ref, {"word": cell}, skill.info())
    return replace(row, decisions=desk.decisions(row), approval=desk.approval(row)), skill


def rulings(desk, folder, files=None, analyzer=word):
    row, _ = look(desk, folder, files, analyzer)
    decisions = (row.decisions.get(finding.fingerprint) for finding in row.findings)
    return [d and ("lapsed" if d.lapsed else d.ruling) for d in decisions]
