"""Watch mode: rescans skills when their files change."""

from skillscan_tui.engine.watch.watcher import watch

__all__ = ["watch"]
