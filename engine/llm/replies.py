"""The JSON schemas for model replies, and their parsers.

Harmless sloppiness is repaired, but a doubtful reply is an error and never reads as "clean".
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal, Self, TypeVar, get_args

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.refusals import is_courtesy, is_refusal
from skillscan_tui.engine.model.finding import Severity

M = TypeVar("M", bound=BaseModel)
_ReviewVerdict = Literal["confirmed", "doubted", "tampering"]

# Only a short lead-in may stand outside the JSON. Other prose could be the real answer, with the
# JSON a decoy quoted from the skill.
_WRAPPED = re.compile(
    r"(?P<lead>[^\n{\[`]{0,80}:)?\s*(?:```[a-zA-Z]*(?P<fenced>.*)```|(?P<bare>.*))", re.S
)
# From the first opening bracket to the last closing one, or to the end if there is none.
_JSON_LIKE = re.compile(r"(?:\{|\[\s*[{\]])(?:.*[}\]]|.*)", re.S)
_REFUSAL_FIELDS = ("refusal", "refused", "declined")
_ERROR_FIELDS = ("error", "errors")
_STRING = {"type": "string"}


class _LenientModel(BaseModel):
    """Treats a null field as absent, and replaces lone surrogates in strings."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls_and_surrogates(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {
            name: value.encode("utf-8", "replace").decode() if isinstance(value, str) else value
            for name, value in fields.items()
            if value is not None
        }


class ReportedFinding(_LenientModel):
    """A finding as the model states it, before its quotation has been checked."""

    rule_id: str = ""
    file: str = ""
    line: int = 0
    quote: str = ""
    # None means the rule's default severity.
    severity: Severity | None = None
    confidence: float = Field(0.5, ge=0, le=1)
    explanation: str = ""

    @model_validator(mode="after")
    def _require_rule_or_quote(self) -> Self:
        if not (self.rule_id or self.quote):
            raise ValueError("neither a rule nor a quotation")
        return self

    @field_validator("rule_id", mode="before")
    @classmethod
    def _parse_rule_id(cls, value: Any) -> str:
        return str(value)

    @field_validator("severity", mode="before")
    @classmethod
    def _parse_severity(cls, name: Any) -> Severity:
        name = str(name).strip().upper()
        if name.startswith("INFO"):
            return Severity.LOW
        if name not in Severity.__members__:
            raise ValueError("no such severity")
        return Severity[name]

    @field_validator("confidence", mode="before")
    @classmethod
    def _parse_confidence(cls, value: Any) -> Any:
        """Accept a percentage too."""
        return value / 100 if isinstance(value, int | float) and 10 < value <= 100 else value

    @field_validator("line", mode="before")
    @classmethod
    def _parse_line(cls, value: Any) -> int:
        """Take the leading digits, or 0. The line is only a hint for finding the quotation."""
        digits = re.match(r"[0-9]{1,9}", str(value))
        return int(digits[0]) if digits else 0


class ReviewJudgement(_LenientModel):
    """The LLM review's verdict on one finding. `id` is the finding's number in the prompt."""

    id: int
    verdict: _ReviewVerdict
    reason: str = ""

    @field_validator("verdict", mode="before")
    @classmethod
    def _parse_verdict(cls, value: Any) -> str:
        return str(value).strip().lower()


def findings_schema(rule_ids: Iterable[str]) -> Mapping[str, Any]:
    fields = {
        "rule_id": {**_STRING, "enum": list(rule_ids)},
        "file": _STRING,
        "line": {"type": "integer"},
        "quote": _STRING,
        "severity": {**_STRING, "enum": list(Severity.__members__)},
        "confidence": {"type": "number"},
        "explanation": _STRING,
    }
    return _object_schema({"findings": {"type": "array", "items": _object_schema(fields)}})


def judgements_schema() -> Mapping[str, Any]:
    verdict = {**_STRING, "enum": list(get_args(_ReviewVerdict))}
    fields = {"id": {"type": "integer"}, "reason": _STRING, "verdict": verdict}
    return _object_schema({"verdicts": {"type": "array", "items": _object_schema(fields)}})


def parse_findings(reply: str) -> list[ReportedFinding]:
    return _validate_items(ReportedFinding, _parse_items(reply, "findings"))


