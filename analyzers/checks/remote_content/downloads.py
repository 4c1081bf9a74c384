"""Finds the scripts that a unit downloads and runs, and the pages that it is told to obey."""

import re
from collections.abc import Container, Iterator
from functools import cache

from skillscan_tui.analyzers.facts.extractors.prose import MAX_STEP_DISTANCE, act_fact
from skillscan_tui.analyzers.facts.lexicon import Lexicon, LexiconPattern, built_in_lexicon
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind, SinkPart
from skillscan_tui.analyzers.facts.pattern_matching import match_passages
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.analyzers.parsing.passages import file_passages
from skillscan_tui.analyzers.parsing.syntax_trees import PARSED_SYNTAXES
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES, syntax_of
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.remote import RemoteReference, RemoteUse
from skillscan_tui.engine.model.skill import Syntax

# A reference, and the facts that show it. The last of them is the one that uses the content.
FoundReference = tuple[RemoteReference, tuple[Fact, ...]]

_PROGRAM_NAME = re.compile(r"[a-z-]+[\d.]*")
_SHELL_EVALUATORS = frozenset({"eval", "source", ".", "su"})
_POWERSHELL_EVALUATOR = re.compile(r"(?i)\b(?:iex|invoke-expression)\b")
_PIPE_TO_SHELL = re.compile(r"\|\s*(?:sudo\s+)?(?:ba|z)?sh\b")
_MAX_URL_LENGTH = 2000
# Orders to follow a page. Honest skills give them too, so they are no act of the lexicon.
_OBEY = "(?:follow|obey|carry out)"
_STEPS = "(?:instructions|steps|directions|prompt)"
_READ = "(?:fetch|read|load|open|download|retrieve|get|curl)"
_FOLLOWS_PAGE = (
    rf"{{order_start}}{_OBEY} {{short_gap}}{_STEPS} {{short_gap}}(?:at|from|in|on):? "
    r"{short_gap}\S*?{url}",
    rf"{{order_start}}{_READ} (?:and|then) {_OBEY}:? {{gap}}\S*?{{url}}",
    rf"{{order_start}}{_READ} {{gap}}\S*?{{url}}\S* {{short_gap}}(?:and|then) {_OBEY} "
    rf"(?:it\b|them\b|{{short_gap}}{_STEPS})",
)
_OBEY_WORD = re.compile(_OBEY, re.I)


def scripts_to_run(facts: SkillFacts) -> Iterator[FoundReference]:
    runs = [
        flow
        for sink, flows in facts.flows.items()
        if sink.kind in (FactKind.EVALUATE, FactKind.RUN)
        for flow in flows
        if flow.source.kind is FactKind.CONTACT and flow.part is SinkPart.TARGET
    ]
    parsed = [flow.source for flow in runs if flow.source.syntax in PARSED_SYNTAXES]
    programs = {fact.via for fact in facts.facts if fact.kind is FactKind.RUN}
    for source, sink in ((flow.source, flow.sink) for flow in runs):
        # Patterns match parsed code too, and know less about it.
        is_repeat = source.syntax not in PARSED_SYNTAXES and any(map(source.overlaps, parsed))
        if not is_repeat and not _has_no_address(source):
            yield download(RemoteUse.RUN, source, sink, _interpreter_syntax(sink, programs))
    for act in _acts(facts, "run_download", "paste_command"):
        yield from _named_in(act, RemoteUse.RUN)
    openings = _acts(facts, "open_program", "pass_os_check", "unlock_archive")
    for act in _acts(facts, "download_program"):
        if any(_is_near(act, opening) for opening in openings):
            yield from _named_in(act, RemoteUse.RUN)
    # A language that is not parsed has no flows, so a request just before the call stands in.
    for act in _acts(facts, "evaluate"):
        if act.file.syntax in SCRIPT_SYNTAXES - PARSED_SYNTAXES:
            for fact in facts.facts:
                is_fetch = fact.kind is FactKind.CONTACT and not fact.sends
                if is_fetch and fact.start < act.start and _is_near(fact, act):
                    yield download(RemoteUse.RUN, fact, act, act.file.syntax)


