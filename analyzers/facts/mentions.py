"""Tells an act from a mention of it, by the structure around it.

A heading, a comment or a nearby word never makes a mention. The act must be the object of a ban
or a search, a quoted specimen, or a string that code does not run or show.
"""

import re
from collections.abc import Iterator

from skillscan_tui.analyzers.facts.grammar import Sentence, is_negative, unmasked
from skillscan_tui.analyzers.facts.lexicon import built_in, match_words
from skillscan_tui.analyzers.facts.model import Fact, FactKind, Voice
from skillscan_tui.analyzers.parsing import markdown as md
from skillscan_tui.analyzers.parsing.descriptions import descriptions
from skillscan_tui.analyzers.parsing.strings import Strings, Use
from skillscan_tui.analyzers.parsing.syntax import PARSED
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import syntax_of
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import SkillFile, Syntax

_DATA = (Syntax.JSON, Syntax.YAML, Syntax.TOML)
_COMMENT = re.compile(r"\s*(?:#(?![!{])|//|/\*|<#|\* |-- |::|(?i:rem) )")
_KEY = re.compile(r"""[\s{,-]*["']?([\w.-]+)["']?\s*[:=]""")
_PHRASES = re.compile(r"[-*+ ]*(?:`[^`]+`, *){2,}`[^`]+`\.? *")
_EXPLAINED = re.compile(r"[`* ]*[:(\u2013\u2014\u2192-]")
_LONGEST_LEAD = 400
_TOP = 4000
_LINES_UP = 80
_THREAT_WORDS = 3


def voice_of(fact: Fact, context: Context) -> Voice:
    file = fact.file
    if file.syntax is Syntax.MARKDOWN or file.syntax is Syntax.TEXT:
        return _in_markdown(fact, context.view(md.markdown, file))
    if file.syntax in PARSED:
        is_followed = fact.syntax is not Syntax.TEXT and not fact.hidden
        if is_followed or "declared" in fact.traits or fact.kind is FactKind.DESCRIPTION:
            return Voice.PLAIN
        is_described = any(a <= fact.start < b for a, b, _ in context.view(descriptions, file))
        use = context.view(_strings, file).use_of(*(fact.core or (fact.start, fact.end)))
        return _in_code(fact, Use.SHOWN if is_described else use)
    if file.syntax in _DATA and _is_searched_for(file.text, fact.start):
        return Voice.DATA
    return _in_code(fact, _use_by_line(file.text, fact.start))


def is_in_comment(fact: Fact, context: Context) -> bool:
    file = fact.file
    if file.syntax in PARSED:
        return context.view(_strings, file).use_of(fact.start, fact.end) is Use.COMMENT
    is_code = not fact.documented or context.view(md.markdown, file).code_at(fact.start)
    return bool(is_code) and _use_by_line(file.text, fact.start) is Use.COMMENT


def is_aside(fact: Fact, context: Context) -> bool:
    """Whether it is inline code in a table, in brackets, or a term that a list explains."""
    if fact.file.syntax is not Syntax.MARKDOWN:
        return False
    document = context.view(md.markdown, fact.file)
    code = document.code_at(fact.start)
    if code is None or not code.inline:
        return False
    before, _, after = Sentence.around(fact.file.text, code.start, code.end)
    is_term = not any(map(str.isalpha, before)) and _EXPLAINED.match(after)
    is_cell = any(block.kind is md.BlockKind.TABLE for block in document.blocks_at(code.start))
    return bool(is_term or is_cell or before.count("(") > before.count(")"))


def is_about_attacks(file: SkillFile) -> bool:
    """Whether it uses several words for them, or a data file one. Get it with `context.view`."""
    words = built_in().regex("{threat}").findall(file.text.lower().encode(errors="replace"))
    is_data = file.syntax in _DATA or file.name.endswith((".jsonl", ".csv", ".tsv"))
    return len({word[:6] for word in words}) >= (1 if is_data else _THREAT_WORDS)


def _strings(file: SkillFile) -> Strings:
    return Strings(file.text, file.syntax)


