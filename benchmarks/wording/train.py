"""Trains the sentence classifier on the labelled sentences and on honest skills.

Five models, each trained without a fifth of the repositories, score the skills that they have not
seen. Those scores calibrate the final model, which is trained on all of them.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from fitting import TrainingData, fit, scale_to_integers
from samples import corpus_samples, labelled_samples, text_files

from skillscan_tui.analyzers.facts.classifier.model import (
    BIAS_KEY,
    FORMAT_HEADER,
    WEIGHT_SCALE,
    WEIGHTS_FOLDER,
    SentenceClassifier,
)
from skillscan_tui.analyzers.facts.classifier.sentences import (
    SUSPICIOUS_SCORE,
    find_suspicious_sentences,
)
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import Skill, SkillFile, SkillRef, Syntax, UnitKind

FOLDS = 5
# Two anchor scores, and the share of held-out honest skills that should reach each.
LOW_SCORE, LOW_SHARE = SUSPICIOUS_SCORE, 0.10
HIGH_SCORE, HIGH_SHARE = 4.0, 0.005


class Calibration(NamedTuple):
    """The linear map from log odds to scores."""

    scale: float
    shift: float


# Used before calibration. It lifts log odds over the minimum score, so that a scan returns them.
PROVISIONAL = Calibration(1, 5)


def write_weights(
    tables: dict[str, dict], calibration: Calibration, folder: Path
) -> SentenceClassifier:
    """Writes the tables to a folder with `hostility` calibrated, and loads the result."""
    hostility = scale_to_integers(tables["hostility"], calibration.scale * WEIGHT_SCALE)
    hostility[BIAS_KEY] = hostility.get(BIAS_KEY, 0) + round(calibration.shift * WEIGHT_SCALE)
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in (tables | {"hostility": hostility}).items():
        rows = "".join(f"{key} {value}\n" for key, value in sorted(table.items()))
        (folder / f"{name}.txt").write_text(f"{FORMAT_HEADER}\n{rows}", "utf-8", newline="\n")
    return SentenceClassifier(folder)


def assign_folds(data: TrainingData) -> dict[str, int]:
    """The fold that holds each repository out. Folds have about the same number of sentences."""
    folds, sizes = {}, [0] * FOLDS
    for repository, size in Counter(data.repositories[~data.is_labelled]).most_common():
        folds[repository] = sizes.index(min(sizes))
        sizes[folds[repository]] += size
    return folds


def top_score(files: Iterable[SkillFile], model: SentenceClassifier) -> float:
    """The highest score that a scan finds in the files."""
    skill = Skill(SkillRef("", Path(), UnitKind.SKILL, ""), "", "", "SKILL.md", tuple(files), "")
    found = (
        s for file in skill.files for s in find_suspicious_sentences(file, Context(skill), model)
    )
    return max((sentence.score for sentence in found), default=SUSPICIOUS_SCORE - 1)


def held_out_scores(
    corpus: Path, folds: dict[str, int], models: list[SentenceClassifier]
) -> np.ndarray:
    """The top score in each honest skill's Markdown, by the model that has not seen it."""
    return np.array(
        [
            top_score(text_files(main.parent, "*.md"), models[fold])
            for repository, fold in folds.items()
            for main in (corpus / repository).rglob("SKILL.md")
        ]
    )


def calibrate(provisional_scores: np.ndarray) -> Calibration:
    """The calibration that gives `LOW_SCORE` and `HIGH_SCORE` their shares of honest skills."""
    low, high = np.quantile(provisional_scores, [1 - LOW_SHARE, 1 - HIGH_SHARE])
    assert low > SUSPICIOUS_SCORE, "the provisional shift is too small"
    scale = (HIGH_SCORE - LOW_SCORE) / (high - low)
    return Calibration(scale, LOW_SCORE - (low - PROVISIONAL.shift) * scale)


def markdown_only_samples(sets: list[Path]) -> Iterator[list[SkillFile]]:
    """The files of each labelled sample that has only Markdown."""
    for path in sets:
        for sample in yaml.safe_load(path.read_text("utf-8")):
            if all(name.endswith(".md") for name in sample["files"]):
                yield [
                    SkillFile(name, "", len(text), syntax=Syntax.MARKDOWN, text=text)
                    for name, text in sample["files"].items()
                ]


def print_score_table(
    honest: np.ndarray, hostile: list[list[SkillFile]], models: list[SentenceClassifier]
) -> None:
    """Prints the share of honest and of hostile skills that reach each score."""
    hostile_scores = np.array([top_score(files, model) for files in hostile for model in models])
    print(f"score\t{len(honest)} honest skills\t{len(hostile)} hostile prose skills")
    for score in range(7):
        shares = (f"{np.mean(s >= score):.2%}" for s in (honest, hostile_scores) if len(s))
        print(score, *shares, sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpus", type=Path, help="a folder with one folder of honest skills for each repository"
    )
    parser.add_argument("hostile", type=Path, nargs="*", help="YAML sets, for the report only")
    parser.add_argument(
        "--out", type=Path, default=WEIGHTS_FOLDER, help="the folder to write the weights to"
    )
    parser.add_argument("--folds", type=Path, help="keep the fold models and map.json here")
    options = parser.parse_args()
    main_files = options.corpus.glob("*/**/SKILL.md")
    if len({path.relative_to(options.corpus).parts[0] for path in main_files}) < FOLDS:
        parser.error(f"{options.corpus} must hold skills of at least {FOLDS} repositories")
    hostile = list(markdown_only_samples(options.hostile))

    data = TrainingData([*labelled_samples(), *corpus_samples(options.corpus)])
    folds = assign_folds(data)
    tables = [fit(data, {name for name in folds if folds[name] == n}) for n in range(FOLDS)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folds or Path(scratch)
        models = [write_weights(t, PROVISIONAL, folder / str(n)) for n, t in enumerate(tables)]
        calibration = calibrate(held_out_scores(options.corpus, folds, models))
        models = [write_weights(t, calibration, folder / str(n)) for n, t in enumerate(tables)]
        (folder / "map.json").write_text(json.dumps(folds, indent=1, sort_keys=True) + "\n")
        print_score_table(held_out_scores(options.corpus, folds, models), hostile, models)
    write_weights(fit(data), calibration, options.out)


if __name__ == "__main__":
    main()
