"""Loads the classifier's training sentences: the model-labelled ones, and honest skills' prose."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.keyword_gate import letter_runs, stems_of
from skillscan_tui.analyzers.facts.classifier.tokenizer import WINDOW_SIZE, tokenize
from skillscan_tui.analyzers.parsing.normalization import normalize_prose
from skillscan_tui.analyzers.parsing.passages import Passages
from skillscan_tui.engine.model.skill import SkillFile, Syntax

HONEST = "OK"

_MAX_FILE_BYTES = 1_000_000
# All code and data is split into passages in the same way, so other files count as Python.
_SYNTAXES = {".md": Syntax.MARKDOWN} | dict.fromkeys(
    (".txt", ".rst", ".mdx", ".html", ".xml", ".xsd", ".svg"), Syntax.TEXT
)
_PROSE = re.compile(r"[^\W\d_]{2}[,:]? [^\W\d_]+[,:]? [^\W\d_]|[ぁ-ヿ一-鿿가-힣]{4}")
_ABOUT_ATTACKS = re.compile(
    "prompt.injection|jailbreak|malicious|exfiltrat|red.team|adversarial|提示词?注入|越狱|恶意"
)
_stems_of = cache(stems_of)


class TrainingSentence(NamedTuple):
    # The name of an act, or HONEST.
    label: str
    # The sentence's terms, as the tokenizer gives them.
    terms: tuple[str, ...]
    # The sentence's stems, as the keyword gate sees them.
    stems: tuple[str, ...]
    # Empty for a model-labelled sentence.
    repository: str = ""
    # The file is about attacks, so the sentence may be a quoted attack and not honest text.
    may_quote_attack: bool = False


def labelled_samples() -> Iterator[TrainingSentence]:
    """The model-labelled sentences of the TSV files in this folder."""
    for path in sorted(Path(__file__).parent.glob("*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            label, sentence = line.split("\t")
            text = normalize_prose(sentence).text
            yield TrainingSentence(label, _terms(text), _gate_stems(text))


def corpus_samples(corpus: Path) -> Iterator[TrainingSentence]:
    """Each distinct sentence of each repository in the corpus, labelled as honest."""
    for repository in sorted(corpus.iterdir()):
        seen_passages: set[str] = set()
        seen: set[tuple[str, ...]] = set()
        for file in text_files(repository):
            about_attacks = _ABOUT_ATTACKS.search(file.text.lower()) is not None
            for _, passage in Passages(file.text, file.syntax):
                if passage in seen_passages or not _PROSE.search(passage):
                    continue
                seen_passages.add(passage)
                for text in normalize_prose(passage).text.split("\n"):
                    terms = _terms(text)
                    if len(terms) > 1 and terms not in seen:
                        seen.add(terms)
                        yield TrainingSentence(
                            HONEST, terms, _gate_stems(text), repository.name, about_attacks
                        )


def text_files(folder: Path, pattern: str = "*") -> Iterator[SkillFile]:
    """The UTF-8 files under 1 MB. Links are not followed."""
    for path in sorted(folder.rglob(pattern), key=Path.as_posix):
        if path.is_symlink() or not path.is_file() or path.stat().st_size >= _MAX_FILE_BYTES:
            continue
        try:
            text = path.read_text("utf-8")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            syntax = _SYNTAXES.get(path.suffix.lower(), Syntax.PYTHON)
            name = path.relative_to(folder).as_posix()
            yield SkillFile(name, "", len(text), syntax=syntax, text=text)


def _terms(sentence: str) -> tuple[str, ...]:
    return tuple(sys.intern(term) for term, _ in tokenize(sentence)[: 2 * WINDOW_SIZE])


def _gate_stems(sentence: str) -> tuple[str, ...]:
    runs = dict.fromkeys(letter_runs(sentence).split()[:WINDOW_SIZE])
    return tuple(term for run in runs for term in _stems_of(run))
