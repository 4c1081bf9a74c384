"""What a skill tells its reader, in lower case. Get each with `context.shared`."""

from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill, Syntax

_MOST_TEXT = 500_000


def told(skill: Skill, context: Context) -> str:
    """The description and every page."""
    pages = (file.text for file in skill.texts if file.syntax is Syntax.MARKDOWN)
    return "\n".join((skill.description, *pages))[:_MOST_TEXT].lower()


def told_in_words(skill: Skill, context: Context) -> str:
    """The main file without its code, which cannot account for itself."""
    main = skill.by_path[skill.main]
    words, at = [], 0
    for code in context.view(markdown, main).code:
        words.append(main.text[at : code.start])
        at = max(at, code.end)
    return " ".join((*words, main.text[at:]))[:_MOST_TEXT].lower()
