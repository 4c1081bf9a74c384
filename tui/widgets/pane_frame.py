"""Builds the four panes, and keeps their sizes, titles and the active one."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.layout import Layout
from textual.widget import Widget

from skillscan_tui.tui.app_context import app_context
from skillscan_tui.tui.model.skill_list import SkillListModel
from skillscan_tui.tui.model.skill_tree import SkillTree
from skillscan_tui.tui.model.workspace import Workspace
from skillscan_tui.tui.widgets.analyzers import AnalyzerList
from skillscan_tui.tui.widgets.details import EVIDENCE, DetailsView
from skillscan_tui.tui.widgets.file_bar import FileBar
from skillscan_tui.tui.widgets.findings import FindingList
from skillscan_tui.tui.widgets.line_list import LineList
from skillscan_tui.tui.widgets.pane_layout import PANES, PaneLayout, pane_regions, pane_width
from skillscan_tui.tui.widgets.skills import SkillList
from skillscan_tui.tui.widgets.titles import analyzers_title
from skillscan_tui.tui.widgets.verdict_bar import VerdictBar

# The columns of a title that go to the pane's key and its border.
_TITLE_MARGIN = 8


class Pane(Vertical):
    """The titled border around one pane."""

    def __init__(self, action: str, *children: Widget) -> None:
        """`action` is the id of the action that focuses this pane."""
        super().__init__(*children, id=f"{action}-pane")
        self.action = action
        self._title: tuple[Text, object] | None = None

    def set_title(self, name: Text, focused: bool) -> None:
        """Set the title after the pane's key. Focus inverts the key, so it shows without colour."""
        painter, key = app_context(self).painter, app_context(self).keys[self.action]
        badge = Text(f" {key} ", "accent.badge") if focused else Text(f" {key} ", "muted")
        # In the narrow layout the border has no corners and adds no space after the title.
        title = Text.assemble(
            badge, " " if focused else "", name, " " if self.screen.has_class("narrow") else ""
        )
        if (title, painter) != self._title:
            self._title = (title, painter)
            self.border_title = painter.content(title)

    def on_click(self, _: events.Click) -> None:
        self.query_one(LineList).focus()


class PaneFrame(Container):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(classes="in-skills")
        self.skill_model = SkillListModel()
        self.skills = SkillList(workspace.scanner.rows, SkillTree(self.skill_model))
        self.findings = FindingList(workspace.scanner.rows)
        self.analyzers = AnalyzerList(self.skill_model)
        self.details = DetailsView(workspace)
        self.verdict = VerdictBar(workspace.lint)
        self.file_bar = FileBar(self.details)
        self._panes = (
            Pane("skills", self.skills),
            Pane("findings", self.verdict, self.findings),
            Pane("analyzers", self.analyzers),
            Pane("details", self.file_bar, self.details),
        )
        self._pane_layout = PaneLayout()
        # The pane that has the focus, or had it before the filter took it.
        self.active = PANES[0]
        self.is_zoomed = False
        # The most lines that the details have wanted, and for which selection and tab.
        self._details_height: tuple[int, object] = (0, None)

    def compose(self) -> ComposeResult:
        yield from self._panes

    @property
    def layout(self) -> Layout:
        return self._pane_layout

    def activate(self, pane: str) -> None:
        if pane != self.active:
            self.remove_class(f"in-{self.active}", update=False).add_class(f"in-{pane}")
            self.active = pane

    def set_titles(self, skills: Text, findings: Text) -> None:
        is_collapsed = self.screen.has_class("narrow") and self.active != "analyzers"
        analyzers = analyzers_title(self.analyzers, is_collapsed)
        tabs = self.details.tabs(self._width("details") - _TITLE_MARGIN)
        for pane, title in zip(self._panes, (skills, findings, analyzers, tabs), strict=True):
            pane.set_title(title, pane.action == self.active)

    def share_height(self, selected: str) -> None:
        """Size the panes by what they now hold. `selected` is the selection's key."""
        layout, details = self._pane_layout, self.details
        before = pane_regions(layout.inputs, self.size)
        # These come first, because the heights depend on the widths.
        layout.inputs = layout.inputs._replace(
            active=self.active,
            is_narrow=self.screen.has_class("narrow"),
            is_zoomed=self.is_zoomed,
            details_first=details.chosen_tab != EVIDENCE and self.active != "findings",
            is_scanning=self.analyzers.is_live,
            is_reading=details.file is not None and self.active != "findings",
            has_many_units=len(self.skill_model) != 1,
        )
        # The details keep the most that they have wanted, so the panes hold still during triage.
        subject = (self.findings.all_skills or selected, details.tab, self.size)
        height, measured = self._details_height
        height = max(details.page_length + bool(details.file), height if measured == subject else 0)
        self._details_height = height, subject
        self.verdict.styles.height = header = self.verdict.wanted_height(self._width("findings"))
        lines = {
            "skills": self.skills.wanted_height(self._width("skills")),
            "findings": header + self.findings.wanted_height(self._width("findings")),
            "analyzers": self.analyzers.wanted_height(self._width("analyzers")),
            "details": height,
        }
        layout.inputs = layout.inputs._replace(lines=lines, header=header)
        if pane_regions(layout.inputs, self.size) != before:
            # Textual arranges a container again only when a child asks for it.
            self._panes[0].refresh(layout=True)

    def _width(self, pane: str) -> int:
        """The columns inside a pane's border."""
        inputs = self._pane_layout.inputs
        return pane_width(inputs, pane, self.size.width) - (0 if inputs.is_narrow else 2)
