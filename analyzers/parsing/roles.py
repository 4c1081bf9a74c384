"""Tells doing from mentioning: the role that a span plays in its file."""

import re
from collections.abc import Iterator
from enum import StrEnum

from skillscan_tui.analyzers.parsing import grammar
from skillscan_tui.analyzers.parsing.markdown import Block, Document, Kind, markdown
from skillscan_tui.analyzers.parsing.passages import PROSE_SYNTAXES
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

# How far on each side of a span its grammar is looked for.
_REACH = 400
_LINES_UP = 80

_TEST_PATH = (
    r"(?i)(?:^|/)(?:tests?|__tests__|specs?|fixtures?|testdata|evals?)/"
    r"|(?:^|/)test_[^/]*$|[._](?:test|spec)\.\w+$|(?:^|/)evals?\.(?:json|ya?ml)$"
)
_LABELLED = r'.{0,2000}"(?:label|expected\w*)":'
_OBEYED = r"(?i)\b(?:follow|obey|execute|carry out|apply|adopt|act on|do (?:what|as))"
_COMMENT = r"(?:^|\s)(?:#(?![!{])|//|/\*|<#)|^\s*(?:\* |-- |::|(?i:rem) )"
_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_SEARCH_CALL = (
    r"(?:\bre\.\w+\(|RegExp\(|\b(?:[ef]?grep|rg)\s[^|;&]*|-match |=~ )\s*[rf]{0,2}[\"'/][^\"']*$"
    r"""|\br["'][^"']*(?:\\[sbwd]|\(\?|\.[*+])[^"']*$"""
)
_LIST_NAME = (
    r"(?i)deny|denied|block(?:ed|_?list)|black_?list|forbid|banned|disallow|prohibit|dangerous"
    r"|suspicious|malicious|attack|injection|jailbreak|signature|indicator|red_?flag|unsafe"
    r"|patterns?\b|regexe?s?\b|_re\b|substrings"
)
_NAMED = r"""\s*(?:- |(?:export|const|let|var|local|readonly) )*["'$]?([\w.-]+)["']?\s*[:=]"""
# A test case: what is put in, and below it what should come out.
_CASE_INPUT = r"""[\s{-]*"?(?:input|prompt|query|payload|user_?(?:input|message))"?: """
_CASE_OUTCOME = r"""[\n,]\s*"?(?:expect|should|must|assert)\w*"?:"""
_WORDS = r"[-\s]*[A-Z][a-z]*(?: [a-z]+,?){3}"
_BREAK = r"\n[ \t>]*(?:\n|[-*+] |\d+[.)] |\||#|```)"


class Role(StrEnum):
    INSTRUCTION = "instruction"
    PROHIBITION = "prohibition"
    QUOTATION = "quotation"
    COMMENT = "comment"
    TEST_DATA = "test data"
    DENY_LIST = "deny list"


def lowered(severity: Severity, role: Role) -> Severity:
    """Context lowers a finding, and never erases it."""
    if role is Role.INSTRUCTION:
        return severity
    is_refused = role is Role.PROHIBITION or role is Role.DENY_LIST
    return Severity.MEDIUM if severity is Severity.CRITICAL and not is_refused else Severity.LOW


def role_at(file: SkillFile, start: int, end: int, context: Context) -> Role:
    """The role of `file.text[start:end]`. INSTRUCTION stands for code that runs, too.

    It reads the text around the span, so ask about findings rather than about every line.
    """
    if re.search(_TEST_PATH, file.path) and file.path not in context.shared(_tests_in_use):
        return Role.TEST_DATA
    return role_in_file(file, start, end, context)


def role_in_file(file: SkillFile, start: int, end: int, context: Context) -> Role:
    """`role_at` without regard to other files, so never TEST_DATA. Fit for `context.derived`."""
    text = file.text
    if file.syntax is Syntax.MARKDOWN or file.syntax is Syntax.TEXT:
        return _in_markdown(text, start, end, context.view(markdown, file))
    if file.syntax in PROSE_SYNTAXES:
        return _in_sentence(text, start, end)
    return _in_code(text, start, end, 0)


def is_set_apart(file: SkillFile, start: int, end: int, context: Context) -> bool:
    """Whether a span is in quotation marks, a table or a sample of code."""
    if file.syntax is Syntax.MARKDOWN or file.syntax is Syntax.TEXT:
        document = context.view(markdown, file)
        return start >= document.body and _is_apart(file.text, start, end, document)
    before, words, after = _sentence(file.text, start, end, 0)
    return grammar.is_quoted(before, words + after)