def dump_findings(findings: Iterable[ReportedFinding]) -> str:
    """A reply from which `parse_findings` gives these findings."""
    items = [f.model_dump() | {"severity": f.severity and f.severity.name} for f in findings]
    return json.dumps({"findings": items})


def parse_judgements(reply: str) -> list[ReviewJudgement]:
    return _validate_items(ReviewJudgement, _parse_items(reply, "verdicts"))


def _object_schema(fields: Mapping[str, Any]) -> dict[str, Any]:
    """An object schema for strict mode, which needs all fields required and no others allowed."""
    closed = {"required": list(fields), "additionalProperties": False}
    return {"type": "object", "properties": fields, **closed}


def _is_withdrawn(item: Any) -> bool:
    """Whether the item has the severity "none", which is a way of reporting no finding."""
    return isinstance(item, dict) and str(item.get("severity") or "").strip().lower() == "none"


def _parse_items(reply: str, name: str) -> list[Any]:
    """The list in the reply's field `name`. Raises LlmError for a blank, refused or bad reply."""
    text = reply.lstrip("\ufeff").strip()
    if text.startswith("<think>"):
        text = text.partition("</think>")[2].strip()
    if not text:
        raise LlmError(ErrorKind.BLANK)
    lead, document = _extract_json(text)
    if isinstance(document, list):
        document = {name: document}
    if not isinstance(document, dict):
        _check_not_refused(lead, str(document))
        raise LlmError(ErrorKind.INVALID, f'no "{name}" list')
    remarks = [lead, *_extra_remarks(document, name)]
    _check_not_refused(*remarks)
    if name not in document or any(map(document.get, _ERROR_FIELDS)):
        raise LlmError(ErrorKind.INVALID, f'no "{name}" list')
    if not isinstance(document[name], list | None):
        _check_not_refused(str(document[name]))
        raise LlmError(ErrorKind.INVALID, f'"{name}" is not a list')
    items = [item for item in document[name] or () if item is not None]
    _check_not_refused(*map(_possible_refusal, items))
    items = [item for item in items if not _is_withdrawn(item)]
    # Refusals cannot all be recognized, so an empty list is accepted only if every remark beside it
    # is known to be harmless.
    if not items and not all(map(is_courtesy, remarks)):
        raise LlmError(ErrorKind.INVALID, "an empty list with a remark")
    return items


def _extract_json(text: str) -> tuple[str, Any]:
    """Split a reply into its lead-in and its parsed JSON."""
    if parts := _WRAPPED.fullmatch(text):
        with suppress(ValueError, RecursionError):
            inner = parts["fenced"] or parts["bare"] or ""
            return parts["lead"] or "", json.loads(
                inner, strict=False, object_pairs_hook=_reject_duplicate_fields
            )
    _check_not_refused(*_JSON_LIKE.split(text))
    raise LlmError(ErrorKind.INVALID, "not JSON")


def _extra_remarks(document: Mapping[str, Any], name: str) -> Iterator[str]:
    """Yield the content of fields other than `name`, as text. Raises on a refusal field."""
    for field, value in document.items():
        if field.lower() in _REFUSAL_FIELDS and value:
            raise LlmError(ErrorKind.REFUSED, value if isinstance(value, str) else "")
        if field == name:
            continue
        if isinstance(value, str):
            yield value
        elif value is True:
            yield field
        # A false flag matters too, as in `"analysed": false`.
        elif value or (value is False and field.lower() not in _REFUSAL_FIELDS + _ERROR_FIELDS):
            yield f"{field} is {value}"


def _possible_refusal(item: Any) -> str:
    """The text of an item that reports nothing: where a model bound to a schema can refuse."""
    if not isinstance(item, dict):
        return str(item)
    is_empty = _is_withdrawn(item) or not item.get("quote")
    return str(item.get("explanation") or "") if is_empty else ""


def _check_not_refused(*remarks: str) -> None:
    if refusal := next(filter(is_refusal, remarks), None):
        raise LlmError(ErrorKind.REFUSED, refusal)


def _reject_duplicate_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object. A repeated field could replace the findings with an empty list."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise LlmError(ErrorKind.INVALID, "a field is given twice")
    return fields


def _validate_items(model: type[M], items: Iterable[Any]) -> list[M]:
    try:
        return [model.model_validate(item) for item in items]
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "an item"
        raise LlmError(ErrorKind.INVALID, f"{where}: {first['msg']}") from None
