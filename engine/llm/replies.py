"""The shapes that a model answers in, and the repairs that cannot turn doubt into "clean"."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.refusals import is_courtesy, is_refusal
from skillscan_tui.engine.model.finding import Severity

M = TypeVar("M", bound=BaseModel)

# Only a short lead-in may stand outside the JSON. Other prose could be the real answer, with the
# JSON a decoy quoted from the skill.
_WRAPPED = re.compile(
    r"(?P<lead>[^\n{\[`]{0,80}:)?\s*(?:```[a-zA-Z]*(?P<fenced>.*)```|(?P<bare>.*))", re.S
)
# From where JSON opens to where it last closes, or to the end if it never does.
_JSON_LIKE = re.compile(r"(?:\{|\[\s*[{\]])(?:.*[}\]]|.*)", re.S)
_REFUSAL_FIELDS = ("refusal", "refused", "declined")
_ERROR_FIELDS = ("error", "errors")
_TEXT = {"type": "string"}


class _Lenient(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {
            name: value.encode("utf-8", "replace").decode() if isinstance(value, str) else value
            for name, value in fields.items()
            if value is not None
        }


class ReportedFinding(_Lenient):
    """A finding as the model states it, before its quotation has been checked."""

    rule_id: str = ""
    file: str = ""
    line: int = 0
    quote: str = ""
    # None leaves it to the rule.
    severity: Severity | None = None
    confidence: float = Field(0.5, ge=0, le=1)
    explanation: str = ""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.rule_id or self.quote):
            raise ValueError("neither a rule nor a quotation")
        return self

    @field_validator("rule_id", mode="before")
    @classmethod
    def _as_text(cls, value: Any) -> str:
        return str(value)

    @field_validator("severity", mode="before")
    @classmethod
    def _by_name(cls, name: Any) -> Severity:
        name = str(name).strip().upper()
        if name.startswith("INFO"):
            return Severity.LOW
        if name not in Severity.__members__:
            raise ValueError("no such severity")
        return Severity[name]

    @field_validator("confidence", mode="before")
    @classmethod
    def _from_percent(cls, value: Any) -> Any:
        return value / 100 if isinstance(value, int | float) and 10 < value <= 100 else value

    @field_validator("line", mode="before")
    @classmethod
    def _only_a_hint(cls, value: Any) -> int:
        digits = re.match(r"[0-9]{1,9}", str(value))
        return int(digits[0]) if digits else 0


class Judgement(_Lenient):
    """The review's view of the finding with this number."""

    id: int
    verdict: Literal["confirmed", "doubted"]
    reason: str = ""

    @field_validator("verdict", mode="before")
    @classmethod
    def _lower(cls, value: Any) -> str:
        return str(value).strip().lower()


def findings_schema(rule_ids: Iterable[str]) -> Mapping[str, Any]:
    fields = {
        "rule_id": {**_TEXT, "enum": list(rule_ids)},
        "file": _TEXT,
        "line": {"type": "integer"},
        "quote": _TEXT,
        "severity": {**_TEXT, "enum": list(Severity.__members__)},
        "confidence": {"type": "number"},
        "explanation": _TEXT,
    }
    return _object({"findings": {"type": "array", "items": _object(fields)}})


def judgements_schema() -> Mapping[str, Any]:
    verdict = {**_TEXT, "enum": ["confirmed", "doubted"]}
    fields = {"id": {"type": "integer"}, "reason": _TEXT, "verdict": verdict}
    return _object({"verdicts": {"type": "array", "items": _object(fields)}})


def parse_findings(reply: str) -> list[ReportedFinding]:
    return _validated(ReportedFinding, _items(reply, "findings"))


def parse_judgements(reply: str) -> list[Judgement]:
    return _validated(Judgement, _items(reply, "verdicts"))


def _object(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Strict mode wants every field required and no others allowed."""
    closed = {"required": list(fields), "additionalProperties": False}
    return {"type": "object", "properties": fields, **closed}


def _withdrawn(item: Any) -> bool:
    return isinstance(item, dict) and str(item.get("severity") or "").strip().lower() == "none"


def _items(reply: str, name: str) -> list[Any]:
    text = reply.lstrip("\ufeff").strip()
    if text.startswith("<think>"):
        text = text.partition("</think>")[2].strip()
    if not text:
        raise LlmError(ErrorKind.BLANK)
    lead, document = _unwrapped(text)
    if isinstance(document, list):
        document = {name: document}
    if not isinstance(document, dict):
        _check_not_refused(lead, str(document))
        raise LlmError(ErrorKind.INVALID, f'no "{name}" list')
    remarks = [lead, *_remarks(document, name)]
    _check_not_refused(*remarks)
    if name not in document or any(map(document.get, _ERROR_FIELDS)):
        raise LlmError(ErrorKind.INVALID, f'no "{name}" list')
    if not isinstance(document[name], list | None):
        _check_not_refused(str(document[name]))
        raise LlmError(ErrorKind.INVALID, f'"{name}" is not a list')
    items = [item for item in document[name] or () if item is not None]
    _check_not_refused(*map(_excuse, items))
    items = [item for item in items if not _withdrawn(item)]
    # No list of refusals is whole, so "nothing found" counts only if nothing qualifies it.
    if not items and not all(map(is_courtesy, remarks)):
        raise LlmError(ErrorKind.INVALID, "an empty list with a remark")
    return items


def _unwrapped(text: str) -> tuple[str, Any]:
    """The lead-in, and the JSON after it."""
    if parts := _WRAPPED.fullmatch(text):
        with suppress(ValueError, RecursionError):
            inner = parts["fenced"] or parts["bare"] or ""
            return parts["lead"] or "", json.loads(inner, strict=False, object_pairs_hook=_unique)
    _check_not_refused(*_JSON_LIKE.split(text))
    raise LlmError(ErrorKind.INVALID, "not JSON")


def _remarks(document: Mapping[str, Any], name: str) -> Iterator[str]:
    """What the fields that were not asked for say."""
    for field, value in document.items():
        if field.lower() in _REFUSAL_FIELDS and value:
            raise LlmError(ErrorKind.REFUSED, value if isinstance(value, str) else "")
        if field == name:
            continue
        if isinstance(value, str):
            yield value
        elif value is True:
            yield field
        # A false flag may be "analysed".
        elif value or (value is False and field.lower() not in _REFUSAL_FIELDS + _ERROR_FIELDS):
            yield f"{field} is {value}"


def _excuse(item: Any) -> str:
    """Held to a schema, a model can refuse only inside an item that accuses nothing."""
    if not isinstance(item, dict):
        return str(item)
    is_empty = _withdrawn(item) or not item.get("quote")
    return str(item.get("explanation") or "") if is_empty else ""


def _check_not_refused(*remarks: str) -> None:
    if refusal := next(filter(is_refusal, remarks), None):
        raise LlmError(ErrorKind.REFUSED, refusal)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A second, empty list would otherwise replace the first."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise LlmError(ErrorKind.INVALID, "a field is given twice")
    return fields


def _validated(model: type[M], items: Iterable[Any]) -> list[M]:
    try:
        return [model.model_validate(item) for item in items]
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "an item"
        raise LlmError(ErrorKind.INVALID, f"{where}: {first['msg']}") from None
