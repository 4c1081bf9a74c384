"""The public Python surface. What docs/python-api.md names stays working in every release."""

from skillscan_tui.engine.analyzer import AnalyzerSpec
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.events import AnalyzerFinished, ScanFinished, SkillFinished
from skillscan_tui.engine.finding import Finding, Rule, Severity
from skillscan_tui.engine.ledger import LedgerEntry, Status
from skillscan_tui.engine.llm.settings import LlmSettings
from skillscan_tui.engine.reports.render import render
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.row import Row
from skillscan_tui.engine.scanner import Scanner, scan
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import Skill
from skillscan_tui.engine.verdict import Recommendation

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
