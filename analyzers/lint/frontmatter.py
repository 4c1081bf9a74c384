"""Reads frontmatter as strictly as the strictest agent, and says why it would not load."""

import re
from collections.abc import Iterator

import yaml

from skillscan_tui.analyzers.lint.invisible import STRAY_CHARACTERS, report_invisible
from skillscan_tui.analyzers.lint.nodes import Node, from_yaml
from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.analyzers.lint.run import LintRun, Replacement, Span, line_span, quoted
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.model.skill import SkillFile, UnitKind

# A key with a value on the same line, and the lines below it that are indented further.
_ENTRY = re.compile(
    r"^(?P<indent> *+)(?P<dash>- ++)?(?P<key>[\w.-]++):[ \t]++(?P<value>[^\s#].*+"
    r"(?:\n(?:[ \t]*+\n)*+(?P=indent)(?(dash)  )[ \t]++\S.*+)*+)",
    re.M,
)
_BLOCK_SCALAR = re.compile(r"[|>][-+\d]{0,2}[ \t]*(?:#.*)?(?:\n|$)")
_MISSING_SPACE = re.compile(
    r"^([A-Za-z][\w-]*)(?::(?:[\xa0\u3000]+|(?=[^\s/]))|\uff1a *)", re.M | re.A
)
_MERGE_CONFLICT = re.compile(r"^<{7} ", re.M)
_DASHES = re.compile(r"\s*[-\u2010-\u2015\u2212]{1,5}\s*")
# The keys whose values are prose, so that a bracket or a "#" in them is meant as text.
_PROSE_KEYS = ("description", "when_to_use", "argument-hint", "compatibility", "name")
# A line that may be a misplaced key, or a comment.
_NOT_PART_OF_VALUE = re.compile(r"\n\s*(?:- )?[a-z][\w-]*:\s|\s#\s|\n\s*#")
_CUT_BY_COMMENT = re.compile(r" #[^\s#].*\S")


def read_frontmatter(run: LintRun, file: SkillFile) -> Node | None:
    """The frontmatter's tree, or None if it has none that can be read."""
    text = file.text
    parsed = frontmatter.parse(text)
    if not parsed.start:
        _report_absent(run, file)
        return None
    _check_delimiters(run, file, parsed)
    if parsed.gap:
        run.skip(f"{file.path}: its keys were not checked, since the {parsed.gap}.")
        return None
    root = _parse(run, file, parsed.start, parsed.end)
    if root and root.type != "map":
        error = yaml.MarkedYAMLError(problem='it must be lines of "key: value"')
        _report_error(run, file, parsed.start, text[parsed.start : parsed.end], error)
        return None
    for node in root.members if root else ():
        _check_for_comment(run, file, node)
    return root


def quote_yaml(text: str) -> str:
    """`text` as a quoted scalar. Its line breaks fold as they do without quotes."""
    if '"' not in text and "\\" not in text:
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def _report_absent(run: LintRun, file: SkillFile) -> None:
    span = line_span(file.text, 1)
    if re.sub(f"[{STRAY_CHARACTERS}]", "", file.text[: span[1]]).strip() == "---" and (
        report_invisible(run, file, span, "The opening line", is_fatal=True)
    ):
        return
    if run.kind is UnitKind.SKILL:
        message = (
            'There is no frontmatter. Start with a name and a description between "---" lines.'
        )
        first, _, rest = file.text.partition("\n")
        if first.startswith("```") and rest.startswith(("---", "name:")):
            message = 'The frontmatter is in a code fence. The first line must be "---".'
        elif _DASHES.fullmatch(first):
            message = f'The first line must be "---", three plain hyphens, not {quoted(first)}.'
        run.report(LintRule.FRONTMATTER, file, span, message)


def _check_delimiters(run: LintRun, file: SkillFile, parsed: frontmatter.Frontmatter) -> None:
    text = file.text
    opening = (text.rfind("\n", 0, parsed.start - 1) + 1, parsed.start - 1)
    closing = (parsed.end, parsed.end + len(text[parsed.end : parsed.body_start].rstrip()))
    if opening[0]:
        is_blank = text[: opening[0]].isspace()
        fix = Replacement("Remove the blank lines", "", (0, opening[0])) if is_blank else None
        message = "Agents read frontmatter only if it starts on the first line."
        run.report(LintRule.FRONTMATTER, file, opening, message, fix)
    if parsed.end == parsed.body_start:
        message = 'The frontmatter is not closed with a "---" line.'
        run.report(LintRule.FRONTMATTER, file, opening, message)
    for span in opening, closing:
        if (line := text[slice(*span)].rstrip()) not in ("---", ""):
            message = f'The frontmatter must lie between "---" lines, not {quoted(line)}.'
            run.report(LintRule.FRONTMATTER, file, span, message, Replacement("Use ---", "---"))


def _parse(run: LintRun, file: SkillFile, start: int, end: int) -> Node | None:
    """Parses the frontmatter. Bad values are reported and blanked, so the rest is still read."""
    source = file.text[start:end]
    if not _error_in(source):
        return from_yaml(source, start)
    blanked: dict[int, Span] = {}
    for entry, cause in _invalid_entries(source):
        key, value = entry["key"], entry["value"].rstrip()
        first, last = entry.start("value"), entry.start("value") + len(value)
        source = source[:first] + "x".ljust(len(value)) + source[last:]
        span = (start + first, start + last)
        text = _intended_text(key, value)
        blanked[span[0]] = span
        # Cursor does not parse this field as YAML, and would take quotes as part of the pattern.
        if not (key == "globs" and run.kind is UnitKind.INSTRUCTIONS):
            fix = Replacement(f"Quote the value of {key}", quote_yaml(text)) if text else None
            message = f"The value of {quoted(key)} is not valid YAML: {cause}."
            run.report(LintRule.INVALID_YAML, file, span, message, fix)
    if error := _error_in(source):
        _report_error(run, file, start, source, error)
        return None
    root = from_yaml(source, start)
    for node in root.walk():
        if node.type == "string" and node.span[0] in blanked:
            node.type, node.span, node.text = "unknown", blanked[node.span[0]], ""
    return root


