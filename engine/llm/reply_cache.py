"""The on-disk cache of valid LLM replies, keyed by content, prompt, endpoint and model."""

import json
import time
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any, TypeVar

from skillscan_tui.engine.llm.messages import CachedReply, LlmAnswer, LlmError, LlmQuestion
from skillscan_tui.engine.llm.model_state import ModelState
from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.storage.folders import cache_folder

T = TypeVar("T")
_FORMAT_VERSION = 1
# A server may be upgraded, so the JSON mode that worked is remembered for at most this long.
_JSON_MODE_TTL_SECONDS = 7 * 24 * 3600


class ReplyCache:
    """Stores replies, and the JSON mode that each model accepted. A size of 0 disables it."""

    def __init__(self, max_mib: int) -> None:
        self._store = BlobStore(cache_folder() / "replies", max_mib * 2**20) if max_mib else None

    def read(self, question: LlmQuestion[T], models: Iterable[ModelState]) -> LlmAnswer[T] | None:
        """A cached answer to the question from any of these models, or None."""
        for model in models:
            if self._store and (data := self._store.read(_reply_key(question, model))):
                try:
                    value = question.parse(data.decode())
                except (LlmError, UnicodeError):  # A damaged entry is only a miss.
                    continue
                return LlmAnswer(value=value, model=model.name, cached=True)
        return None

    def write(self, question: LlmQuestion[Any], model: ModelState, reply: str) -> None:
        if not self._store:
            return
        whole = CachedReply(question.instructions, question.schema, reply)
        for entry in question.split(reply) if question.split else [whole]:
            part = replace(question, instructions=entry.instructions, schema=entry.schema)
            self._store.write(_reply_key(part, model), entry.reply.encode("utf-8", "replace"))
        if model.json_mode_index:
            self._store.write(_json_mode_key(model), b"%d" % model.json_mode_index)

    def restore_json_mode(self, model: ModelState) -> None:
        """Start the model at the JSON mode that worked in an earlier run."""
        data = self._store.read(_json_mode_key(model)) if self._store else None
        if data and data.isdigit() and int(data) < len(model.provider.json_modes):
            model.json_mode_index = int(data)


def _json_mode_key(model: ModelState) -> str:
    return _hash_key(model, model.provider.json_modes, time.time() // _JSON_MODE_TTL_SECONDS)


def _reply_key(question: LlmQuestion[Any], model: ModelState) -> str:
    return _hash_key(model, question.instructions, question.text, question.schema)


def _hash_key(model: ModelState, *parts: object) -> str:
    return sha256(
        json.dumps([_FORMAT_VERSION, model.address, model.name, *parts]).encode()
    ).hexdigest()
