"""Errors that every call would meet: a missing model, a usage limit or an outdated program.

Each stops the requests that would repeat it, and is explained to the user once.
"""

import math
from collections.abc import Callable, Mapping
from time import monotonic

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.llm.key_pool import ApiKey, KeyPool, Outage
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.model_state import ModelState
from skillscan_tui.engine.llm.status import KeyState

# A plan's limit resets and a program gets updated, while a workbench or a watch stays open.
_RETRY_SECONDS = 15 * 60
_KEY_STATES = {
    ErrorKind.NO_MODEL: KeyState.NO_MODEL,
    ErrorKind.RETIRED: KeyState.NO_MODEL,
    ErrorKind.MODEL_LIMIT: KeyState.EXHAUSTED,
    ErrorKind.USAGE_LIMIT: KeyState.EXHAUSTED,
    ErrorKind.OUTDATED: KeyState.OUTDATED,
}
OUTAGE_KINDS = frozenset(_KEY_STATES)


class Outages:
    """Records outages on the keys that they affect, and tells the user of them."""

    def __init__(self, pool: KeyPool, settings: LlmSettings, notify: Callable[[str], None]) -> None:
        self._pool = pool
        self._settings = settings
        self._notify = notify
        self._announced: set[str] = set()
        # The latest outage that has left a call without any key.
        self._blocking: Outage | None = None

    @property
    def pause_reason(self) -> str:
        outage = self._blocking
        return outage.summary if outage and outage.is_active else ""

    def record(self, error: LlmError, key: ApiKey, model: str, analyzer: str) -> None:
        """Stop using the model, or all models, with every key that would get this error."""
        kind, endpoint = error.kind, key.endpoint
        program = next(iter(endpoint.provider.command), endpoint.provider.name)
        name = model or f"{program}'s default model"
        advice = f"set {self._model_setting(model, analyzer)}"
        reason, advice = {
            ErrorKind.NO_MODEL: (f"{name} is not available", advice),
            ErrorKind.RETIRED: (f"{name} is retired", advice),
            ErrorKind.MODEL_LIMIT: (f"{name} is at its usage limit", f"wait, or {advice}"),
            ErrorKind.USAGE_LIMIT: (f"{program} is at its usage limit", "wait for it to reset"),
            ErrorKind.OUTDATED: (f"{program} rejects a required flag", f"update {program}"),
        }[kind]
        is_final = kind in (ErrorKind.NO_MODEL, ErrorKind.RETIRED)
        outage = Outage(
            state=_KEY_STATES[kind],
            reason=reason,
            advice=advice,
            detail=self._pool.sanitize_error(error.detail),
            until=math.inf if is_final else monotonic() + _RETRY_SECONDS,
        )
        is_for_all_models = kind in (ErrorKind.USAGE_LIMIT, ErrorKind.OUTDATED)
        for other in self._pool.keys:
            # A retired model is gone for everyone. Any other may be missing for one account only.
            is_affected = kind is ErrorKind.RETIRED or other.account is key.account
            if is_affected and other.endpoint.address == endpoint.address:
                other.outages[None if is_for_all_models else model] = outage

    def announce(self, models: Mapping[ApiKey, ModelState]) -> None:
        """Tell the user of each model that no key at its address can use any more, once."""
        outages = {key: key.outage(model.name) for key, model in models.items()}
        working = {models[key] for key, outage in outages.items() if not (outage or key.reason)}
        for key, outage in outages.items():
            if outage and models[key] not in working:
                if not working:
                    self._blocking = outage
                if outage.reason not in self._announced:
                    self._announced.add(outage.reason)
                    self._notify(outage.message)

    def forget_temporary(self) -> None:
        """Let a rerun find out whether a limit has reset, or a program has been updated."""
        for key in self._pool.keys:
            for outage in key.outages.values():
                if outage.until < math.inf:
                    outage.until = 0.0

    def _model_setting(self, model: str, analyzer: str) -> str:
        """The setting that chose this model, and so wins over the others."""
        if self._settings.models.get(analyzer):
            return f"SKILLSCAN_MODEL_{analyzer.upper()}"
        named = {field for entry in self._settings.key_entries for field in entry[2:3]}
        return "another model in SKILLSCAN_API_KEYS" if model in named - {""} else "SKILLSCAN_MODEL"
