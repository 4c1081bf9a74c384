"""Downloads one file into memory, within the limit and never over a weaker connection."""

import time
from collections.abc import Callable

import httpx

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.limits import over_download_limit
from skillscan_tui.engine.intake.urls import RemoteTarget, is_loopback, redact_url

_REDIRECTS = 10
_TIMEOUT = httpx.Timeout(30, connect=8)
_PROGRESS_SECONDS = 0.05


def new_client(remote: RemoteTarget) -> httpx.AsyncClient:
    """Slow, because it loads certificates."""
    # A proxy cannot reach this machine's loopback, and a compressed reply could inflate unbounded.
    return httpx.AsyncClient(
        timeout=_TIMEOUT,
        trust_env=remote.scheme == "https",
        headers={"Accept-Encoding": "identity", "User-Agent": "skillscan-tui"},
    )


async def download(
    client: httpx.AsyncClient,
    remote: RemoteTarget,
    max_bytes: int,
    progress: Callable[[int, int], None],
) -> bytes:
    try:
        url = httpx.URL(remote.url)
        for _ in range(_REDIRECTS + 1):
            async with client.stream("GET", url) as response:
                if not response.has_redirect_location:
                    return await _body(response, max_bytes, progress)
                url = _redirect(url, response.headers["location"])
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        cause = "timed out" if isinstance(error, httpx.TimeoutException) else str(error)
        raise ScanError(f"could not be downloaded: {cause or 'the connection broke'}") from None
    raise ScanError(f"over {_REDIRECTS} redirects")


def _redirect(url: httpx.URL, location: str) -> httpx.URL:
    new = url.join(location)
    if new.scheme == "https" or (url.scheme == new.scheme == "http" and is_loopback(new.host)):
        return new
    raise ScanError(f"redirects to {redact_url(str(new))}, which is not https")


async def _body(
    response: httpx.Response, max_bytes: int, progress: Callable[[int, int], None]
) -> bytes:
    if response.status_code != httpx.codes.OK:
        phrase = httpx.codes.get_reason_phrase(response.status_code)
        raise ScanError(f"the server answered {response.status_code} {phrase}".rstrip())
    total = int(response.headers.get("content-length", 0))
    if total > max_bytes:
        raise ScanError(over_download_limit(max_bytes))
    body, reported = bytearray(), 0.0
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) > max_bytes:
            raise ScanError(over_download_limit(max_bytes))
        if time.monotonic() - reported > _PROGRESS_SECONDS:
            reported = time.monotonic()
            progress(len(body), total)
    progress(len(body), total)
    is_html = "text/html" in response.headers.get("content-type", "")
    if is_html and body[:200].lstrip().lower().startswith((b"<!doctype html", b"<html")):
        raise ScanError("this is a web page; give a raw file, an archive, or a URL ending in .git")
    return bytes(body)
