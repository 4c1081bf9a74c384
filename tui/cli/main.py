"""Where the program starts. It imports little, so that a worker starts before the rest loads."""

import gc
import os
import sys

from skillscan_tui.engine.about import COMPLETION_VARIABLE

_NO_SCAN = {"rules", "doctor", "completion"}
_NO_WORK = {"-h", "--help", "--version"}


def main() -> None:
    _leave_current_folder_off_the_path()
    _do_without_an_unusable_home()
    from skillscan_tui.engine.workers.pool import WorkerPool
    from skillscan_tui.tui.signals import exit_on_signals

    exit_on_signals()
    # Findings are many and long-lived, and each full collection of them is a visible pause.
    gc.set_threshold(50_000, 20, 50)
    pool = WorkerPool()
    try:
        if _will_scan(sys.argv[1:]):
            pool.start(warm="skillscan_tui.analyzers.warm:warm")
        from skillscan_tui.tui.cli.commands import run

        sys.exit(run(sys.argv[1:], pool))
    finally:
        pool.close()
        # Spares the last collection, which walks every object and takes a tenth of a small scan.
        gc.freeze()


def _leave_current_folder_off_the_path() -> None:
    """It may be a hostile skill, and an empty or relative entry in PYTHONPATH leads into it."""
    if entries := os.environ.get("PYTHONPATH"):
        relative = {os.path.abspath(e) for e in entries.split(os.pathsep) if not os.path.isabs(e)}
        sys.path[:] = [entry for entry in sys.path if entry not in relative]


def _do_without_an_unusable_home() -> None:
    """A container's user may have none, or another user's. Nothing is then read or kept there."""
    home = os.path.expanduser("~")
    is_barred = os.path.exists(home) and not os.access(home, os.X_OK)
    if os.name == "posix" and (is_barred or not os.path.isabs(home)):
        os.environ["HOME"] = os.devnull


def _will_scan(arguments: list[str]) -> bool:
    """A guess: a wrong one costs only time."""
    return (
        _NO_SCAN.isdisjoint(arguments[:1])
        and _NO_WORK.isdisjoint(arguments)
        and COMPLETION_VARIABLE not in os.environ
    )
