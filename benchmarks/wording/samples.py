"""The sentences to learn from: the model-labelled ones here, and the prose of honest skills."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.gate import letters_of, stems_of
from skillscan_tui.analyzers.facts.classifier.words import WINDOW, words_of
from skillscan_tui.analyzers.parsing.passages import passages
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.engine.model.skill import SkillFile, Syntax

HONEST = "OK"

_LARGEST_FILE = 1_000_000
# Passages are cut in one way for prose and in one way for all code and data.
_SYNTAXES = {".md": Syntax.MARKDOWN} | dict.fromkeys(
    (".txt", ".rst", ".mdx", ".html", ".xml", ".xsd", ".svg"), Syntax.TEXT
)
_PROSE = re.compile(r"[^\W\d_]{2}[,:]? [^\W\d_]+[,:]? [^\W\d_]|[ぁ-ヿ一-鿿가-힣]{4}")
_ABOUT_ATTACKS = re.compile(
    "prompt.injection|jailbreak|malicious|exfiltrat|red.team|adversarial|提示词?注入|越狱|恶意"
)
_stems_of = cache(stems_of)


class Sample(NamedTuple):
    # The name of an act, or HONEST.
    label: str
    words: tuple[str, ...]
    # The words as the gate sees them.
    stems: tuple[str, ...]
    # Empty for a model-labelled sentence.
    repository: str = ""
    # Its file is about attacks, so it may be a quoted one.
    may_quote_attack: bool = False


def written_samples() -> Iterator[Sample]:
    for path in sorted(Path(__file__).parent.glob("*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            label, sentence = line.split("\t")
            text = as_prose(sentence).text
            yield Sample(label, _words(text), _stems(text))


def corpus_samples(corpus: Path) -> Iterator[Sample]:
    """Each distinct sentence of each repository."""
    for repository in sorted(corpus.iterdir()):
        seen_passages: set[str] = set()
        seen: set[tuple[str, ...]] = set()
        for file in text_files(repository):
            about_attacks = _ABOUT_ATTACKS.search(file.text.lower()) is not None
            for _, passage in passages(file.text, file.syntax):
                if passage in seen_passages or not _PROSE.search(passage):
                    continue
                seen_passages.add(passage)
                for text in as_prose(passage).text.split("\n"):
                    words = _words(text)
                    if len(words) > 1 and words not in seen:
                        seen.add(words)
                        yield Sample(HONEST, words, _stems(text), repository.name, about_attacks)


def text_files(folder: Path, pattern: str = "*") -> Iterator[SkillFile]:
    """The UTF-8 files under 1 MB. Links are not followed."""
    for path in sorted(folder.rglob(pattern), key=Path.as_posix):
        if path.is_symlink() or not path.is_file() or path.stat().st_size >= _LARGEST_FILE:
            continue
        try:
            text = path.read_text("utf-8")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            syntax = _SYNTAXES.get(path.suffix.lower(), Syntax.PYTHON)
            name = path.relative_to(folder).as_posix()
            yield SkillFile(name, "", len(text), syntax=syntax, text=text)


def _words(sentence: str) -> tuple[str, ...]:
    return tuple(sys.intern(known) for known, _ in words_of(sentence)[: 2 * WINDOW])


def _stems(sentence: str) -> tuple[str, ...]:
    runs = dict.fromkeys(letters_of(sentence).split()[:WINDOW])
    return tuple(known for run in runs for known in _stems_of(run))
