"""Names the setting behind a fault that shows only when a scan is set up."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from skillscan_tui.engine.config import DEFAULT, FLAG
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.settings import LlmSettings
from skillscan_tui.engine.settings import Settings

# The more specific first, since dropping the provider changes every fault of the LLM.
_SUSPECTS = (
    *("only", "skip", "exclude", "rules", "yara_rules_dir"),
    *("llm.base_url", "llm.api_keys", "llm.provider"),
)


def blamed(
    error: ScanError,
    settings: Settings,
    origins: Mapping[str, str],
    check: Callable[[Settings], object],
) -> ScanError:
    """`error`, led by the origin of the setting without which `check` does not raise it."""

    def fault(of: Settings) -> str:
        try:
            check(of)
        except ScanError as raised:
            return str(raised)
        return ""

    if fault(settings) != str(error):
        return error
    given = (name for name in _SUSPECTS if origins.get(name, DEFAULT) != DEFAULT)
    name = next((name for name in given if fault(_without(name, settings)) != str(error)), None)
    if name is None or origins[name] == FLAG:
        return error
    return ScanError(f"{origins[name]}: {name}: {error}")


def _without(name: str, settings: Settings) -> Settings:
    table, _, field = name.rpartition(".")
    if not table:
        return replace(settings, **{field: getattr(Settings(), field)})
    llm = replace(settings.llm, enabled=settings.llm.on, **{field: getattr(LlmSettings(), field)})
    return replace(settings, llm=llm)
