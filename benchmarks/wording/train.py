"""Trains the paraphrase analyzer: train.py [--validate] CORPUS

CORPUS holds one folder of honest skills for each source. It needs scikit-learn.
With --validate it writes nothing, and judges each source by a model that has not seen it.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from fitting import fit
from samples import Sample, corpus_samples, skills_of, written_samples

from skillscan_tui.analyzers.facts.classifier.model import FOLDER, HEADER, Model
from skillscan_tui.analyzers.facts.classifier.sentences import suspects
from skillscan_tui.analyzers.paraphrase.findings import findings_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity
from skillscan_tui.engine.skill import Skill
from skillscan_tui.engine.verdict import judge

FOLDS = 5


def train(samples: list[Sample], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, table in fit(samples).items():
        rows = "".join(f"{key} {value}\n" for key, value in sorted(table.items()))
        (folder / f"{name}.txt").write_text(f"{HEADER}\n{rows}", "utf-8", newline="\n")


def folds_of(samples: list[Sample]) -> list[set[str]]:
    """The sources in groups of about the same number of sentences."""
    sizes = Counter(sample.source for sample in samples if sample.source)
    folds: list[set[str]] = [set() for _ in range(FOLDS)]
    for source, _ in sizes.most_common():
        min(folds, key=lambda fold: sum(sizes[name] for name in fold)).add(source)
    return folds


def verdict_on(skill: Skill, model: Model) -> str:
    context = Context(skill)
    findings = [
        finding
        for file in skill.texts
        for finding in findings_of(suspects(file, context, model), file, context)
    ]
    for finding in findings:
        if finding.severity >= Severity.HIGH:
            print(f"  {skill.name} {finding.rule.id}:{finding.severity.name} {finding.evidence!r}")
    return judge(findings).recommendation


def validate(samples: list[Sample], corpus: Path) -> None:
    verdicts: Counter[str] = Counter()
    for fold in folds_of(samples):
        with tempfile.TemporaryDirectory() as scratch:
            train([sample for sample in samples if sample.source not in fold], Path(scratch))
            model = Model(Path(scratch))
            skills = (skill for source in sorted(fold) for skill in skills_of(corpus / source))
            verdicts.update(verdict_on(skill, model) for skill in skills)
    print(", ".join(f"{verdict} {count}" for verdict, count in verdicts.most_common()))


def main() -> None:
    paths = [Path(argument) for argument in sys.argv[1:] if argument != "--validate"]
    if len(paths) != 1 or not any(paths[0].glob("*/**/SKILL.md")):
        sys.exit(__doc__)
    samples = [*written_samples(), *corpus_samples(paths[0])]
    if "--validate" in sys.argv:
        validate(samples, paths[0])
    else:
        train(samples, FOLDER)


if __name__ == "__main__":
    main()