def _error_in(source: str) -> yaml.YAMLError | None:
    try:
        from_yaml(source)
    except yaml.YAMLError as error:
        return error
    return None


def _invalid_entries(source: str) -> Iterator[tuple[re.Match[str], str]]:
    """Yields each entry whose value is invalid, with the cause."""
    position = 0
    while entry := _ENTRY.search(source, position):
        position, value = entry.end(), entry["value"]
        if _BLOCK_SCALAR.match(value) or not (error := _error_in(f"key: {value}")):
            continue
        # A quoted or bracketed value may go on in lines that are not indented, and an alias needs
        # its anchor.
        if value[0] in "\"'[{*" and (end := _end_of_valid_value(source, entry)):
            position = end
        elif value[0].isalnum() and re.search(r":(?:\s|$)", value):
            yield entry, "a value with a colon in it must be quoted"
        elif value[0] in "\"'":
            yield entry, "its quotes do not pair up, or it has a bad escape"
        elif not value[0].isalnum():
            yield entry, f"a value that starts with {value[0]} is not read as text"
        else:
            yield entry, _cause(error)


def _end_of_valid_value(source: str, entry: re.Match[str]) -> int:
    """Where a value ends that is valid only in its context, or 0."""
    value = entry["value"]
    if value[0] == "*":
        return entry.end() if f"&{value[1:].strip()}" in source else 0
    following = re.compile(r"^[\w.-]+:(?:\s|$)", re.M).search(source, entry.end())
    end = following.start() if following else len(source)
    return 0 if _error_in(f"key: {source[entry.start('value') : end]}") else end


def _intended_text(key: str, value: str) -> str:
    """The text that an invalid value is meant to be, or "" if that is not certain."""
    quote = value[0]
    # Any other key's value may be meant as a list.
    if quote in "[{\"'" and key not in _PROSE_KEYS:
        return ""
    if quote in "|>" or _NOT_PART_OF_VALUE.search(value):
        return ""
    text = value
    if quote in "\"'":
        inner = value[1:-1]
        if re.search(r"''" if quote == "'" else r'\\["\\n]', inner):
            return ""
        # In "a" or "b", each outer quote has a partner inside, so both are part of the text.
        is_first_paired = re.match(rf"[^{quote}]*[^\s{quote}]{quote}(?!\w)", inner)
        is_last_paired = re.search(rf"\s{quote}[^\s{quote}][^{quote}]*$", inner)
        if value[1:].endswith(quote) and not (is_first_paired and is_last_paired):
            text = inner
        elif not is_first_paired:
            return ""
    return "" if _error_in(f"key: {quote_yaml(text)}") else text


def _report_error(
    run: LintRun, file: SkillFile, start: int, source: str, error: yaml.YAMLError
) -> None:
    if unspaced := _MISSING_SPACE.search(source):
        span: Span = (start + unspaced.start(), start + unspaced.end())
        fix = Replacement("Use a plain colon and space", f"{unspaced[1]}: ")
        message = f"This is not valid YAML: {quoted(unspaced[1])} needs a plain colon and space."
        run.report(LintRule.INVALID_YAML, file, span, message, fix)
    else:
        index, cause = _locate(source, error)
        span = line_span(file.text, file.text.count("\n", 0, start + index) + 1)
        if file.text[slice(*span)].lstrip(" ").startswith("\t"):
            cause = "it is indented with a tab"
        run.report(
            LintRule.INVALID_YAML, file, span, f"The frontmatter is not valid YAML: {cause}."
        )
    run.skip(f"{file.path}: its keys cannot be checked until the frontmatter is valid YAML.")


def _locate(source: str, error: yaml.YAMLError) -> tuple[int, str]:
    """The offset and the cause of an error. The parser notices some only on a later line."""
    if conflict := _MERGE_CONFLICT.search(source):
        return conflict.start(), "it holds a merge conflict"
    context, problem = (getattr(error, name, None) for name in ("context_mark", "problem_mark"))
    if context and "expected ':'" in _cause(error):
        return context.index, "this line has no key. Indent it if it continues the value above"
    marks = (mark for mark in (problem, context) if mark and mark.index < len(source))
    return next((mark.index for mark in marks), 0), _cause(error)


def _cause(error: yaml.YAMLError) -> str:
    return str(getattr(error, "problem", None) or getattr(error, "reason", "it cannot be parsed"))


def _check_for_comment(run: LintRun, file: SkillFile, node: Node) -> None:
    """Reports prose such as "Fixes issue #12", which YAML ends at the "#"."""
    is_prose = node.key in _PROSE_KEYS and node.key != "name" and node.is_plain and node.text
    if is_prose and (rest := _CUT_BY_COMMENT.match(file.text, node.span[1])):
        span = (node.span[0], rest.end())
        fix = Replacement(f"Quote the value of {node.key}", quote_yaml(file.text[slice(*span)]))
        message = f"YAML drops {quoted(rest[0].strip())} from the {node.key} as a comment."
        run.report(LintRule.TRUNCATED_VALUE, file, span, message, fix if node.is_exact else None)