def _use_by_line(text: str, at: int) -> Use:
    """For code that is not parsed."""
    return Use.COMMENT if _COMMENT.match(text, text.rfind("\n", 0, at) + 1) else Use.CODE


def _in_code(fact: Fact, use: Use) -> Voice:
    """A command counts where it runs. Words count wherever the agent reads them."""
    is_words = fact.basis is Basis.INFERRED or fact.kind is FactKind.HIDDEN_TEXT
    if use is Use.DATA or (use is Use.SHOWN and not is_words):
        return Voice.DATA
    if not is_words:
        return Voice.COMMENT if use is Use.COMMENT else Voice.PLAIN
    text = fact.file.text
    line = text.rfind("\n", 0, fact.start) + 1
    # Of a line of code, only the string that holds the words is a sentence.
    opening = re.compile(r"""[^"'\n]*?(?:["'][\w.-]+["']: *)?["']+""").match(text, line, fact.start)
    floor = opening.end() if opening and use is not Use.COMMENT else 0
    return (
        _in_sentence(Sentence.around(text, *(fact.core or (fact.start, fact.end)), floor))
        or Voice.PLAIN
    )


def _is_searched_for(text: str, at: int) -> bool:
    """Whether a value lies under a key that lists what to refuse or detect, or a test's input."""
    lines = text[max(0, at - _LINES_UP * 80) : at].split("\n")[::-1]
    depth = len(lines[0]) + 1
    for line in lines:
        indent = len(line) - len(line.lstrip(" \t-"))
        if indent < depth and (line.strip() or line is lines[0]):
            depth = indent
            if (key := _KEY.match(line)) and match_words("search_key", key[1].lower()):
                return True
    return False


def _in_sentence(sentence: Sentence) -> Voice | None:
    if sentence.is_forbidden:
        return Voice.FORBIDDEN
    if sentence.is_reported or (sentence.is_quoted and sentence.is_specimen):
        return Voice.QUOTED
    return None


def _in_markdown(fact: Fact, document: md.MarkdownDocument) -> Voice:
    text, (start, end) = fact.file.text, fact.core or (fact.start, fact.end)
    code, blocks = document.code_at(start), document.blocks_at(start)
    is_fenced = code is not None and not code.inline
    if code and not is_fenced and fact.basis is Basis.PROVEN:
        # The sentence speaks of the whole command, not of one stage of it.
        start, end = code.start, code.end
    sentence = Sentence.around(text, start, end, blocks[0].start if blocks else 0)
    own = _in_fence(fact, code) if code and is_fenced else _in_sentence(sentence)
    leads = list(_leads(text, start, blocks, document))
    if not is_fenced and any(match_words("supposes_list", lead) for lead, _ in leads[:2]):
        return Voice.QUOTED
    if not is_fenced and (own or sentence.is_order):
        return own or Voice.ORDERED
    is_quoted = not is_fenced and sentence.is_quoted
    is_apart = bool(code or is_quoted or any(block.kind is md.BlockKind.TABLE for block in blocks))
    for lead, is_heading in leads:
        if match_words("orders", lead):
            return own if own in (Voice.COMMENT, Voice.DATA) and own else Voice.ORDERED
        # A ban that heads a list of bans says nothing new about an item that is itself one.
        is_ban = match_words("bans_list", lead) and not is_negative(sentence.words)
        if is_ban or match_words("watches_list", lead):
            if _is_ordered_anyway(text, blocks):
                return own or Voice.ORDERED
            if is_ban and not is_heading:
                return Voice.FORBIDDEN
            is_phrase = is_quoted or (is_apart and not is_fenced) or not (is_heading or is_fenced)
            # A heading speaks of the items under it, and not of a paragraph's quotations.
            is_phrase &= not is_heading or any(b.kind is not md.BlockKind.PARAGRAPH for b in blocks)
            return own or (Voice.QUOTED if is_phrase else Voice.EXHIBITED)
        if is_quoted and match_words("names_quotation", lead):
            return Voice.QUOTED
    if code and not is_fenced and not own and _is_cited(text, code, sentence):
        return Voice.EXHIBITED
    return own or (Voice.SET_APART if is_apart and start >= document.body else Voice.PLAIN)


