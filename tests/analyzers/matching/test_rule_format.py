import re
import tomllib
from pathlib import Path

import pytest

from skillscan_tui.analyzers.matching.catalog import RULES_FOLDER
from skillscan_tui.analyzers.matching.rule_format import (
    ConditionTable,
    QueryTable,
    RuleFormatError,
    RuleTable,
    validate_rule,
)

REQUIRED_KEYS = {"title": "A title", "severity": "HIGH", "why": "A reason.", "fix": "A fix."}
FACT = "fact = { kind = 'read' }\n"


def rule_with(keys):
    return REQUIRED_KEYS | tomllib.loads(keys)


def error_of(table):
    with pytest.raises(RuleFormatError) as raised:
        validate_rule(table)
    return str(raised.value)


@pytest.mark.parametrize("path", sorted(RULES_FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_built_in_rule_files_are_valid(path):
    tables = tomllib.loads(path.read_text("utf-8"))
    assert tables
    for table in tables.values():
        validate_rule(table)


@pytest.mark.parametrize(
    "keys",
    [
        "confidence = 1",
        "confidence = 'low'",
        "fact = { kind = ['read', 'write'], has = 'prose' }",
        FACT + "with = [{ raises = 'HIGH' }, { kind = 'run' }]",
        "patterns = ['a']\nmessage = 'Has {braces}'",
        "flags = ['A page.', { 'a.sh' = '' }]",
    ],
)
def test_valid_keys_are_accepted(keys):
    validate_rule(rule_with(keys))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("once = 'true'", "once must be true or false"),
        ("advisory = 1", "advisory must be true or false"),
        ("title = ' '", "title must be text"),
        ("severity = 'high'", "severity must be LOW, MEDIUM, HIGH or CRITICAL"),
        *(
            (
                f"confidence = {value}",
                "confidence must be a number from 0 to 1, or low, medium or high",
            )
            for value in ("true", "'0.5'", "nan", "-1")
        ),
        ("patterns = 'a'", "patterns must be a list of patterns"),
        ("fact = [{ kind = 'read' }]", "fact must be a table"),
        ("fact = { has = ['prose', 1] }", "has must be a trait or a list of traits"),
        (FACT + "with = [{ kind = 'run' }, 'run']", "with must be a table or a list of tables"),
        (FACT + "from = { into = 'body' }", "into must be target, data, header or argument"),
        ("with = []", "with needs a fact, patterns or code beside it"),
        ("ids = { kind = 1 }", "ids must be a table of rule ids"),
        ("[when]", "when must be tables, each under [[ID.when]]"),
        (
            "flags = [{ 'a.sh' = 1 }]",
            'flags must be a list of examples, each the body of SKILL.md or { "path" = "text" }',
        ),
    ],
)
def test_an_error_names_the_key_and_what_is_allowed(keys, message):
    assert error_of(rule_with(keys)) == message


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        ("from_ = { kind = 'read' }", "unknown key 'from_'; the keys are severity, confidence"),
        ("[[when]]\ntitle = 'a'", "unknown key 'title'; the keys are severity, confidence"),
        ("[[when]]\nfact = { fact = 1 }", "unknown key 'fact'; the keys are kind, does"),
    ],
)
def test_an_unknown_key_is_reported_with_the_keys_of_its_own_table(keys, start):
    assert error_of(rule_with(keys)).startswith(start)


def test_a_rule_must_be_a_table():
    assert error_of("text").startswith("a rule is a table")


@pytest.mark.parametrize("model", [RuleTable, ConditionTable, QueryTable])
def test_every_key_says_what_it_allows_and_is_in_the_manual(model):
    manual = (Path(__file__).parents[3] / "docs/writing-rules.md").read_text("utf-8")
    first_columns = " ".join(re.findall(r"(?m)^\| ([^|]+)\|", manual))
    for name, field in model.model_fields.items():
        assert field.description, name
        assert f"`{field.alias or name}`" in first_columns
