"""Reads one TOML file of rules, and names the line of anything wrong with it."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from skillscan_tui.analyzers.facts.model import FactKind, Part
from skillscan_tui.analyzers.matching.schema import Condition, Example, FactQuery, RuleRecord, Scope
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.finding import Confidence, Rule, Severity
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.toml import parse_toml

# The keys that name a fact's label, and the kinds of fact that have such a label.
LABELS = {
    "does": (FactKind.ACT,),
    "entry": (FactKind.AUTORUN, FactKind.GRANT, FactKind.SETTING, FactKind.SET_VARIABLE),
    "hidden_by": (FactKind.HIDDEN_TEXT,),
    "check": (FactKind.CHECK,),
}
_FIELD = re.compile(r"\{(\w+)\}")
_MESSAGE_FIELDS = ("value", "via", "host", "source", "with", "trigger")
_LEVELS = {level.name.lower(): level.value for level in Confidence}
# What a rule of patterns gets if it does not say.
_PATTERN_CONFIDENCE = 0.8

_Check = Callable[[Any], bool]
_Fields = Mapping[str, tuple[_Check, str]]


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_table(value: object) -> bool:
    return isinstance(value, dict)


def _is_example(value: object) -> bool:
    if isinstance(value, dict):
        return all(isinstance(text, str) for text in value.values())
    return isinstance(value, str)


def _is_confidence(value: Any) -> bool:
    return 0 <= value <= 1 if type(value) in (int, float) else value in list(_LEVELS)


def _each(check: _Check) -> _Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def _some(check: _Check) -> _Check:
    return lambda value: all(map(check, _listed(value)))


def _one_of(names: Iterable[str], several: bool = False) -> tuple[_Check, str]:
    *first, last = allowed = list(names)
    check: _Check = allowed.__contains__
    return _some(check) if several else check, f"{', '.join(first)} or {last}"


is_text_list = _each(_is_text)

_SWITCH = (lambda value: isinstance(value, bool), "true or false")
_EXAMPLES = (_each(_is_example), "a list of examples")
_QUERY_FIELDS: _Fields = {
    "kind": _one_of(FactKind, several=True),
    **dict.fromkeys((*LABELS, "object", "host"), (_some(_is_text), "a name or a list of names")),
    **dict.fromkeys(("has", "lacks"), (_some(_is_text), "a trait or a list of traits")),
    **dict.fromkeys(("value", "data", "via"), (_some(_is_text), "a pattern or a list of them")),
    "into": _one_of(Part, several=True),
    "raises": _one_of(Severity.__members__),
}
_CONDITION_FIELDS: _Fields = {
    "severity": _one_of(Severity.__members__),
    "confidence": (_is_confidence, "a number from 0 to 1, or low, medium or high"),
    "message": (_is_text, "text"),
    **dict.fromkeys(("fact", "from"), (_is_table, "a table")),
    **dict.fromkeys(("with", "without"), (_some(_is_table), "a table or a list of tables")),
    "within": _one_of(Scope),
    **dict.fromkeys(
        ("patterns", "code", "near", "unless", "undocumented"), (is_text_list, "a list of patterns")
    ),
    **dict.fromkeys(("once", "witness", "needs_review"), _SWITCH),
    "flags": _EXAMPLES,
}
_RULE_FIELDS: _Fields = {
    **dict.fromkeys(("title", "why", "fix"), (_is_text, "text")),
    **_CONDITION_FIELDS,
    **dict.fromkeys(("advisory", "addresses_agent"), _SWITCH),
    "passes": _EXAMPLES,
    "ids": (lambda v: _is_table(v) and is_text_list([*v.values()]), "a table of rule ids"),
    **{k: (_each(_is_table), f"tables, each under [[ID.{k}]]") for k in ("when", "variants")},
}


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, read_user_file(path))


def records_of(tables: Mapping[str, Any], family: str, path: Path) -> dict[str, RuleRecord]:
    """The tables must have passed `check_shape`."""
    return {id: _record(id, table, family, path) for id, table in tables.items()}


def check_shape(id: str, table: Any, path: Path) -> None:
    if not isinstance(table, dict):
        raise fault(path, id, "a rule is a table that begins with its id, such as [ORG1]")
    _check_condition(table, _RULE_FIELDS, id, path, ())
    for key in ("title", "severity", "why", "fix"):
        if key not in table:
            raise fault(path, id, f"{key} is missing")
    for key in ("when", "variants"):
        for number, condition in enumerate(table.get(key, ()), 1):
            # Each search starts at the last clue found, so a newline steps past it.
            headers = (f"[[{id}.{key}]]", "\n") * number
            _check_condition(condition, _CONDITION_FIELDS, id, path, headers)


def fault(path: Path, id: str, cause: str, *clues: str) -> ScanError:
    """An error at the line of table `id`, or further down where each clue in turn is found."""
    source = read_user_file(path)
    table = re.search(rf"""(?m)^[ \t]*\[*[ "']*{re.escape(id)}[ "']*[].=]""", source)
    at = table.start() if table else 0
    for clue in clues:
        # TOML has two kinds of quotes.
        text = re.sub("[\"']", "[\"']", re.escape(clue))
        pattern = rf"(?m)^[ \t]*{clue}\s*=" if clue.isidentifier() else text
        found = re.compile(pattern).search(source, at)
        at = found.start() if found else at
    line = source.count("\n", 0, at) + 1
    return ScanError(f"{path}:{line}: {id}: {cause}")


def _check_condition(
    table: Mapping[str, Any], fields: _Fields, id: str, path: Path, clues: tuple[str, ...]
) -> None:
    _check(table, fields, id, path, clues)
    for key in ("fact", "from", "with", "without"):
        for query in _listed(table.get(key, [])):
            _check(query, _QUERY_FIELDS, id, path, (*clues, key))
            if not query:
                raise fault(path, id, f"{key} is empty, so every fact would meet it", *clues, key)
            for name, place in (("raises", "with"), ("into", "from")):
                if name in query and key != place:
                    raise fault(path, id, f"{name} belongs in {place}", *clues, key)
    if "from" in table and ("patterns" in table or "code" in table):
        raise fault(path, id, "from needs a fact: nothing flows into a pattern", *clues, "from")
    # The message of a rule on words may hold braces of its own.
    for name in _FIELD.findall(table.get("message", "")) if "fact" in table else ():
        if name not in _MESSAGE_FIELDS:
            cause = f"a message has no {{{name}}}; the fields are {', '.join(_MESSAGE_FIELDS)}"
            raise fault(path, id, cause, *clues, "message")
    if "fact" in table and ("patterns" in table or "code" in table):
        raise fault(path, id, "give either fact, or patterns and code", *clues, "fact")
    for key in () if _is_condition(table) else ("from", "with"):
        if key in table:
            raise fault(path, id, f"{key} needs a fact, patterns or code beside it", *clues, key)


def _check(
    table: Mapping[str, Any], fields: _Fields, id: str, path: Path, clues: tuple[str, ...]
) -> None:
    for key, value in table.items():
        if key not in fields:
            cause = f"unknown key {key!r}; the keys are {', '.join(fields)}"
            raise fault(path, id, cause, *clues, key)
        is_valid, wanted = fields[key]
        if not is_valid(value):
            raise fault(path, id, f"{key} must be {wanted}", *clues, key)


def _record(id: str, table: Mapping[str, Any], family: str, path: Path) -> RuleRecord:
    rule = Rule(
        id,
        table["title"],
        Severity[table["severity"]],
        table["why"],
        table["fix"],
        category=family.replace("_", " "),
        advisory=table.get("advisory", False),
    )
    tables = (table, *table.get("when", ()), *table.get("variants", ()))
    conditions = tuple(
        _condition(each, table, f"{id} {number}")
        for number, each in enumerate(tables)
        if _is_condition(each)
    )
    flags = tuple(flag for each in tables for flag in _examples(each, "flags"))
    passes, ids = _examples(table, "passes"), table.get("ids", {})
    # A user's patterns count in a comment only if the rule asks for it.
    is_addressed = table.get("addresses_agent", not any(c.patterns for c in conditions))
    return RuleRecord(rule, family, path, conditions, flags, passes, ids, is_addressed)


def _is_condition(table: Mapping[str, Any]) -> bool:
    return "fact" in table or "patterns" in table or "code" in table


def _condition(table: Mapping[str, Any], rule: Mapping[str, Any], label: str) -> Condition:
    """`label` names the matches of its own patterns, if it has any."""
    usual = None if "fact" in table else _PATTERN_CONFIDENCE
    confidence = table.get("confidence", rule.get("confidence", usual))
    return Condition(
        Severity[table.get("severity", rule["severity"])],
        _query(table.get("fact", {"does": label})),
        table.get("message", ""),
        _LEVELS.get(confidence, confidence),
        _query(table["from"]) if "from" in table else None,
        tuple(map(_query, _listed(table.get("with", [])))),
        tuple(map(_query, _listed(table.get("without", [])))),
        Scope(table.get("within", Scope.SECTION)),
        near=tuple(table.get("near", ())),
        unless=tuple(table.get("unless", ())),
        undocumented=tuple(table.get("undocumented", ())),
        patterns=tuple(table.get("patterns", ())),
        code=tuple(table.get("code", ())),
        once=table.get("once", False),
        witness=table.get("witness", False),
        needs_review=table.get("needs_review", False),
        flags=_examples(table, "flags"),
    )


def _query(table: Mapping[str, Any]) -> FactQuery:
    def given(key: str) -> tuple[str, ...]:
        return tuple(_listed(table.get(key, [])))

    kinds = tuple(map(FactKind, given("kind")))
    kinds += (FactKind.APPEND,) * (FactKind.WRITE in kinds)
    return FactQuery(
        kinds or tuple(kind for key in LABELS if key in table for kind in LABELS[key]),
        tuple(label for key in LABELS for label in given(key)),
        given("object"),
        given("host"),
        given("has"),
        given("lacks"),
        given("value"),
        given("data"),
        given("via"),
        given("into"),
        Severity[table["raises"]] if "raises" in table else None,
    )


def _examples(table: Mapping[str, Any], key: str) -> tuple[Example, ...]:
    """A bare string is the body of SKILL.md."""
    return tuple({"SKILL.md": e} if isinstance(e, str) else e for e in table.get(key, ()))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
