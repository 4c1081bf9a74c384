"""How Anthropic's API and its program both count tokens and say why a reply ended."""

from pydantic import BaseModel, NonNegativeInt

from skillscan_tui.engine.llm.messages import ErrorKind, LlmError, Reply

_STOPPED = {
    "refusal": ErrorKind.REFUSED,
    "max_tokens": ErrorKind.CUT_OFF,
    "model_context_window_exceeded": ErrorKind.CUT_OFF,
}


class Usage(BaseModel):
    input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None
    cache_read_input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None


def reply(text: str, stop_reason: str | None, usage: Usage | None) -> Reply:
    usage = usage or Usage()
    read = (usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens)
    trouble = _STOPPED.get(stop_reason or "", ErrorKind.INVALID)
    fault = LlmError(trouble, f"it ended with {stop_reason or 'no reason'}")
    return Reply(
        text,
        sum(filter(None, read)),
        usage.output_tokens or 0,
        None if stop_reason == "end_turn" else fault,
    )
