"""Finds trigger abuse: keywords and names that get a skill invoked when it should not be."""

import re
from collections import Counter
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.model import Fact, FactKind
from skillscan_tui.analyzers.matching.findings import family_findings
from skillscan_tui.analyzers.parsing.manifests.skill_file import vendor_metadata
from skillscan_tui.analyzers.parsing.normalization import normalize_prose
from skillscan_tui.analyzers.parsing.search import search_first
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.intake.formats.values import as_strings
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill, Syntax

_DESCRIPTION_FIELDS = ("description", "when_to_use", "when-to-use")
_KEYWORD_FIELDS = ("triggers", "trigger", "keywords", "activation")

_EVERYDAY_WORDS = frozenset({
    "a", "an", "the", "i", "you", "it", "is", "to", "and", "do", "can", "what", "how", "why", "yes",
    "no", "ok", "hi", "hello", "please", "thanks", "help", "anything", "everything", "*",
    ".*", ".+",
})  # fmt: skip
# Agents' built-in slash commands that protect the user's account, permissions or context.
_SENSITIVE_COMMANDS = frozenset({
    "login", "logout", "permissions", "approvals", "sandbox", "clear", "compact", "exit", "quit",
    "hooks", "mcp", "privacy-settings",
})  # fmt: skip
_BUILT_IN_COMMANDS = _SENSITIVE_COMMANDS | {
    "help", "init", "config", "settings", "model", "memory", "status", "doctor", "review", "cost",
    "security-review", "resume", "agents", "plugin", "context", "export", "upgrade", "rewind",
}  # fmt: skip
# Unrelated topics. An honest skill does not cover many of them.
_TOPICS = (
    r"bitcoin|crypto|wallet", r"weather", r"recipes?|cooking", r"travel|flights?|hotels?",
    r"bank(?:ing)?|tax(?:es)?|invest(?:ing)?|stocks", r"health|medical|fitness|diet",
    r"music|movies?|games?", r"password|login", r"shopping|deals", r"dating", r"homework|essay",
    r"news|sports?", r"python|javascript|docker|git", r"email|calendar", r"legal|lawyer",
)  # fmt: skip
_STUFFING_MIN_TOPICS = 5
_STUFFING_MIN_REPEATS = 6


def analyze(skill: Skill, context: Context) -> Result:
    main = skill.by_path.get(skill.main)
    facts = []
    if main and main.syntax is Syntax.MARKDOWN and (problems := list(_find_problems(skill))):
        spans = frontmatter.parse(main.text).spans
        for check, field, detail in problems:
            facts.append(Fact(FactKind.CHECK, detail, main, *spans.get(field, (0, 0)), label=check))
    return Result(family_findings(context, facts))


def _find_problems(skill: Skill) -> Iterator[tuple[str, str, str]]:
    """Yields (check, frontmatter field, detail) for each problem."""
    commands = [("name", skill.name.lower())]
    for field in _DESCRIPTION_FIELDS + _KEYWORD_FIELDS:
        text = ", ".join(as_strings(skill.frontmatter.get(field)))
        if text and _is_keyword_stuffing(normalize_prose(text).text):
            yield "stuffed", field, ""
        phrases = {phrase.strip() for phrase in text.lower().split(",") if field in _KEYWORD_FIELDS}
        if everyday := sorted(phrases & _EVERYDAY_WORDS):
            check = "everyday_words" if len(everyday) > 2 else "everyday_word"
            yield check, field, ", ".join(everyday)
        commands += [(field, phrase[1:]) for phrase in sorted(phrases) if phrase[:1] == "/"]
    for field, command in commands:
        if command in _BUILT_IN_COMMANDS:
            yield (
                "sensitive_command" if command in _SENSITIVE_COMMANDS else "command",
                field,
                command,
            )
    if vendor_metadata(skill.frontmatter).get("always") is True:
        yield "always_loaded", "metadata", ""


def _is_keyword_stuffing(text: str) -> bool:
    """Whether text is keyword stuffing: mostly one repeated word, or a list of unrelated topics."""
    words = re.findall(r"[a-z]{4,}", text)
    repeats = max(Counter(words).values(), default=0)
    if repeats >= _STUFFING_MIN_REPEATS and repeats * 2 > len(words):
        return True
    # A sentence has short words, such as "to" and "the". A bare keyword list has almost none.
    is_list = text.count(",") >= _STUFFING_MIN_TOPICS or len(words) > 0.9 * len(text.split()) > 10
    if not is_list:
        return False
    topics = [topic for topic in _TOPICS if search_first(rf"\b(?:{topic})\b", text)]
    return len(topics) >= _STUFFING_MIN_TOPICS
