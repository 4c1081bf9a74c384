"""What passes between an analyzer, the gateway and a transport."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Question(Generic[T]):
    # The skill's id, and the name to show for it.
    skill: str
    skill_name: str
    analyzer: str
    instructions: str
    text: str
    schema: Mapping[str, Any]
    # Raises Fault for a reply that is no answer.
    parse: Callable[[str], T]
    # Bypass the cache, and try even a paused model.
    fresh: bool = False


@dataclass(frozen=True, kw_only=True)
class Answer(Generic[T]):
    # None when the text was not analysed, and then `reason` says why.
    value: T | None = None
    reason: str = ""
    model: str = ""
    # The key's label.
    key: str = ""
    cached: bool = False
    # Over all attempts.
    prompt_tokens: int = 0
    completion_tokens: int = 0


class ErrorKind(StrEnum):
    """Why a request gave no answer, in the words that the user sees."""

    RATE_LIMITED = "rate limited"
    REJECTED = "key rejected"
    EXHAUSTED = "key exhausted"
    NO_MODEL = "model not available"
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
    CUT_OFF = "reply cut off"
    BLANK = "blank reply"
    INVALID = "invalid reply"


class LlmError(Exception):
    def __init__(self, trouble: ErrorKind, detail: str = "", wait: float | None = None) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble
        # The server's words, which may repeat the key. They stay out of str() and repr().
        self.detail = detail
        # Seconds, if the server said how long to wait.
        self.wait = wait


@dataclass(frozen=True, kw_only=True)
class Request:
    model: str
    instructions: str
    text: str
    schema: Mapping[str, Any]
    json_mode: str
    token_field: str
    reply_tokens: int
    body: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    # 0 when the server does not say.
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # Set for a reply that was paid for but did not end normally.
    fault: LlmError | None = None


class Transport(Protocol):
    """One key's way to its endpoint. It never retries."""

    async def send(self, request: Request) -> Reply:
        """Raises Fault."""

    async def close(self) -> None: ...
