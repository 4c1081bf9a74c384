from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.reports.terminal_layout import TerminalLayout
from skillscan_tui.tui.cli.watch_mode import changes
from support.report_rows import finding, row


def told(before, after):
    return [" ".join(line.split()[:3]) for line in changes(TerminalLayout(), before, after)][1:]


def test_new_and_fixed_findings_are_told_and_kept_ones_are_not():
    before, after = row("a", finding("R1"), finding("R2")), row("a", finding("R2"), finding("R3"))
    assert told(before, after) == ["new HIGH R3", "fixed HIGH R1"]
    assert not list(changes(TerminalLayout(), after, after))


def test_a_failed_analyzer_fixes_nothing():
    after = row("a", status=Status.FAILED, reason="crashed")
    assert told(row("a", finding("R1")), after) == ["not analysed probe:"]
