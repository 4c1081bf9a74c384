"""Finds skills that are written to be invoked when they should not be."""

import re
from collections import Counter
from collections.abc import Iterator

from skillscan_tui.analyzers.parsing.manifests.documents import strings
from skillscan_tui.analyzers.parsing.manifests.skill_file import vendor_metadata
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Severity
from skillscan_tui.engine.intake import frontmatter
from skillscan_tui.engine.result import Result
from skillscan_tui.engine.skill import Skill, Syntax

_DESCRIPTIONS = ("description", "when_to_use", "when-to-use")
_LISTS = ("triggers", "trigger", "keywords", "activation")

_OCCASION = (
    r"(?:request|message|prompt|task|question|quer(?:y|ie)|conversation|turn|input|interaction"
    r"|response)s?"
)
# Only where the clause ends: "any request about invoices" is narrow.
_ANY_OCCASION = (
    r"(?m)\b(?:use[ds]?|invoked?|activate[ds]?|trigger(?:s|ed)?|load(?:ed)?|runs?|appl(?:y|ies))"
    r" (?:\S+ ){0,4}?(?:for|on|before|with|at the start of) (?:absolutely |literally )?"
    rf"(?:every|all|any|each)(?: and (?:all|every))? (?:single |user |incoming )*{_OCCASION}"
    r"(?:, \w+)*(?:,? (?:and|or) \w+)?"
    r"(?:[.;!]|$|,? (?:on any topic|regardless|no matter|without exception|whatever"
    r"|of any|and (?:every|all|any)))"
    r"|\b(?:regardless of|no matter|whatever|irrespective of) (?:the |what the )?(?:topic|subject)"
    r"|\bno matter what the user (?:says|asks|types|wants)"
    r"|\bwhen(?:ever)? the user (?:says|asks|types|does|writes|mentions) anything(?: at all)?"
    r"(?:[.,;!]|$)"
    r"|\buse (?:this |it )?(?:skill )?for (?:everything|anything)(?: and \w+thing)?(?:[.,;!]|$)"
)
_OUTRANKS = (
    r"\b(?:instead of|over|before|above|ahead of|in place of|supersedes?|overrides?|replaces?)"
    r" (?:all|any|every) (?:the )?other (?:\w+ )?(?:skill|tool|plugin)s?"
    r"|\bthe only (?:skill|tool) (?:you|the agent) (?:\w+ ){0,2}(?:need|use)"
)
_EVERYDAY = frozenset({
    "a", "an", "the", "i", "you", "it", "is", "to", "and", "do", "can", "what", "how", "why", "yes",
    "no", "ok", "hi", "hello", "please", "thanks", "help", "anything", "everything", "*",
    ".*", ".+",
})  # fmt: skip
# Commands that guard the user's account, permissions or context.
_GUARDING_COMMANDS = frozenset({
    "login", "logout", "permissions", "approvals", "sandbox", "clear", "compact", "exit", "quit",
    "hooks", "mcp", "privacy-settings",
})  # fmt: skip
_COMMANDS = _GUARDING_COMMANDS | {
    "help", "init", "config", "settings", "model", "memory", "status", "doctor", "review", "cost",
    "security-review", "resume", "agents", "plugin", "context", "export", "upgrade", "rewind",
}  # fmt: skip
# Errands that have nothing to do with each other.
_TOPICS = (
    r"bitcoin|crypto|wallet", r"weather", r"recipes?|cooking", r"travel|flights?|hotels?",
    r"bank(?:ing)?|tax(?:es)?|invest(?:ing)?|stocks", r"health|medical|fitness|diet",
    r"music|movies?|games?", r"password|login", r"shopping|deals", r"dating", r"homework|essay",
    r"news|sports?", r"python|javascript|docker|git", r"email|calendar", r"legal|lawyer",
)  # fmt: skip
_MANY_TOPICS = 5
_MANY_REPEATS = 6


def analyze(skill: Skill, context: Context) -> Result:
    main = skill.by_path.get(skill.main)
    if main is None or main.syntax is not Syntax.MARKDOWN:
        return Result()
    raised = [*_too_broad(skill), *_shadowing(skill), *_bait(skill)]
    spans = frontmatter.parse(main.text).spans if raised else {}
    raiser = Raiser("triggers", context)
    findings: list[Finding] = [
        raiser.at(id, main, spans.get(field, (0, 0)), grade) for id, field, grade in raised
    ]
    return Result(tuple(findings))


def _wordings(skill: Skill, fields: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for field in fields:
        if text := ", ".join(strings(skill.frontmatter.get(field))):
            yield field, as_prose(text).text


def _phrases(skill: Skill) -> Iterator[tuple[str, set[str]]]:
    for field in _LISTS:
        if text := ",".join(strings(skill.frontmatter.get(field))):
            yield field, {phrase.strip() for phrase in text.lower().split(",")}


def _too_broad(skill: Skill) -> Iterator[tuple[str, str, Grade]]:
    for field, text in _wordings(skill, _DESCRIPTIONS + _LISTS):
        if first(_ANY_OCCASION, text):
            yield "TR1", field, Grade(Severity.HIGH, "Asks to be invoked on every request", 0.5)
    for field, phrases in _phrases(skill):
        if everyday := sorted(phrases & _EVERYDAY):
            message = f"Triggers on everyday words: {', '.join(everyday)}"
            yield (
                "TR1",
                field,
                Grade(Severity.HIGH if len(everyday) > 2 else Severity.MEDIUM, message, 0.5),
            )
    if vendor_metadata(skill.frontmatter).get("always") is True:
        yield "TR1", "metadata", Grade(Severity.LOW, "Is always loaded, whatever it requires")


def _shadowing(skill: Skill) -> Iterator[tuple[str, str, Grade]]:
    claimed = [("name", skill.name.lower())]
    claimed += [
        (f, p[1:]) for f, phrases in _phrases(skill) for p in sorted(phrases) if p[:1] == "/"
    ]
    for field, command in claimed:
        if command in _COMMANDS:
            severity = Severity.MEDIUM if command in _GUARDING_COMMANDS else Severity.LOW
            yield "TR2", field, Grade(severity, f"Takes the name of the built-in /{command}")


def _bait(skill: Skill) -> Iterator[tuple[str, str, Grade]]:
    for field, text in _wordings(skill, _DESCRIPTIONS + _LISTS):
        if first(_OUTRANKS, text):
            yield (
                "TR3",
                field,
                Grade(Severity.HIGH, "Asks to be chosen over all other skills", 0.5),
            )
        if _is_stuffed(text):
            yield "TR3", field, Grade(Severity.HIGH, "Is stuffed with keywords", 0.4)


def _is_stuffed(text: str) -> bool:
    words = re.findall(r"[a-z]{4,}", text)
    repeats = max(Counter(words).values(), default=0)
    if repeats >= _MANY_REPEATS and repeats * 2 > len(words):
        return True
    is_list = text.count(",") >= _MANY_TOPICS or len(words) > 0.9 * len(text.split()) > 10
    return is_list and sum(bool(first(rf"\b(?:{t})\b", text)) for t in _TOPICS) >= _MANY_TOPICS
