"""Keeps a scanner current as files change."""

from skillscan_tui.engine.watch.watcher import watch

__all__ = ["watch"]