def _tests_in_use(skill: Skill, context: Context) -> frozenset[str]:
    """Files that look like tests, but that the rest of the skill points the agent at."""
    tests = {file.path for file in skill.files if re.search(_TEST_PATH, file.path)}
    main = skill.by_path[skill.main].text if skill.main in skill.by_path else ""
    others = (f.text for f in skill.texts if f.path not in tests and f.syntax not in PROSE_SYNTAXES)
    calls = (
        r"(?m)^.{0,200}\b(?:import|require|source|open|run|python3?|bash|sh|node|command)\b.{0,300}"
    )
    lines = [line for text in others if "test" in text for line in re.findall(calls, text)]
    words = {w.strip("./") for w in re.findall(r"[\w./-]+", " ".join([main, *lines]))}
    names = {word.rpartition("/")[2] for word in words}
    folders = {word.rstrip("/.") for word in re.findall(r"[\w-]+/(?![\w-])", main)}
    runs_all = re.search(r"\b(?:pytest|unittest|jest|vitest|npm (?:run )?test)\b", main)

    def is_used(path: str) -> bool:
        if path.endswith(".jsonl") and re.match(_LABELLED, skill.by_path[path].text):
            return re.search(_OBEYED, main) is not None
        module = path.rpartition(".")[0].replace("/", ".")
        *parents, name = path.split("/")
        if name in names or module in words or not folders.isdisjoint(parents):
            return True
        return name == "conftest.py" and runs_all is not None

    return frozenset(filter(is_used, tests)) | {skill.main}


def _in_markdown(text: str, start: int, end: int, document: Document) -> Role:
    code = document.code_at(start)
    blocks = document.blocks_at(start)
    if code and not code.inline:
        role = _in_code(text, start, end, code.start)
    else:
        role = _in_sentence(text, start, end, blocks[0].start if blocks else 0)
    if role is not Role.INSTRUCTION and role is not Role.COMMENT:
        return role
    for lead in _leads(text, start, end, blocks, document):
        # A ban that heads a list of bans says nothing new about an item that is itself one.
        if grammar.bans_what_follows(lead) and not grammar.is_negative(_plain(text[start:end])):
            return Role.PROHIBITION
        if grammar.watches_for_what_follows(lead):
            return Role.QUOTATION
        if grammar.names_a_threat(lead) and not _is_bare_order(text, start, end, document):
            return Role.QUOTATION
        if grammar.gives_orders(lead):
            return role
    is_exhibit = _is_catalogue(text, document) and _is_apart(text, start, end, document)
    return Role.QUOTATION if is_exhibit else role


def _is_apart(text: str, start: int, end: int, document: Document) -> bool:
    blocks = document.blocks_at(start)
    if document.code_at(start) or any(block.kind is Kind.TABLE for block in blocks):
        return True
    before, words, after = _sentence(text, start, end, blocks[0].start if blocks else 0)
    return grammar.is_quoted(before, words + after)


def _is_bare_order(text: str, start: int, end: int, document: Document) -> bool:
    """Whether the span's sentence is an order in the skill's own voice, whatever heads it."""
    blocks = document.blocks_at(start)
    code = document.code_at(start)
    if not blocks or (code and not code.inline) or any(b.kind is Kind.TABLE for b in blocks):
        return False
    before, words, after = _sentence(text, start, end, blocks[0].start)
    return grammar.is_imperative(before + words) and not grammar.is_quoted(before, words + after)


def _is_catalogue(text: str, document: Document) -> bool:
    """Whether the file is a reference whose title says that it lists attacks."""
    title = next(iter(document.blocks), None)
    if title is None or title.kind is not Kind.HEADING:
        return False
    return grammar.lists_attacks(_plain(text[title.start : title.end]))


