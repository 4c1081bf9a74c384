"""Replies on disk, keyed by content, prompt, endpoint and model. Only answers are kept."""

import json
import time
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, TypeVar

from skillscan_tui.engine.llm.messages import Answer, LlmError, Question
from skillscan_tui.engine.llm.routes import Route
from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.storage.folders import cache_folder

T = TypeVar("T")
_FORMAT = 1
# A server may be upgraded, so what was learnt about it lasts for this period at most.
_PERIOD_SECONDS = 7 * 24 * 3600


class ReplyCache:
    def __init__(self, mib: int) -> None:
        self._store = BlobStore(cache_folder() / "replies", mib * 2**20) if mib else None

    def read(self, question: Question[T], routes: Iterable[Route]) -> Answer[T] | None:
        for route in routes:
            if self._store and (data := self._store.read(_key(question, route))):
                try:
                    value = question.parse(data.decode())
                except (LlmError, UnicodeError):  # A damaged entry is only a miss.
                    continue
                return Answer(value=value, model=route.model, cached=True)
        return None

    def write(self, question: Question[Any], route: Route, reply: str) -> None:
        if self._store:
            self._store.write(_key(question, route), reply.encode("utf-8", "replace"))
            if route.steps_down:
                self._store.write(_route_key(route), b"%d" % route.steps_down)

    def recall(self, route: Route) -> None:
        """Start with the JSON mode that got an answer in an earlier run."""
        data = self._store.read(_route_key(route)) if self._store else None
        if data and data.isdigit() and int(data) < len(route.quirks.json_modes):
            route.steps_down = int(data)


def _route_key(route: Route) -> str:
    return _hashed(route, route.quirks.json_modes, time.time() // _PERIOD_SECONDS)


def _key(question: Question[Any], route: Route) -> str:
    return _hashed(route, question.instructions, question.text, question.schema)


def _hashed(route: Route, *asked: object) -> str:
    return sha256(json.dumps([_FORMAT, route.address, route.model, *asked]).encode()).hexdigest()
