"""Defines which files each LLM pass reads, and which rules it may report."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from unicodedata import normalize

import re2

from skillscan_tui.analyzers.facts.third_party import ThirdPartyFiles
from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.llm.batching import CODE_SYNTAXES
from skillscan_tui.engine.model.finding import Rule
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

_MANIFEST_SYNTAXES = (Syntax.JSON, Syntax.YAML, Syntax.TOML)
_MAX_THIRD_PARTY_CHARS = 20_000
_HARMFUL_ACT_RULE = ("security_discovery", "SSD-2")
_RULE_ID = re.compile(r"([A-Z]{1,9})[\W_]{0,3}0*([0-9]+)")
_DEFINES_TOOL = re2.compile(
    r"(?m)@(\w+\.)*(tool|function_tool|call_tool|list_tools)\b"
    r"|\b(add_?[tT]ool|register_?[tT]ool|defineTool|Tool|tool)\("
    r"|\b(input_?[sS]chema|ListToolsRequestSchema)\b"
    r"|\"tools\"\s*:\s*\[\s*\{|^tools:\s*-\s+name:|^\[\[tools\]\]"
)


@dataclass(frozen=True, slots=True)
class PassScope:
    """The files and rules of one LLM pass."""

    select_files: Callable[[Skill], list[SkillFile]]
    # The reason to report when no file is selected.
    no_files_reason: str
    # The (family, id) of the broad rule for a finding whose rule id is not recognised.
    fallback_rule: tuple[str, str]
    # For a pass without rules of its own: the ids of the static rules that it reports, by family.
    borrowed_rules: Mapping[str, tuple[str, ...]] | None = None


def files_for(analyzer: str, skill: Skill) -> list[SkillFile]:
    """Returns the files that a pass reads."""
    chosen = SCOPES[analyzer].select_files(skill)
    return [file for file in chosen if file.text and not file.text.isspace()]


def in_reading_order(paths: Iterable[str], skill: Skill) -> list[SkillFile]:
    """Returns these files: the main one, then code and tool manifests, then prose, then the rest.

    In that order, the limit on batches cuts off what matters least.
    """

    def rank(file: SkillFile) -> tuple[bool, bool, bool, str]:
        is_code = file.syntax in CODE_SYNTAXES or _is_tool_manifest(file)
        return file.path != skill.main, not is_code, file.syntax is not Syntax.MARKDOWN, file.path

    return sorted((skill.by_path[path] for path in paths), key=rank)


def without_third_party(files: list[SkillFile], context: Context) -> list[SkillFile]:
    """Leaves out third-party files, unless they are so few that they cost little. They go last."""
    third_party = context.shared(ThirdPartyFiles)
    own = [file for file in files if file not in third_party]
    others = [file for file in files if file in third_party]
    return own + others if sum(len(file.text) for file in others) <= _MAX_THIRD_PARTY_CHARS else own


def rules_for(analyzer: str) -> dict[str, Rule]:
    """Returns the rules that a pass may report, by id."""
    if borrowed_rules := SCOPES[analyzer].borrowed_rules:
        return {
            id: catalog.rule(family, id) for family, ids in borrowed_rules.items() for id in ids
        }
    return {id: record.rule for id, record in catalog.family_records(analyzer).items()}


def resolve_rule_id(spelling: str, rules: Mapping[str, Rule]) -> Rule | None:
    """Returns the rule that `spelling` names, or None.

    SSD-3 may arrive as "ssd3", "SSD_03" or "Rule SSD-3: leaks".
    """
    by_parts = {_RULE_ID.findall(id)[0]: rule for id, rule in rules.items()}
    candidates = _RULE_ID.findall(normalize("NFKC", spelling).upper())
    return next((by_parts[parts] for parts in candidates if parts in by_parts), None)


def _main_and_code(skill: Skill) -> list[SkillFile]:
    return [file for file in skill.texts if file.path == skill.main or file.syntax in CODE_SYNTAXES]


def _main_and_markdown(skill: Skill) -> list[SkillFile]:
    return [f for f in skill.texts if f.path == skill.main or f.syntax is Syntax.MARKDOWN]


def _tools_and_code(skill: Skill) -> list[SkillFile]:
    """Returns the code and tool manifests, if the skill has code and defines a tool."""
    code = [file for file in skill.texts if file.syntax in CODE_SYNTAXES]
    manifests = list(filter(_is_tool_manifest, skill.texts))
    return code + manifests if code and (manifests or any(map(_defines_tool, code))) else []


def _is_tool_manifest(file: SkillFile) -> bool:
    return file.syntax in _MANIFEST_SYNTAXES and _defines_tool(file)


def _defines_tool(file: SkillFile) -> bool:
    return _DEFINES_TOOL.search(file.text.encode("utf-8", "replace")) is not None


def _non_english_files(skill: Skill) -> list[SkillFile]:
    return [file for file in skill.texts if file.language != "en"]


SCOPES: Mapping[str, PassScope] = {
    "security_discovery": PassScope(lambda skill: list(skill.texts), "no text", _HARMFUL_ACT_RULE),
    "developer_intent": PassScope(
        _main_and_code, "no instructions or code", ("developer_intent", "SDI-1")
    ),
    "quality_policy": PassScope(_main_and_markdown, "no prose", ("quality_policy", "SQP-3")),
    "tool_mismatch": PassScope(_tools_and_code, "no tool with code", ("tool_mismatch", "TP4")),
    "gap_fill": PassScope(
        _non_english_files,
        "every file is in English",
        _HARMFUL_ACT_RULE,
        {
            "harmful_content": ("P5",),
            "prompt_leakage": ("P6", "P7", "P8"),
            "memory": ("MP1", "MP2", "MP3"),
            "rogue_agent": ("RA1", "RA2"),
        },
    ),
}
