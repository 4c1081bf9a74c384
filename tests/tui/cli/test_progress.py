from itertools import count

import pytest

from skillscan_tui.engine.events import Fetching, Notice, RowChanged, ScanFinished, StaticFinished
from skillscan_tui.tui.cli import progress, streams
from support.report_rows import row


@pytest.fixture
def progress_frames(monkeypatch, capfd):
    def run(*events, terminal=True):
        monkeypatch.setattr(streams, "supports_ansi", lambda _: terminal)
        listener = progress.ProgressReporter(clock=count().__next__)
        for event in events:
            listener(event)
        return capfd.readouterr().err.split("\r\x1b[K")

    return run


def test_the_bar_moves_with_static_results_and_is_erased_at_the_end(progress_frames):
    a, b = row("a"), row("b")
    frames = progress_frames(RowChanged(a), StaticFinished(a), RowChanged(b), ScanFinished())
    assert frames[-2:] == ["█" * 10 + "░" * 10 + " 1/2 skills", ""]


def test_a_download_is_shown_with_its_address_as_text(progress_frames):
    assert progress_frames(Fetching("a\x1b.zip", 2**20, 0))[-1].endswith(
        " 1.0 MiB of a<U+001B>.zip"
    )


def test_without_a_terminal_only_notices_are_printed(progress_frames):
    assert progress_frames(RowChanged(row("a")), Notice("hm"), terminal=False) == [
        "skillscan-tui: hm\n"
    ]
