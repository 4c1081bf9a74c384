"""Replies on disk, keyed by content, prompt, endpoint and model. Only answers are kept."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, TypeVar

from skillscan_tui.engine.blobs import BlobStore
from skillscan_tui.engine.folders import cache_folder
from skillscan_tui.engine.llm.exchange import Answer, Fault, Question
from skillscan_tui.engine.llm.routes import Route

T = TypeVar("T")
_FORMAT = 1


class ReplyCache:
    def __init__(self, mib: int) -> None:
        self._store = BlobStore(cache_folder() / "replies", mib * 2**20) if mib else None

    def read(self, question: Question[T], routes: Iterable[Route]) -> Answer[T] | None:
        for route in routes:
            if self._store and (data := self._store.read(_key(question, route))):
                try:
                    value = question.parse(data.decode())
                except (Fault, UnicodeError):  # A damaged entry is only a miss.
                    continue
                return Answer(value=value, model=route.model, cached=True)
        return None

    def write(self, question: Question[Any], route: Route, reply: str) -> None:
        if self._store:
            self._store.write(_key(question, route), reply.encode("utf-8", "replace"))


def _key(question: Question[Any], route: Route) -> str:
    asked = [question.instructions, question.text, question.schema]
    return sha256(json.dumps([_FORMAT, route.address, route.model, *asked]).encode()).hexdigest()