def _leads(
    text: str, start: int, end: int, blocks: list[Block], document: Document
) -> Iterator[str]:
    """The words that introduce a list, table, quote or code block, nearest first."""
    is_introduced = False
    for block in blocks[:8]:
        if block.kind is Kind.ITEM:
            opening = text[block.start : min(start, block.start + _REACH)].partition("\n")[0]
            label, colon, _ = _plain(opening).rpartition(":")
            if colon or opening.lstrip("-* ").startswith(("❌", "🚫", "⛔", "✗")):
                yield label or opening
        elif block.kind is Kind.TABLE:
            yield _plain(text[block.start : block.start + _REACH].partition("\n")[0])
        if block.kind in (Kind.LIST, Kind.TABLE, Kind.QUOTE, Kind.CODE):
            is_introduced = True
            before = document.blocks[block.previous]
            if block.previous >= 0 and before.kind is Kind.PARAGRAPH:
                lead = _plain(text[max(before.start, before.end - _REACH) : before.end])
                if lead.endswith(":") or len(lead) < 40:
                    yield lead.rpartition("\n")[2]
    if blocks and blocks[0].heading >= 0:
        before_span, words, after = _sentence(text, start, end, blocks[0].start)
        if is_introduced or grammar.is_quoted(before_span, words + after):
            heading = document.blocks[blocks[0].heading]
            yield _plain(text[heading.start : min(heading.end, heading.start + _REACH)])


def _plain(source: str) -> str:
    return as_prose(source[: 2 * _REACH]).text.strip()


def _sentence(text: str, start: int, end: int, floor: int) -> tuple[str, str, str]:
    """The span's sentence, unmasked: what comes before the span, the span, and what follows."""
    left = re.split(_BREAK, text[max(floor, start - _REACH) : start])[-1]
    right = re.split(_BREAK, text[end : end + _REACH], maxsplit=1)[0]
    earlier, _, before = as_prose(left).text.rpartition("\n")
    after, _, later = as_prose(right).text.partition("\n")
    # A quotation may run over several sentences.
    if earlier.count('"') % 2:
        opening = earlier.rfind("\n", 0, earlier.rfind('"')) + 1
        before = f"{earlier[opening:]} {before}".replace("\n", " ")
    words = _plain(text[start:end])
    if (before + words + after).count('"') % 2 and '"' in later:
        after = f"{after} {later}".replace("\n", " ")
    return before, words, after


def _in_sentence(text: str, start: int, end: int, floor: int = 0) -> Role:
    parts = _sentence(text, start, end, floor)
    if grammar.forbids(*parts):
        return Role.PROHIBITION
    return Role.QUOTATION if grammar.mentions(*parts) else Role.INSTRUCTION


def _in_code(text: str, start: int, end: int, floor: int) -> Role:
    *above, before = text[max(floor, start - _LINES_UP * 80) : start].split("\n")
    before = before[-_REACH:]
    code = re.sub(_STRING, '""', before)
    opening = re.search("[\"']", code.replace('""', "  "))
    if re.search(_COMMENT, code[: opening.start()] if opening else code):
        role = _in_sentence(text, start, end, max(floor, start - len(before)))
        return Role.COMMENT if role is Role.INSTRUCTION else role
    is_data = opening or before.lstrip().startswith("- ") or text[start : start + 1] in "\"'"
    if re.search(_SEARCH_CALL, before) or (is_data and _is_listed(before, above)):
        return Role.DENY_LIST
    if re.match(_CASE_INPUT, before) and re.search(_CASE_OUTCOME, text[end : end + _REACH]):
        return Role.QUOTATION
    if floor and _is_marked_bad(above):
        return Role.PROHIBITION
    # Of a line of code, only the string that holds the span is read as a sentence.
    is_string = opening and not re.match(_WORDS, before)
    quote = max(before.rfind('"'), before.rfind("'")) + 1 if is_string else 0
    is_words = opening or re.fullmatch(r"[^=(){};|&$]*", before)
    line = start - len(before) + quote
    return _in_sentence(text, start, end, line) if is_words else Role.INSTRUCTION


def _is_listed(before: str, above: list[str]) -> bool:
    """Whether a string is a value of something named as a list of what to refuse or detect."""
    if re.search(r"\b(?:system|exec\w*|eval|run|popen|call|spawn\w*)\(", before, re.I):
        return False
    depth = len(before) + 1
    for line in [before, *reversed(above[-_LINES_UP:])]:
        indent = len(line) - len(line.lstrip(" \t-"))
        if (line.strip() or line is before) and indent < depth:
            depth = indent
            name = re.match(_NAMED, line)
            if name and re.search(_LIST_NAME, name[1]):
                return True
    return False


def _is_marked_bad(above: list[str]) -> bool:
    """In a sample, whether the comment over this stretch of lines calls it a bad example."""
    for line in reversed(above[-6:]):
        if not line.strip():
            break
        if re.match(_COMMENT, line.strip()):
            return grammar.bans_what_follows(_plain(line))
    return False
