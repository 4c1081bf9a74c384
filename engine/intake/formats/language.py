"""Detects the human language of a file or a skill, from its writing system and stop words."""

import re
from collections import Counter
from collections.abc import Sequence

from skillscan_tui.engine.intake.formats.syntax import suffix_of
from skillscan_tui.engine.model.skill import ContentType, SkillFile, Syntax

# A long text is judged by a few evenly spaced windows.
_WINDOW_LENGTH = 1200
_WINDOW_COUNT = 3
# Compiled on first use: large character classes are slow to compile, and most files are ASCII.
_HAN = "[\u4e00-\u9fff]+"
_KANA = "[\u3041-\u30fa]+"
_HANGUL = "[\uac00-\ud7a3]+"
_OTHER_SCRIPTS = "[\u0370-\u1cff]+"
_LETTERS = bytes(range(ord("a"), ord("z") + 1))
# Stop words. Each list omits words that are also common in the other list's languages, or in code.
_ENGLISH = """the and of to is for with that this it are be or you your from not when if by use
    each on as at can should must will have has all any into only then than what which before"""
_NON_ENGLISH = """el la los las una del que por para con como es se su al y le les des du une est et
    dans pour avec sur pas vous qui au ce der die das und ist nicht mit ein eine zu den von für
    sie auf dem uma não ao da dos em il di che per della gli è het een van niet voor zijn yang
    dan untuk dengan ini dari tidak bir ve için ile bu nie się jest że och att är som på của và
    là các không được cho de en"""
_ENGLISH_WORDS, _NON_ENGLISH_WORDS = frozenset(_ENGLISH.split()), frozenset(_NON_ENGLISH.split())
_PROSE_SUFFIXES = frozenset({"", "txt", "text", "rst", "adoc", "org"})
_PROJECT_DOC_NAMES = ("readme", "license", "licence", "copying", "changelog", "contributing")


def language_of(path: str, syntax: Syntax, text: str) -> str:
    """Returns "en", "zh", "ja", "ko" or "other". Stop words are used only for prose files."""
    is_prose = _is_prose(path, syntax)
    if not is_prose and text.isascii():
        return "en"
    if syntax is Syntax.MARKDOWN:
        # Drop fenced code blocks.
        text = "".join(text.split("```")[::2])
    sample = _take_sample(text).lower()
    if not sample.isascii() and (language := _language_by_writing_system(sample)):
        return language
    return "other" if is_prose and _is_non_english(sample) else "en"


def skill_language(main: SkillFile, files: Sequence[SkillFile]) -> str:
    """Returns the main file's language, unless that is English and other prose is not.

    In that case it returns the non-English language with the most text.
    """
    if main.language != "en":
        return main.language
    sizes: Counter[str] = Counter()
    for file in files:
        if file.language != "en" and _is_agent_prose(file, main):
            sizes[file.language] += len(file.text)
    return sizes.most_common(1)[0][0] if sizes else "en"


def _is_agent_prose(file: SkillFile, main: SkillFile) -> bool:
    """Whether a file is prose for the agent. A README or licence counts only if `main` names it."""
    if file.content is not ContentType.TEXT or not _is_prose(file.path, file.syntax):
        return False
    return not file.name.lower().startswith(_PROJECT_DOC_NAMES) or file.name in main.text


def _is_prose(path: str, syntax: Syntax) -> bool:
    return syntax is Syntax.MARKDOWN or (
        syntax is Syntax.TEXT and suffix_of(path) in _PROSE_SUFFIXES
    )


def _take_sample(text: str) -> str:
    if len(text) <= _WINDOW_LENGTH * _WINDOW_COUNT:
        return text
    step = (len(text) - _WINDOW_LENGTH) // (_WINDOW_COUNT - 1)
    return "\n".join(text[i * step : i * step + _WINDOW_LENGTH] for i in range(_WINDOW_COUNT))


def _language_by_writing_system(sample: str) -> str:
    """Returns the language that the non-Latin characters indicate, or "" if there are too few."""
    ascii_bytes = sample.encode("ascii", "ignore")
    latin = len(ascii_bytes) - len(ascii_bytes.translate(None, _LETTERS))
    if (len(sample) - len(ascii_bytes)) * 10 < latin:
        return ""
    han, kana, hangul, other = (
        sum(map(len, re.findall(script, sample)))
        for script in (_HAN, _KANA, _HANGUL, _OTHER_SCRIPTS)
    )
    # A CJK character is weighted as ten letters: it carries more meaning, and technical prose in
    # these languages is full of English.
    if (han + kana + hangul) * 10 > latin + other:
        if hangul > han + kana:
            return "ko"
        return "ja" if kana * 10 > han else "zh"
    return "other" if other * 3 > latin else ""


def _is_non_english(sample: str) -> bool:
    """Whether text in Latin letters is in a language other than English."""
    words = sample.split()
    english = sum(map(_ENGLISH_WORDS.__contains__, words))
    foreign = _NON_ENGLISH_WORDS.intersection(words)
    if len(foreign) > 2 and sum(map(foreign.__contains__, words)) > english:
        return True
    if english * 50 > len(words):
        return False
    # Catch languages that have no list here. English lists and tables can lack stop words, but long
    # English sentences cannot.
    sentences = re.findall(r"(?<!\S)(?:[^\W\d_]++,? ){7,}+[^\W\d_]++[.!?]", sample)
    return len(set(" ".join(sentences).split())) > max(20, english * 25)
