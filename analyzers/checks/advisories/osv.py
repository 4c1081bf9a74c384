"""A client of the OSV API that batches, pages and caches."""

import asyncio
import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from skillscan_tui.engine.storage.blob_store import BlobStore
from skillscan_tui.engine.text.hashing import short_hash

BATCH = 1000
_MAX_PAGES = 50
_AT_ONCE = 8
_RETRY_SECONDS = 0.5
# Advisories appear daily. Their details are kept for as long as their `modified` stays.
_FRESH_SECONDS = 6 * 3600
_CACHE_VERSION = "1"

Model = TypeVar("Model", bound=BaseModel)


class Query(NamedTuple):
    ecosystem: str
    name: str
    # Empty asks about every version.
    version: str


class Advisory(BaseModel, frozen=True):
    id: str
    modified: str = ""


class Details(BaseModel):
    summary: str = ""
    database_specific: dict[str, Any] = {}


class _Page(BaseModel):
    vulns: list[Advisory] | None = None
    next_page_token: str | None = None


class _Reply(BaseModel):
    results: list[_Page]


class _Stored(_Page):
    at: float


class OsvError(Exception):
    """The message says what went wrong, in words fit for the ledger."""


class _RejectedError(OsvError):
    """At least one query of the batch is malformed."""


Answers = dict[Query, list[Advisory] | OsvError]


class Osv:
    def __init__(self, client: httpx.AsyncClient, store: BlobStore | None) -> None:
        self._client = client
        self._store = store
        self._slots = asyncio.Semaphore(_AT_ONCE)

    async def ask(self, queries: Iterable[Query]) -> Answers:
        answers: Answers = {}
        missing = []
        for query in sorted(set(queries)):
            stored = self._recall(_Stored, *query)
            if stored and 0 <= time.time() - stored.at < _FRESH_SECONDS:
                answers[query] = stored.vulns or []
            else:
                missing.append(query)
        for start in range(0, len(missing), BATCH):
            answers |= await self._batch(missing[start : start + BATCH])
        return answers

    async def details(self, advisory: Advisory) -> Details | OsvError:
        key = (advisory.id, advisory.modified)
        if stored := self._recall(Details, *key):
            return stored
        try:
            details = await self._fetch(Details, f"v1/vulns/{quote(advisory.id, safe='')}")
        except OsvError as error:
            return error
        self._keep(details, *key)
        return details

    async def _batch(self, queries: Sequence[Query]) -> Answers:
        try:
            found = await self._all_pages(queries)
        except OsvError as error:
            if len(queries) == 1 or not isinstance(error, _RejectedError):
                return dict.fromkeys(queries, error)
            half = len(queries) // 2
            return await self._batch(queries[:half]) | await self._batch(queries[half:])
        for query, advisories in found.items():
            self._keep(_Stored(vulns=advisories, at=time.time()), *query)
        return {**found}

    async def _all_pages(self, queries: Sequence[Query]) -> dict[Query, list[Advisory]]:
        found: dict[Query, list[Advisory]] = {query: [] for query in queries}
        tokens = dict.fromkeys(queries, "")
        for _ in range(_MAX_PAGES):
            body = {"queries": [_written(query, token) for query, token in tokens.items()]}
            pages = (await self._fetch(_Reply, "v1/querybatch", body)).results
            if len(pages) != len(tokens):
                raise OsvError("OSV did not answer every query")
            answered = list(zip(tokens, pages, strict=True))
            for query, page in answered:
                found[query] += page.vulns or ()
            tokens = {q: page.next_page_token for q, page in answered if page.next_page_token}
            if not tokens:
                return found
        raise OsvError(f"OSV's answer runs past {_MAX_PAGES} pages")

    async def _fetch(self, model: type[Model], path: str, body: object = None) -> Model:
        try:
            response = await self._send(path, body)
            if response.status_code == 429 or response.is_server_error:
                await asyncio.sleep(_RETRY_SECONDS)
                response = await self._send(path, body)
        except httpx.HTTPError as error:
            raise OsvError(f"OSV could not be reached ({type(error).__name__})") from None
        if not response.is_success:
            fault = _RejectedError if response.status_code == 400 else OsvError
            raise fault(f"OSV answered HTTP {response.status_code}")
        try:
            return model.model_validate_json(response.content)
        except ValidationError:
            raise OsvError("OSV's answer is not in its documented form") from None

    async def _send(self, path: str, body: object) -> httpx.Response:
        async with self._slots:
            if body is None:
                return await self._client.get(path)
            headers = {"Content-Type": "application/json"}
            return await self._client.post(path, content=json.dumps(body), headers=headers)

    def _recall(self, model: type[Model], *key: str) -> Model | None:
        if self._store and (stored := self._store.read(self._key(key))):
            with suppress(ValidationError):
                return model.model_validate_json(stored)
        return None

    def _keep(self, value: BaseModel, *key: str) -> None:
        if self._store:
            self._store.write(self._key(key), value.model_dump_json().encode())

    def _key(self, parts: Sequence[str]) -> str:
        return short_hash(_CACHE_VERSION, str(self._client.base_url), *parts)


def _written(query: Query, token: str) -> dict[str, object]:
    optional = {"version": query.version, "page_token": token}
    package = {"ecosystem": query.ecosystem, "name": query.name}
    return {"package": package, **{key: value for key, value in optional.items() if value}}
