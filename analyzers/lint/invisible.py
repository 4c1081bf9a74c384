"""Reports invisible characters in a name, a key, a link, a shebang or the main text."""

import re
from itertools import islice

from skillscan_tui.analyzers.lint.rules import LintRule
from skillscan_tui.analyzers.lint.run import LintRun, Replacement, Span, listed
from skillscan_tui.analyzers.parsing.invisible_characters import is_hidden, needless_invisible
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# What copying from a web page or a word processor leaves behind.
STRAY_CHARACTERS = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
# More than this may spell hidden text, which a fix must not erase.
_MAX_STRAY = 3
# Only at the start of a line or after ASCII, since other scripts use them. Soft hyphens are meant.
_LINE_WITH_STRAY = re.compile(
    "(?m)^.*?(?:[ -~][\u200b\u2060\ufeff]|(?<![^\n])[\u200b\u2060\ufeff]).*$"
)
_MAX_LINES = 20


def report_invisible(
    run: LintRun,
    file: SkillFile,
    span: Span,
    subject: str,
    *,
    can_fix: bool = True,
    is_fatal: bool = False,
) -> bool:
    """Reports the invisible characters in a span, and returns whether there are any."""
    text = file.text[slice(*span)]
    if text.isascii():
        return False
    found = {offset: text[offset] for offset in needless_invisible(text)}
    if not found:
        return False
    names = listed([f"U+{ord(character):04X}" for character in dict.fromkeys(found.values())])
    message, fix = f"{subject} holds the invisible {names}.", None
    if len(found) > _MAX_STRAY or not set(found.values()) <= set(STRAY_CHARACTERS):
        message += " It may be hidden text, so scan the skill before you remove it."
    elif can_fix:
        kept = "".join(character for index, character in enumerate(text) if index not in found)
        fix = Replacement(f"Remove the invisible {names}", kept)
    rule = LintRule.FRONTMATTER if is_fatal else LintRule.INVISIBLE_CHARACTER
    run.report(rule, file, span, message, fix)
    return True


def without_invisible(text: str) -> str:
    return "".join(character for character in text if not is_hidden(character))


def check_stray_characters(run: LintRun) -> None:
    """Runs after the checks of names, keys and links, and leaves their lines to them."""
    file = run.main
    if file is None or file.syntax is not Syntax.MARKDOWN or file.text.isascii():
        return
    reported = {
        p.place.line for p in run.problems if p.place.file == file.path and "U+" in p.message
    }
    for found in islice(_LINE_WITH_STRAY.finditer(file.text), _MAX_LINES):
        if file.text.count("\n", 0, found.start()) + 1 not in reported:
            report_invisible(run, file, found.span(), "This line")
