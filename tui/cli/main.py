"""The entry point of `skillscan-tui`.

It imports little, so that a worker process can start while the rest of the program loads.
"""

import gc
import os
import sys

from skillscan_tui.engine.about import COMPLETION_VARIABLE

_NON_SCAN_COMMANDS = {
    "rules", "quarantine", "restore", "guard", "mcp", "doctor", "completion", "--command",
}  # fmt: skip
_INFO_FLAGS = {"-h", "--help", "--version"}


def main() -> None:
    _remove_relative_import_paths()
    _disable_unusable_home()
    from skillscan_tui.engine.workers.pool import WorkerPool
    from skillscan_tui.tui.signals import exit_on_signals

    exit_on_signals()
    # Collect garbage less often: findings are many and long-lived, so a full collection is a
    # visible pause.
    gc.set_threshold(50_000, 20, 50)
    pool = WorkerPool()
    try:
        if _will_scan(sys.argv[1:]):
            is_lint = sys.argv[1:2] == ["lint"] and not os.path.exists("lint")
            module = "lint.linter" if is_lint else "warm_up"
            pool.start(warm=f"skillscan_tui.analyzers.{module}:warm_up")
        from skillscan_tui.tui.cli.commands import run

        sys.exit(run(sys.argv[1:], pool))
    finally:
        pool.close()
        # Skip the garbage collection at exit, which takes a tenth of a small scan's time.
        gc.freeze()


def _remove_relative_import_paths() -> None:
    """Remove PYTHONPATH's empty and relative entries from `sys.path`.

    They point into the current folder, which may be a hostile skill.
    """
    if entries := os.environ.get("PYTHONPATH"):
        relative = {os.path.abspath(e) for e in entries.split(os.pathsep) if not os.path.isabs(e)}
        sys.path[:] = [entry for entry in sys.path if entry not in relative]


def _disable_unusable_home() -> None:
    """Point HOME at the null device if it is unusable, so that nothing is read or stored there.

    In a container, the user may have no home folder, or HOME may name another user's.
    """
    home = os.path.expanduser("~")
    is_inaccessible = os.path.exists(home) and not os.access(home, os.X_OK)
    if os.name == "posix" and (is_inaccessible or not os.path.isabs(home)):
        os.environ["HOME"] = os.devnull


def _will_scan(arguments: list[str]) -> bool:
    """Guess, before parsing, whether the command needs a worker. A wrong guess costs only time."""
    return (
        _NON_SCAN_COMMANDS.isdisjoint(arguments[:1])
        and _INFO_FLAGS.isdisjoint(arguments)
        and COMPLETION_VARIABLE not in os.environ
    )
