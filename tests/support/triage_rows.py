"""Rows for a triage to decide on, made in this process."""

from dataclasses import replace

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.snapshot.loader import load_skill
from skillscan_tui.engine.model.normalize import normalize_result
from skillscan_tui.engine.model.row import Cell, CellState, Row
from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from support.fake_analyzers import spec, word
from support.skills import write_skill

SECRET = "ghp" + "_" + "q7Rk2Vn9Xw4Lb8Zt3Hc6Jm1Pd5Fs0GyAe4Ui"


def look(triage, folder, files=None, analyzer=word):
    """The row and snapshot of a skill, as a scan of its parent folder gives them."""
    if files is not None:
        write_skill(folder, files)
    ref = SkillRef(str(folder), folder, UnitKind.SKILL, str(folder), folder.name)
    skill = load_skill(ref, Settings())
    cell = Cell(
        spec("word"), CellState.DONE, normalize_result(analyzer(skill, Context(skill)), "word")
    )
    row = Row(ref, {"word": cell}, skill.info())
    return replace(row, decisions=triage.decisions(row), approval=triage.approval(row)), skill


def rulings(triage, folder, files=None, analyzer=word):
    row, _ = look(triage, folder, files, analyzer)
    decisions = (row.decisions.get(finding.fingerprint) for finding in row.findings)
    return [d and ("lapsed" if d.lapsed else d.ruling) for d in decisions]
