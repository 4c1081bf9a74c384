"""Finds keyword lists and names that get a skill invoked when it should not be."""

import re
from collections import Counter
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.manifests.skill_file import vendor_metadata
from skillscan_tui.analyzers.parsing.manifests.values import as_strings
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, Syntax

_DESCRIPTIONS = ("description", "when_to_use", "when-to-use")
_LISTS = ("triggers", "trigger", "keywords", "activation")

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
    main, facts = skill.by_path.get(skill.main), []
    if main and main.syntax is Syntax.MARKDOWN and (found := list(_checks(skill))):
        spans = frontmatter.parse(main.text).spans
        for check, field, detail in found:
            facts.append(Fact(FactKind.CHECK, detail, main, *spans.get(field, (0, 0)), label=check))
    return Result(family_findings(context, facts))


def _checks(skill: Skill) -> Iterator[tuple[str, str, str]]:
    """Each check that fits, with the field of the frontmatter and a detail."""
    commands = [("name", skill.name.lower())]
    for field in _DESCRIPTIONS + _LISTS:
        text = ", ".join(as_strings(skill.frontmatter.get(field)))
        if text and _is_stuffed(as_prose(text).text):
            yield "stuffed", field, ""
        phrases = {phrase.strip() for phrase in text.lower().split(",") if field in _LISTS}
        if everyday := sorted(phrases & _EVERYDAY):
            check = "everyday_words" if len(everyday) > 2 else "everyday_word"
            yield check, field, ", ".join(everyday)
        commands += [(field, phrase[1:]) for phrase in sorted(phrases) if phrase[:1] == "/"]
    for field, command in commands:
        if command in _COMMANDS:
            yield "guarding_command" if command in _GUARDING_COMMANDS else "command", field, command
    if vendor_metadata(skill.frontmatter).get("always") is True:
        yield "always_loaded", "metadata", ""


def _is_stuffed(text: str) -> bool:
    words = re.findall(r"[a-z]{4,}", text)
    repeats = max(Counter(words).values(), default=0)
    if repeats >= _MANY_REPEATS and repeats * 2 > len(words):
        return True
    is_list = text.count(",") >= _MANY_TOPICS or len(words) > 0.9 * len(text.split()) > 10
    return is_list and sum(bool(first(rf"\b(?:{t})\b", text)) for t in _TOPICS) >= _MANY_TOPICS
