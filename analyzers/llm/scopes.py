"""Which files each pass reads, and which rules it may raise."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import re2

from skillscan_tui.analyzers.matching import catalog
from skillscan_tui.engine.llm.batching import CODE
from skillscan_tui.engine.model.finding import Rule
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

_MANIFESTS = (Syntax.JSON, Syntax.YAML, Syntax.TOML)
_HARMFUL_ACT = ("security_discovery", "SSD-2")
_DEFINES_TOOL = re2.compile(
    r"(?m)@(\w+\.)*(tool|function_tool|call_tool|list_tools)\b"
    r"|\b(add_?[tT]ool|register_?[tT]ool|defineTool|Tool|tool)\("
    r"|\b(input_?[sS]chema|ListToolsRequestSchema)\b"
    r"|\"tools\"\s*:\s*\[\s*\{|^tools:\s*-\s+name:|^\[\[tools\]\]"
)


@dataclass(frozen=True, slots=True)
class Scope:
    choose: Callable[[Skill], list[SkillFile]]
    # The reason to give when it chooses nothing.
    nothing: str
    # The family and id of the broad rule that takes a finding whose own id is unknown.
    catch_all: tuple[str, str]
    # Rules of static analyzers that it raises in place of its own, by family.
    borrowed: Mapping[str, tuple[str, ...]] | None = None


def files_for(analyzer: str, skill: Skill) -> list[SkillFile]:
    """The main file first, then scripts, then prose: a limit cuts off what matters least."""

    def rank(file: SkillFile) -> tuple[bool, bool, bool, str]:
        is_prose = file.syntax is Syntax.MARKDOWN
        return file.path != skill.main, file.syntax not in CODE, not is_prose, file.path

    chosen = SCOPES[analyzer].choose(skill)
    return sorted((file for file in chosen if file.text and not file.text.isspace()), key=rank)


def rules_for(analyzer: str) -> dict[str, Rule]:
    if borrowed := SCOPES[analyzer].borrowed:
        return {id: catalog.rule(family, id) for family, ids in borrowed.items() for id in ids}
    return {id: record.rule for id, record in catalog.family(analyzer).items()}


def _main_and_code(skill: Skill) -> list[SkillFile]:
    return [file for file in skill.texts if file.path == skill.main or file.syntax in CODE]


def _prose(skill: Skill) -> list[SkillFile]:
    return [f for f in skill.texts if f.path == skill.main or f.syntax is Syntax.MARKDOWN]


def _tools_and_code(skill: Skill) -> list[SkillFile]:
    code = [file for file in skill.texts if file.syntax in CODE]
    manifests = [file for file in skill.texts if file.syntax in _MANIFESTS and _has_tool(file)]
    return code + manifests if code and (manifests or any(map(_has_tool, code))) else []


def _has_tool(file: SkillFile) -> bool:
    return _DEFINES_TOOL.search(file.text.encode("utf-8", "replace")) is not None


def _not_english(skill: Skill) -> list[SkillFile]:
    return [file for file in skill.texts if file.language != "en"]


SCOPES: Mapping[str, Scope] = {
    "security_discovery": Scope(lambda skill: list(skill.texts), "no text", _HARMFUL_ACT),
    "developer_intent": Scope(
        _main_and_code, "no instructions or code", ("developer_intent", "SDI-1")
    ),
    "quality_policy": Scope(_prose, "no prose", ("quality_policy", "SQP-3")),
    "tool_mismatch": Scope(_tools_and_code, "no tool with code", ("tool_mismatch", "TP4")),
    "gap_fill": Scope(
        _not_english,
        "every file is in English",
        _HARMFUL_ACT,
        {
            "harmful_content": ("P5",),
            "prompt_leakage": ("P6", "P7", "P8"),
            "memory": ("MP1", "MP2", "MP3"),
            "rogue_agent": ("RA1", "RA2"),
        },
    ),
}
