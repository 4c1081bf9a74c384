"""A client for the OSV API, with batching, pagination, one retry and a disk cache."""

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

BATCH_SIZE = 1000
_MAX_PAGES = 50
_MAX_CONCURRENT_REQUESTS = 8
_RETRY_SECONDS = 0.5
# New advisories appear daily, so query results expire. An advisory's details stay cached until its
# `modified` time changes.
_CACHE_TTL_SECONDS = 6 * 3600
_CACHE_VERSION = "1"

_Model = TypeVar("_Model", bound=BaseModel)


class OsvQuery(NamedTuple):
    """A package to look up."""

    ecosystem: str
    name: str
    # Empty to ask about every version.
    version: str


class Advisory(BaseModel, frozen=True):
    """An advisory's id and modification time, which is all that a batch query returns."""

    id: str
    modified: str = ""


class AdvisoryDetails(BaseModel):
    """The fields of a full advisory that findings use."""

    summary: str = ""
    database_specific: dict[str, Any] = {}


class _ResultPage(BaseModel):
    vulns: list[Advisory] | None = None
    next_page_token: str | None = None


class _BatchReply(BaseModel):
    results: list[_ResultPage]


class _CachedAnswer(_ResultPage):
    """A cached answer. `at` is the Unix time at which it was fetched."""

    at: float


class OsvError(Exception):
    """A request to OSV failed. The message is a short cause for the ledger."""


class _BatchRejectedError(OsvError):
    """OSV rejected a batch (HTTP 400), because at least one of its queries is malformed."""


_Answers = dict[OsvQuery, list[Advisory] | OsvError]


class OsvClient:
    """Queries OSV. Errors are returned as values, so one failure loses no other answer."""

    def __init__(self, client: httpx.AsyncClient, store: BlobStore | None) -> None:
        self._client = client
        self._store = store
        self._semaphore = asyncio.Semaphore(_MAX_CONCURRENT_REQUESTS)

    async def find_advisories(self, queries: Iterable[OsvQuery]) -> _Answers:
        """Returns the advisories or the error for each query, using recent cached answers."""
        answers: _Answers = {}
        missing = []
        for query in sorted(set(queries)):
            cached = self._read_cache(_CachedAnswer, *query)
            if cached and 0 <= time.time() - cached.at < _CACHE_TTL_SECONDS:
                answers[query] = cached.vulns or []
            else:
                missing.append(query)
        for start in range(0, len(missing), BATCH_SIZE):
            answers |= await self._query_batch(missing[start : start + BATCH_SIZE])
        return answers

    async def fetch_details(self, advisory: Advisory) -> AdvisoryDetails | OsvError:
        key = (advisory.id, advisory.modified)
        if cached := self._read_cache(AdvisoryDetails, *key):
            return cached
        try:
            details = await self._fetch(AdvisoryDetails, f"v1/vulns/{quote(advisory.id, safe='')}")
        except OsvError as error:
            return error
        self._write_cache(details, *key)
        return details

    async def _query_batch(self, queries: Sequence[OsvQuery]) -> _Answers:
        """Sends one batch. A rejected batch is split in halves to isolate the malformed queries."""
        try:
            found = await self._fetch_all_pages(queries)
        except OsvError as error:
            if len(queries) == 1 or not isinstance(error, _BatchRejectedError):
                return dict.fromkeys(queries, error)
            half = len(queries) // 2
            return await self._query_batch(queries[:half]) | await self._query_batch(queries[half:])
        for query, advisories in found.items():
            self._write_cache(_CachedAnswer(vulns=advisories, at=time.time()), *query)
        return {**found}

    async def _fetch_all_pages(self, queries: Sequence[OsvQuery]) -> dict[OsvQuery, list[Advisory]]:
        found: dict[OsvQuery, list[Advisory]] = {query: [] for query in queries}
        tokens = dict.fromkeys(queries, "")
        for _ in range(_MAX_PAGES):
            body = {"queries": [_query_json(query, token) for query, token in tokens.items()]}
            pages = (await self._fetch(_BatchReply, "v1/querybatch", body)).results
            if len(pages) != len(tokens):
                raise OsvError("OSV did not answer every query")
            answered = list(zip(tokens, pages, strict=True))
            for query, page in answered:
                found[query] += page.vulns or ()
            tokens = {q: page.next_page_token for q, page in answered if page.next_page_token}
            if not tokens:
                return found
        raise OsvError(f"OSV's answer runs past {_MAX_PAGES} pages")

    async def _fetch(self, model: type[_Model], path: str, body: object = None) -> _Model:
        """Sends a request and validates the reply. It retries once after HTTP 429 or 5xx."""
        try:
            response = await self._send(path, body)
            if response.status_code == 429 or response.is_server_error:
                await asyncio.sleep(_RETRY_SECONDS)
                response = await self._send(path, body)
        except httpx.HTTPError as error:
            raise OsvError(f"OSV could not be reached ({type(error).__name__})") from None
        if not response.is_success:
            error_type = _BatchRejectedError if response.status_code == 400 else OsvError
            raise error_type(f"OSV answered HTTP {response.status_code}")
        try:
            return model.model_validate_json(response.content)
        except ValidationError:
            raise OsvError("OSV's answer is not in its documented form") from None

    async def _send(self, path: str, body: object) -> httpx.Response:
        async with self._semaphore:
            if body is None:
                return await self._client.get(path)
            headers = {"Content-Type": "application/json"}
            return await self._client.post(path, content=json.dumps(body), headers=headers)

    def _read_cache(self, model: type[_Model], *key: str) -> _Model | None:
        if self._store and (cached := self._store.read(self._cache_key(key))):
            with suppress(ValidationError):
                return model.model_validate_json(cached)
        return None

    def _write_cache(self, value: BaseModel, *key: str) -> None:
        if self._store:
            self._store.write(self._cache_key(key), value.model_dump_json().encode())

    def _cache_key(self, parts: Sequence[str]) -> str:
        return short_hash(_CACHE_VERSION, str(self._client.base_url), *parts)


def _query_json(query: OsvQuery, token: str) -> dict[str, object]:
    optional = {"version": query.version, "page_token": token}
    package = {"ecosystem": query.ecosystem, "name": query.name}
    return {"package": package, **{key: value for key, value in optional.items() if value}}
