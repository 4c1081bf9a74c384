"""What the two vendors' SDKs have in common."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from skillscan_tui.engine.llm.endpoints import Endpoint, first_variable
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.transports.errors import fault_of

M = TypeVar("M", bound=BaseModel)

_CONNECT_SECONDS = 8.0


def client_options(sdk: Any, endpoint: Endpoint, *ambient_headers: str) -> dict[str, Any]:
    """A client that sends this key to this endpoint, once, and nothing meant for another."""
    provider, vendor = endpoint.provider, sdk.__name__
    # An SDK refuses an empty key, which is what a local server has.
    key = endpoint.secret or "none"
    headers: dict[str, Any] = {}
    home = first_variable(provider.url_variables).rstrip("/") or provider.base_url
    if provider.name != vendor or endpoint.address != home:
        # The SDK adds these from the environment, whatever the URL.
        custom = os.environ.get(f"{vendor.upper()}_CUSTOM_HEADERS", "").split("\n")
        names = [*ambient_headers, *(line.partition(":")[0].strip() for line in custom)]
        headers = {name: sdk.Omit() for name in names if name}
    headers["Authorization"] = f"Bearer {key}"
    if provider.key_header:
        headers[provider.key_header] = key
    local = urlsplit(endpoint.address).hostname in ("localhost", "127.0.0.1", "::1")
    return {
        "api_key": key,
        "max_retries": 0,
        # Only for connecting: a read timeout restarts at every byte, so the gateway keeps time.
        "timeout": sdk.Timeout(None, connect=_CONNECT_SECONDS),
        "default_headers": headers,
        "http_client": sdk.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not local),
    }


@contextmanager
def as_faults(sdk: Any) -> Iterator[None]:
    """The SDK's exceptions hold the request, and so the key. None gets past here."""
    try:
        yield
    except sdk.APIStatusError as error:
        raise fault_of(error.status_code, error.body, error.response.headers) from None
    except sdk.APIConnectionError as error:
        raise LlmError(ErrorKind.UNREACHABLE, str(error.__cause__ or "") or str(error)) from None
    except Exception as error:
        raise LlmError(ErrorKind.SERVER, f"{type(error).__name__}: {error}") from None


def envelope(model: type[M], body: bytes) -> M:
    """A successful status may still carry an error, a web page or nothing."""
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        raise LlmError(ErrorKind.INVALID if body.strip() else ErrorKind.BLANK, "not JSON") from None
    if isinstance(document, dict) and document.get("error"):
        raise fault_of(0, document)
    try:
        return model.model_validate(document)
    except ValidationError:
        raise LlmError(ErrorKind.INVALID, "not a model's reply; check the base URL") from None
