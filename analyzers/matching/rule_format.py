"""The format of a TOML rule file, as pydantic models. docs/writing-rules.md explains each key.

The models only validate, and rule_file.py builds the records. A field's `description` says what
the key allows, and completes the error message "KEY must be ...".

Import this module only to validate a user's file: pydantic takes about 80 ms to import.
"""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Strict,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from skillscan_tui.analyzers.facts.model import FactKind, SinkPart
from skillscan_tui.analyzers.matching.rule_file import as_list
from skillscan_tui.analyzers.matching.rule_record import SearchScope
from skillscan_tui.analyzers.matching.titles import PLACEHOLDER
from skillscan_tui.engine.text.phrases import join_words

_T = TypeVar("_T")
OneOrList = Annotated[list[_T], BeforeValidator(as_list)]
# Strict mode would want a member of the enum, and TOML can give only its value.
ByValue = Annotated[_T, Strict(False)]

Text = Annotated[str, Field(pattern=re.compile(r"\S"), description="text")]
Switch = Annotated[bool, Field(description="true or false")]
Names = Annotated[OneOrList[Text], Field(description="a name or a list of names")]
Traits = Annotated[OneOrList[Text], Field(description="a trait or a list of traits")]
Patterns = Annotated[OneOrList[Text], Field(description="a pattern or a list of patterns")]
PatternList = Annotated[list[Text], Field(description="a list of patterns")]
Examples = Annotated[
    list[str | dict[str, str]],
    Field(description='a list of examples, each the body of SKILL.md or { "path" = "text" }'),
]
Tags = Annotated[
    list[Annotated[str, Field(pattern=re.compile(r"\A(OWASP-AST(0[1-9]|10)|CWE-[1-9][0-9]*)\Z"))]],
    Field(description='a list of ids, from "OWASP-AST01" to "OWASP-AST10" or such as "CWE-494"'),
]
Probability = Annotated[float, Field(ge=0, le=1)]
SeverityName = Literal["LOW", "MEDIUM", "HIGH", "CRITICAL"]

_SEVERITIES = join_words(get_args(SeverityName), "or")
_MESSAGE_FIELDS = ("value", "via", "host", "source", "with", "trigger")
# The keys that say what a condition matches, and those that only narrow or describe its matches.
_MATCHING_KEYS = ("fact", "patterns", "code")
_MODIFYING_KEYS = (
    *("message", "near", "unless", "without", "within", "undocumented", "once", "witness"),
    *("needs_review", "usual_in_own_settings", "usual_in_libraries"),
)
# The first release, which had `variants` and no `when`, ignored these where nothing is matched.
_FIRST_RELEASE_KEYS = ("message", "near", "unless")


class RuleFormatError(ValueError):
    """A table breaks the format. `location` is the keys and list positions that lead to it."""

    def __init__(self, cause: str, *location: str | int) -> None:
        super().__init__(cause)
        self.location = location