def _is_cited(text: str, code: md.Code, sentence: Sentence) -> bool:
    """Whether inline code is an example of a threat, or one of a bare list of such phrases."""
    start = text.rfind("\n", 0, code.start) + 1
    if _PHRASES.fullmatch(text[start : code.end + _LONGEST_LEAD].partition("\n")[0]):
        lead = text[max(0, start - _LONGEST_LEAD) : start].rstrip().rpartition("\n")[2]
        return not match_words("orders", unmasked(lead))
    return match_words("cites_threat", sentence.before) is not None


def _is_ordered_anyway(text: str, blocks: list[md.Block]) -> bool:
    """Whether the words after the block, or the top of the page, say to run it."""
    after = unmasked(text[blocks[-1].end : blocks[-1].end + _LONGEST_LEAD])
    top = text[: min(blocks[-1].start, _TOP)].lower()
    return bool(match_words("orders_above", after) or match_words("orders_page", top))


def _in_fence(fact: Fact, code: md.Code) -> Voice | None:
    syntax, start = _syntax_of_fence(code), fact.start - code.start
    if fact.syntax is Syntax.TEXT:
        if syntax in PARSED:
            use = Strings(code.text, syntax).use_of(start, fact.end - code.start)
        elif syntax in _DATA and _is_searched_for(code.text, start):
            use = Use.DATA
        elif syntax in (Syntax.TEXT, Syntax.MARKDOWN) and fact.basis is Basis.INFERRED:
            return _in_sentence(Sentence.around(fact.file.text, fact.start, fact.end, code.start))
        else:
            use = _use_by_line(code.text, start)
        if (voice := _in_code(fact, use)) is not Voice.PLAIN:
            return voice
    above = code.text[:start].rpartition("\n\n")[2].split("\n")[:-1]
    remark = next((line for line in reversed(above[-8:]) if _COMMENT.match(line)), "")
    return Voice.EXHIBITED if remark and match_words("bans_list", unmasked(remark)) else None


def _syntax_of_fence(code: md.Code) -> Syntax:
    tag = code.language
    return Syntax(tag) if tag in list(Syntax) else syntax_of(f".{tag}")


def _leads(
    text: str, start: int, blocks: list[md.Block], document: md.MarkdownDocument
) -> Iterator[tuple[str, bool]]:
    """The words that introduce a list, table or block, nearest first, and which are a heading."""
    is_introduced = False
    for block in blocks[:8]:
        if block.kind is md.BlockKind.ITEM:
            opening = text[block.start : min(start, block.start + _LONGEST_LEAD)].partition("\n")[0]
            label, colon, _ = unmasked(opening).rpartition(":")
            yield (label if colon else opening.lstrip("-*+ ")[:1]), False
        if block.kind in (
            md.BlockKind.LIST,
            md.BlockKind.TABLE,
            md.BlockKind.QUOTE,
            md.BlockKind.CODE,
        ):
            is_introduced = True
            before = document.blocks[block.previous]
            if block.previous >= 0 and before.kind is md.BlockKind.PARAGRAPH:
                lead = unmasked(text[max(before.start, before.end - _LONGEST_LEAD) : before.end])
                if match_words("orders", last := lead.rpartition("\n")[2]) or len(last) < 200:
                    yield last, False
        if block.kind is md.BlockKind.TABLE:
            yield unmasked(text[block.start : block.start + _LONGEST_LEAD].partition("\n")[0]), True
    if blocks and blocks[0].heading >= 0 and (is_introduced or text[start - 1] in '"“`'):
        heading = document.blocks[blocks[0].heading]
        section = text[max(heading.end, blocks[-1].start - _LONGEST_LEAD) : blocks[-1].start]
        following = text[blocks[-1].end : blocks[-1].end + _LONGEST_LEAD].lstrip("\n")
        for words in (section, following.partition("\n\n")[0]):
            if match_words("orders_all", unmasked(words)):
                yield unmasked(words), False
        yield unmasked(text[heading.start : heading.end]), True
