"""The types passed between analyzers, the LLM gateway and its transports."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from skillscan_tui.engine.model.record import record

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class LlmQuestion(Generic[T]):
    """What an analyzer asks the gateway: a prompt, and how to parse the reply."""

    # The skill's id, and the name to show for it.
    skill: str
    skill_name: str
    analyzer: str
    # The system prompt, the user message, and the JSON schema of the reply.
    instructions: str
    text: str
    schema: Mapping[str, Any]
    # Raises LlmError if the reply is not a valid answer.
    parse: Callable[[str], T]
    # Bypass the cache, and try even a paused model.
    fresh: bool = False
    # For several analyzers' questions that are asked as one: the others' ids, and a function that
    # divides a valid reply among them all, for the cache.
    shared_with: tuple[str, ...] = ()
    split: "Callable[[str], Iterable[CachedReply]] | None" = None


@record
class CachedReply:
    """A reply to cache, with the instructions and schema of the question that it answers."""

    instructions: str
    schema: Mapping[str, Any]
    reply: str


@dataclass(frozen=True, kw_only=True)
class LlmAnswer(Generic[T]):
    """The outcome of a question: the parsed reply, or the reason why there is none."""

    # None when the text was not analysed, and then `reason` says why.
    value: T | None = None
    reason: str = ""
    model: str = ""
    # The key's label.
    key: str = ""
    cached: bool = False
    # The other analyzers whose questions were asked in the same request.
    shared_with: tuple[str, ...] = ()
    # Totals over all attempts.
    prompt_tokens: int = 0
    completion_tokens: int = 0


class ErrorKind(StrEnum):
    """Why a request gave no answer. The values are shown to the user."""

    RATE_LIMITED = "rate limited"
    REJECTED = "key rejected"
    EXHAUSTED = "key exhausted"
    USAGE_LIMIT = "usage limit reached"
    MODEL_LIMIT = "model's usage limit reached"
    OUTDATED = "program needs updating"
    NO_MODEL = "model not available"
    RETIRED = "model retired"
    FORBIDDEN = "forbidden"
    SERVER = "server error"
    UNREACHABLE = "cannot connect"
    TIMEOUT = "timed out"
    JSON_MODE = "JSON mode not supported"
    TOKEN_FIELD = "token cap not supported"
    BAD_REQUEST = "request not accepted"
    REDIRECTED = "redirected to another URL"
    TOO_LONG = "prompt too long for the model (set SKILLSCAN_CONTEXT_TOKENS)"
    TRUNCATED = "the server cut the prompt short (set SKILLSCAN_CONTEXT_TOKENS)"
    REFUSED = "refused"
    BLOCKED = "refused by the provider's policy"
    CUT_OFF = "reply cut off"
    BLANK = "blank reply"
    INVALID = "invalid reply"


class LlmError(Exception):
    """A request failed, or its reply is not a valid answer."""

    def __init__(self, kind: ErrorKind, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(kind.value)
        self.kind = kind
        # The server's message, which may contain the API key. It is kept out of str() and repr().
        self.detail = detail
        # The seconds to wait before a retry, if the server gave them.
        self.retry_after = retry_after


@dataclass(frozen=True, kw_only=True)
class ModelRequest:
    """One request to a model, in a form that every transport can translate."""

    model: str
    instructions: str
    text: str
    schema: Mapping[str, Any]
    # How to ask for JSON: "json_schema", "json_object" or "prompt".
    json_mode: str
    # The name of the request field that limits the reply's tokens, and its value.
    token_field: str
    reply_tokens: int
    # Extra fields for the request body.
    body: Mapping[str, Any] = field(default_factory=dict)


@record
class ModelReply:
    """A model's unparsed reply, and its token usage."""

    text: str
    # 0 if the server does not report it.
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # Set for a reply that was paid for but did not end normally.
    error: LlmError | None = None


class Transport(Protocol):
    """A client for one endpoint and key. It never retries: the gateway does that."""

    async def send(self, request: ModelRequest) -> ModelReply:
        """Send one request. Raises LlmError if no reply comes back."""

    async def close(self) -> None: ...