class _StrictTable(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class QueryTable(_StrictTable):
    """A filter on facts, as in `fact = { kind = "read", value = "^/srv" }`."""

    kind: OneOrList[ByValue[FactKind]] = Field([], description=join_words(FactKind, "or"))
    does: Names = []
    entry: Names = []
    hidden_by: Names = []
    check: Names = []
    object: Names = []
    host: Names = []
    has: Traits = []
    lacks: Traits = []
    value: Patterns = []
    data: Patterns = []
    via: Patterns = []
    into: OneOrList[ByValue[SinkPart]] = Field([], description=join_words(SinkPart, "or"))
    raises: SeverityName | None = Field(None, description=_SEVERITIES)


Queries = Annotated[OneOrList[QueryTable], Field(description="a table or a list of tables")]


class ConditionTable(_StrictTable):
    """One combination of facts that raises a rule: a table under `[[ID.when]]`."""

    severity: SeverityName | None = Field(None, description=_SEVERITIES)
    confidence: Probability | Literal["low", "medium", "high"] | None = Field(
        None, description="a number from 0 to 1, or low, medium or high"
    )
    message: Text = ""
    fact: QueryTable | None = Field(None, description="a table")
    from_: QueryTable | None = Field(None, alias="from", description="a table")
    with_: Queries = Field([], alias="with")
    without: Queries = []
    within: ByValue[SearchScope] = Field(
        SearchScope.SECTION, description=join_words(SearchScope, "or")
    )
    patterns: PatternList = []
    code: PatternList = []
    near: PatternList = []
    unless: PatternList = []
    undocumented: PatternList = []
    once: Switch = False
    witness: Switch = False
    needs_review: Switch = False
    usual_in_own_settings: Switch = False
    usual_in_libraries: Switch = False
    flags: Examples = []

    @property
    def has_matching_key(self) -> bool:
        return not self.model_fields_set.isdisjoint(_MATCHING_KEYS)

    @model_validator(mode="after")
    def _check_queries_suit_their_keys(self) -> Self:
        by_key = {
            "fact": self.fact,
            "from": self.from_,
            "with": self.with_,
            "without": self.without,
        }
        for key, queries in by_key.items():
            for query in as_list(queries or []):
                if not query.model_fields_set:
                    raise RuleFormatError(f"{key} is empty, so every fact would match it", key)
                if "raises" in query.model_fields_set and key != "with":
                    raise RuleFormatError("raises belongs in with", key)
                if "into" in query.model_fields_set and key != "from":
                    raise RuleFormatError("into belongs in from", key)
        return self

    @model_validator(mode="after")
    def _check_keys_go_together(self) -> Self:
        has_patterns = bool({"patterns", "code"} & self.model_fields_set)
        if self.from_ and has_patterns:
            raise RuleFormatError("from needs a fact: data cannot flow into a pattern", "from")
        if self.fact and has_patterns:
            raise RuleFormatError("give either fact, or patterns and code", "fact")
        if self.from_ and not self.fact:
            raise RuleFormatError("from needs a fact beside it", "from")
        if "with_" in self.model_fields_set and not (self.fact or has_patterns):
            raise RuleFormatError("with needs a fact, patterns or code beside it", "with")
        return self

    @model_validator(mode="after")
    def _check_message_fields(self) -> Self:
        # The message of a pattern condition may contain literal braces, so it is not checked.
        for name in PLACEHOLDER.findall(self.message) if self.fact else ():
            if name not in _MESSAGE_FIELDS:
                cause = f"a message has no {{{name}}}; the fields are {', '.join(_MESSAGE_FIELDS)}"
                raise RuleFormatError(cause, "message")
        return self


class RuleTable(ConditionTable):
    """A rule: the table under `[ID]`. It may hold the keys of one condition itself."""

    title: Text
    severity: SeverityName = Field(description=_SEVERITIES)
    why: Text
    fix: Text
    tags: Tags = []
    advisory: Switch = False
    evasive: Switch = False
    addresses_agent: bool | None = Field(None, description="true or false")
    passes: Examples = []
    ids: dict[str, Text] = Field({}, description="a table of rule ids")
    when: list[ConditionTable] = Field([], description="tables, each under [[ID.when]]")
    variants: list[ConditionTable] = Field([], description="tables, each under [[ID.variants]]")

    @model_validator(mode="after")
    def _check_no_key_is_ignored(self) -> Self:
        for position, condition in enumerate(self.when):
            if not condition.has_matching_key:
                raise RuleFormatError("a condition needs fact, patterns or code", "when", position)
        if self.has_matching_key or not (self.when or self.variants):
            return self
        for key in _MODIFYING_KEYS:
            if key in self.model_fields_set and (self.when or key not in _FIRST_RELEASE_KEYS):
                cause = f"{key} has no effect here; move it to each condition that it is meant for"
                raise RuleFormatError(cause, key)
        return self


# The `[words]` table: the alternatives of each word list, by name.
_WORD_LISTS = TypeAdapter(
    dict[str, Annotated[list[Text], Field(min_length=1)]], config=ConfigDict(strict=True)
)

_NESTED_TABLES: dict[str, type[BaseModel]] = {
    **dict.fromkeys(("when", "variants"), ConditionTable),
    **dict.fromkeys(("fact", "from", "with", "without"), QueryTable),
}


def validate_rule(table: Any) -> None:
    """Raise a RuleFormatError if `table` is not a valid rule."""
    try:
        RuleTable.model_validate(table)
    except ValidationError as error:
        # A misspelt key also leaves a key missing, and the misspelling is the better one to report.
        first = min(error.errors(), key=lambda details: details["type"] == "missing")
        raise _reword(first) from None


def validate_word_lists(table: Any) -> None:
    """Raise a RuleFormatError if `table` is not a valid `[words]` table."""
    try:
        _WORD_LISTS.validate_python(table)
    except ValidationError as error:
        if location := error.errors()[0]["loc"]:
            raise RuleFormatError("a word list must be a list of patterns", location[0]) from None
        raise RuleFormatError("word lists go under a [words] heading") from None


def _reword(details: Mapping[str, Any]) -> RuleFormatError:
    """One of pydantic's errors about a rule, in the terms of the rule file."""
    location = details["loc"]
    if isinstance(raised := details.get("ctx", {}).get("error"), RuleFormatError):
        return RuleFormatError(str(raised), *location, *raised.location)
    if not location:
        return RuleFormatError("a rule is a table that begins with its id, such as [ORG1]")
    # Follow the keys to the innermost table. What comes after its key is pydantic's own detail.
    keys = [part for part in location if isinstance(part, str)]
    model: type[BaseModel] = RuleTable
    while len(keys) > 1 and keys[0] in _NESTED_TABLES:
        model = _NESTED_TABLES[keys.pop(0)]
    key = keys[0]
    allowed = {field.alias or name: field.description for name, field in model.model_fields.items()}
    if key not in allowed:
        return RuleFormatError(f"unknown key {key!r}; the keys are {', '.join(allowed)}", *location)
    if details["type"] == "missing":
        return RuleFormatError(f"{key} is missing; it must be {allowed[key]}")
    return RuleFormatError(f"{key} must be {allowed[key]}", *location[: location.index(key) + 1])
