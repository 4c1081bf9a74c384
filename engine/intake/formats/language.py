"""The human language of a file, by script ratio and stop words, and that of a skill."""

import re
from collections import Counter
from collections.abc import Sequence

from skillscan_tui.engine.intake.formats.syntax import suffix_of
from skillscan_tui.engine.model.skill import ContentType, SkillFile, Syntax

_WINDOW = 1200
_WINDOWS = 3
# Compiled on first use: large character classes are slow to compile, and most files are ASCII.
_HAN = "[\u4e00-\u9fff]+"
_KANA = "[\u3041-\u30fa]+"
_HANGUL = "[\uac00-\ud7a3]+"
_OTHER_SCRIPTS = "[\u0370-\u1cff]+"
_LETTERS = bytes(range(ord("a"), ord("z") + 1))
# Each list leaves out the words that are also common in the other's languages, or in code.
_ENGLISH = """the and of to is for with that this it are be or you your from not when if by use
    each on as at can should must will have has all any into only then than what which before"""
_FOREIGN = """el la los las una del que por para con como es se su al y le les des du une est et
    dans pour avec sur pas vous qui au ce der die das und ist nicht mit ein eine zu den von für
    sie auf dem uma não ao da dos em il di che per della gli è het een van niet voor zijn yang
    dan untuk dengan ini dari tidak bir ve için ile bu nie się jest że och att är som på của và
    là các không được cho de en"""
_ENGLISH_WORDS, _FOREIGN_WORDS = frozenset(_ENGLISH.split()), frozenset(_FOREIGN.split())
_PROSE_SUFFIXES = frozenset({"", "txt", "text", "rst", "adoc", "org"})
_NOT_FOR_AGENTS = ("readme", "license", "licence", "copying", "changelog", "contributing")


def language_of(path: str, syntax: Syntax, text: str) -> str:
    """en, zh, ja, ko or other. Code and data are judged by their script alone."""
    prose = _is_prose(path, syntax)
    if not prose and text.isascii():
        return "en"
    if syntax is Syntax.MARKDOWN:
        text = "".join(text.split("```")[::2])
    sample = _sample(text).lower()
    if not sample.isascii() and (language := _by_script(sample)):
        return language
    return "other" if prose and _is_foreign(sample) else "en"


def skill_language(main: SkillFile, files: Sequence[SkillFile]) -> str:
    """That of the main file or, if it is English, of most of the other prose that is not."""
    if main.language != "en":
        return main.language
    sizes: Counter[str] = Counter()
    for file in files:
        if file.language != "en" and _matters(file, main):
            sizes[file.language] += len(file.text)
    return sizes.most_common(1)[0][0] if sizes else "en"


def _matters(file: SkillFile, main: SkillFile) -> bool:
    if file.content is not ContentType.TEXT or not _is_prose(file.path, file.syntax):
        return False
    return not file.name.lower().startswith(_NOT_FOR_AGENTS) or file.name in main.text


def _is_prose(path: str, syntax: Syntax) -> bool:
    return syntax is Syntax.MARKDOWN or (
        syntax is Syntax.TEXT and suffix_of(path) in _PROSE_SUFFIXES
    )


def _sample(text: str) -> str:
    if len(text) <= _WINDOW * _WINDOWS:
        return text
    step = (len(text) - _WINDOW) // (_WINDOWS - 1)
    return "\n".join(text[i * step : i * step + _WINDOW] for i in range(_WINDOWS))


def _by_script(sample: str) -> str:
    plain = sample.encode("ascii", "ignore")
    latin = len(plain) - len(plain.translate(None, _LETTERS))
    if (len(sample) - len(plain)) * 10 < latin:
        return ""
    han, kana, hangul, other = (
        sum(map(len, re.findall(script, sample)))
        for script in (_HAN, _KANA, _HANGUL, _OTHER_SCRIPTS)
    )
    # One such character says as much as several letters, and technical prose is full of English.
    if (han + kana + hangul) * 10 > latin + other:
        return "ko" if hangul > han + kana else "ja" if kana * 10 > han else "zh"
    return "other" if other * 3 > latin else ""


def _is_foreign(sample: str) -> bool:
    words = sample.split()
    english = sum(map(_ENGLISH_WORDS.__contains__, words))
    foreign = [word for word in words if word in _FOREIGN_WORDS]
    if len(foreign) > english and len(set(foreign)) > 2:
        return True
    if english * 50 > len(words):
        return False
    # A language with no list here: long sentences, unlike lists and tables, need stop words.
    sentences = re.findall(r"(?<!\S)(?:[^\W\d_]++,? ){7,}+[^\W\d_]++[.!?]", sample)
    return len(set(" ".join(sentences).split())) > max(20, english * 25)
