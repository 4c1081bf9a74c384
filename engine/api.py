"""The public Python API. The names in docs/python-api.md keep working in every release."""

from skillscan_tui.engine.config.settings import LlmSettings, Settings
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import AnalyzerFinished, ScanFinished, SkillFinished
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec
from skillscan_tui.engine.model.finding import Finding, Rule, Severity
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.model.verdict import Recommendation
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.scanner import Scanner, scan

__all__ = [
    "AnalyzerFinished",
    "AnalyzerSpec",
    "Context",
    "Finding",
    "LedgerEntry",
    "LlmSettings",
    "Recommendation",
    "Result",
    "Row",
    "Rule",
    "ScanError",
    "ScanFinished",
    "Scanner",
    "Settings",
    "Severity",
    "Skill",
    "SkillFinished",
    "Status",
    "render",
    "scan",
]