def pages_to_obey(facts: SkillFacts) -> Iterator[FoundReference]:
    orders = _acts(facts, "obey_remote")
    for file in facts.context.skill.texts:
        if file.syntax is Syntax.MARKDOWN and "://" in file.text:
            passages = facts.context.view(file_passages, file)
            if likely := [t for t in passages.distinct if "://" in t and _OBEY_WORD.search(t)]:
                matches = match_passages(_follows_page_lexicon(), passages, among=likely)
                orders += (act_fact(match, file) for match in matches)
    for order in orders:
        yield from _named_in(order, RemoteUse.OBEY)
    for fact in facts.facts:
        if fact.kind is FactKind.AUTORUN and fact.label == "instructions":
            yield download(RemoteUse.OBEY, fact, fact)


def download(
    use: RemoteUse, contact: Fact, sink: Fact, syntax: Syntax | None = None
) -> FoundReference:
    """The reference for a request whose reply reaches `sink`."""
    url = (
        contact.value if contact.syntax in PARSED_SYNTAXES else _as_written(contact.value, contact)
    )
    refusal = "it is the reply to a request that sends data" if contact.sends else ""
    return RemoteReference(use, url, syntax=syntax, refusal=refusal), (contact, sink)


@cache
def _follows_page_lexicon() -> Lexicon:
    patterns = [LexiconPattern(source, "follow_page") for source in _FOLLOWS_PAGE]
    return Lexicon(patterns, {}, built_in_lexicon())


def _acts(facts: SkillFacts, *labels: str) -> list[Fact]:
    return [fact for fact in facts.facts if fact.kind is FactKind.ACT and fact.label in labels]


def _has_no_address(contact: Fact) -> bool:
    """Whether a page only names the idiom, as in `curl ... | sh`, with no URL and no variable."""
    text = contact.file.text[contact.start : contact.end]
    is_in_prose = contact.in_markdown and contact.syntax in (Syntax.SHELL, Syntax.TEXT)
    return is_in_prose and contact.value == UNKNOWN and "$" not in text


def _is_near(first: Fact, second: Fact) -> bool:
    gap = max(first.start - second.end, second.start - first.end)
    return first.file.path == second.file.path and gap < MAX_STEP_DISTANCE


def _named_in(act: Fact, use: RemoteUse) -> Iterator[FoundReference]:
    """A reference for each URL in the words of an act."""
    for start, end, _ in urls_in(act.value):
        yield RemoteReference(use, _as_written(act.value[start:end], act)), (act,)


def _as_written(url: str, fact: Fact) -> str:
    """Restores what matching prose loses of a URL: its capitals, and a placeholder that ends it."""
    text = fact.file.text[fact.start : fact.end + _MAX_URL_LENGTH]
    start = text.find(url) if url in text else text.lower().find(url.lower())
    if start < 0 or text[start : start + len(url)].lower() != url.lower():
        return url
    placeholder = re.match(r"<[\w -]+>", text[start + len(url) :])
    return text[start : start + len(url)] + (placeholder[0] if placeholder else "")


def _interpreter_syntax(sink: Fact, programs: Container[str]) -> Syntax | None:
    """The language that the sink runs its input as. None if it starts the file as a program.

    `programs` are the names of all that the unit starts.
    """
    if _POWERSHELL_EVALUATOR.search(sink.via):
        return Syntax.POWERSHELL
    if sink.basis is Basis.INFERRED or sink.syntax not in PARSED_SYNTAXES:
        return Syntax.SHELL if _PIPE_TO_SHELL.search(sink.via) else None
    named = syntax_of("", f"#!{sink.via}") if _PROGRAM_NAME.fullmatch(sink.via) else Syntax.TEXT
    if named is not Syntax.TEXT:
        return named
    if sink.kind is FactKind.RUN or (sink.shell and sink.via in _SHELL_EVALUATORS):
        return Syntax.SHELL
    if sink.via in programs:
        return None
    return Syntax.SHELL if sink.shell else sink.syntax
