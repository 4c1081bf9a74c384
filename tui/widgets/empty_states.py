"""The messages shown in an empty pane: why it is empty, and what to do next."""

from rich.text import Text

from skillscan_tui.tui.keys import Keymap
from skillscan_tui.tui.model.finding_list import ListOptions
from skillscan_tui.tui.model.selection import Selection
from skillscan_tui.tui.model.unit_state import has_verdict
from skillscan_tui.tui.model.workspace import Workspace


def no_skills_text(workspace: Workspace) -> Text:
    return Text("No skills found." if workspace.opened else "Looking for skills…", "muted")


def no_findings_text(
    workspace: Workspace, selection: Selection, options: ListOptions, keys: Keymap
) -> Text:
    rows, query = selection.rows, options.query
    if not rows:
        return Text(_no_skills_advice(workspace, keys) if workspace.opened else "", "muted")
    if not all(map(has_verdict, rows)):
        return Text(f"Findings appear as they are found. {keys['cancel']} cancels.", "muted")
    if query and (any(row.open_findings for row in rows) or not any(map(query.matches_unit, rows))):
        return Text(f"No finding here matches the filter. {keys['back']} clears it.", "muted")
    if any(row.findings for row in rows):
        advice = f"{keys['show_decided']} shows them, {keys['approve']} approves the skill."
        return Text.assemble(("Every finding is decided. ", "safe"), (advice, "muted"))
    if any(row.gaps for row in rows):
        advice = f"See Coverage, or press {keys['rescan']} to try again."
        return Text(f"No findings, but part of it was not analysed. {advice}", "medium")
    advice = "" if all(each.is_approved for each in rows) else f"{keys['approve']} approves it."
    if any(row.changed_since_approval for row in rows):
        advice = f"{keys['approve']} shows what has changed."
    if any(row.rejection for row in rows):
        advice = ""
    return Text.assemble(("No findings. ", "safe"), (advice, "muted"))


def _no_skills_advice(workspace: Workspace, keys: Keymap) -> str:
    if workspace.scanner.settings.changed_since:
        return f"No skill has changed since that revision. {keys['rescan']} looks again."
    if not workspace.targets:
        return (
            "Nothing is installed for your agents. Quit and name a folder, an archive or a URL, "
            "as in: skillscan-tui ./skills"
        )
    return (
        "A skill is a folder with a SKILL.md, and there is none here. Add one and press "
        f"{keys['rescan']}, press {keys['watch']} to watch for one, or name another folder."
    )
