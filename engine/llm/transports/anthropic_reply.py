"""Converts Anthropic's token usage and stop reason, which its API and the Claude CLI share."""

from pydantic import BaseModel, NonNegativeInt

from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, ModelReply

_ERROR_BY_STOP_REASON = {
    "refusal": ErrorKind.REFUSED,
    "max_tokens": ErrorKind.CUT_OFF,
    "model_context_window_exceeded": ErrorKind.CUT_OFF,
}


class AnthropicUsage(BaseModel):
    """Anthropic's token counts. Cached input is counted apart from `input_tokens`."""

    input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None
    cache_read_input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None


def build_reply(text: str, stop_reason: str | None, usage: AnthropicUsage | None) -> ModelReply:
    """Build a reply, which carries an error unless the model ended its turn normally."""
    usage = usage or AnthropicUsage()
    input_tokens = (
        usage.input_tokens,
        usage.cache_creation_input_tokens,
        usage.cache_read_input_tokens,
    )
    kind = _ERROR_BY_STOP_REASON.get(stop_reason or "", ErrorKind.INVALID)
    error = LlmError(kind, f"it ended with {stop_reason or 'no reason'}")
    return ModelReply(
        text,
        sum(filter(None, input_tokens)),
        usage.output_tokens or 0,
        None if stop_reason == "end_turn" else error,
    )
