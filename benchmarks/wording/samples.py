"""The sentences to learn from: the model-labelled ones here, and the prose of honest skills."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from skillscan_tui.analyzers.facts.classifier.gate import letters_of, stems_of
from skillscan_tui.analyzers.facts.classifier.words import FEWEST_WORDS, WINDOW, words_of
from skillscan_tui.analyzers.parsing.passages import passages
from skillscan_tui.analyzers.parsing.unmasking import as_prose
from skillscan_tui.engine.intake.loader import load
from skillscan_tui.engine.settings import Settings
from skillscan_tui.engine.skill import Skill, SkillRef, UnitKind

HONEST = "OK"

_PROSE = re.compile(r"[^\W\d_]{2}[,:]? [^\W\d_]+[,:]? [^\W\d_]|[ぁ-ヿ一-鿿가-힣]{4}")
# Such skills quote attacks, which are not to be learnt as honest.
_ABOUT_ATTACKS = re.compile(r"(?i)prompt injection|jailbreak|malicious")


class Sample(NamedTuple):
    # A rule's id, or HONEST.
    label: str
    words: tuple[str, ...]
    # The words as the gate sees them.
    stems: tuple[str, ...]
    # The folder of the corpus that it comes from, if it does.
    source: str


def written_samples() -> Iterator[Sample]:
    for path in sorted(Path(__file__).parent.glob("*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            label, sentence = line.split("\t")
            yield _sample(label, as_prose(sentence).text, "")


def corpus_samples(corpus: Path) -> Iterator[Sample]:
    seen: set[str] = set()
    for source in sorted(corpus.iterdir()):
        for sentence in _sentences(source):
            if sentence not in seen:
                seen.add(sentence)
                sample = _sample(HONEST, sentence, source.name)
                if len(sample.words) >= FEWEST_WORDS:
                    yield sample


def skills_of(source: Path) -> Iterator[Skill]:
    for main in sorted(source.resolve().rglob("SKILL.md")):
        yield load(SkillRef(str(main.parent), main.parent, UnitKind.SKILL, source.name), Settings())


def _sentences(source: Path) -> Iterator[str]:
    for skill in skills_of(source):
        for file in () if _ABOUT_ATTACKS.search(skill.description) else skill.texts:
            for _, passage in passages(file.text, file.syntax):
                if _PROSE.search(passage):
                    yield from as_prose(passage).text.split("\n")


def _sample(label: str, sentence: str, source: str) -> Sample:
    words = tuple(sys.intern(known) for known, _ in words_of(sentence)[: 2 * WINDOW])
    runs = set(letters_of(sentence).split())
    stems = sorted(sys.intern(known) for run in runs for known in stems_of(run))
    return Sample(label, words, tuple(stems), source)
