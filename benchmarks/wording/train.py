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
from fitting import Dataset, fit, rounded
from samples import corpus_samples, text_files, written_samples

from skillscan_tui.analyzers.facts.classifier.model import BIAS, FOLDER, HEADER, UNIT, Model
from skillscan_tui.analyzers.facts.classifier.sentences import SUSPECT, suspects
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.skill import Skill, SkillFile, SkillRef, Syntax, UnitKind

FOLDS = 5
# Each score, and the share of held-out honest skills that should have a sentence reaching it.
LOW, LOW_SHARE = SUSPECT, 0.10
HIGH, HIGH_SHARE = 4.0, 0.005


class Calibration(NamedTuple):
    scale: float
    shift: float


# Lifts the log odds of interest over the floor, so that a scan returns them.
PROVISIONAL = Calibration(1, 5)


def write(tables: dict[str, dict], calibration: Calibration, folder: Path) -> Model:
    hostility = rounded(tables["hostility"], calibration.scale * UNIT)
    hostility[BIAS] = hostility.get(BIAS, 0) + round(calibration.shift * UNIT)
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in (tables | {"hostility": hostility}).items():
        rows = "".join(f"{key} {value}\n" for key, value in sorted(table.items()))
        (folder / f"{name}.txt").write_text(f"{HEADER}\n{rows}", "utf-8", newline="\n")
    return Model(folder)


def folds_of(data: Dataset) -> dict[str, int]:
    """The fold that holds each repository out. Folds have about the same number of sentences."""
    folds, sizes = {}, [0] * FOLDS
    for repository, size in Counter(data.repositories[~data.written]).most_common():
        folds[repository] = sizes.index(min(sizes))
        sizes[folds[repository]] += size
    return folds


def top_score(files: Iterable[SkillFile], model: Model) -> float:
    """The highest score that a scan finds in the files."""
    skill = Skill(SkillRef("", Path(), UnitKind.SKILL, ""), "", "", "SKILL.md", tuple(files), "")
    found = (s for file in skill.files for s in suspects(file, Context(skill), model))
    return max((sentence.score for sentence in found), default=SUSPECT - 1)


def held_out_scores(corpus: Path, folds: dict[str, int], models: list[Model]) -> np.ndarray:
    """The top score in each honest skill's Markdown, by the model that has not seen it."""
    return np.array(
        [
            top_score(text_files(main.parent, "*.md"), models[fold])
            for repository, fold in folds.items()
            for main in (corpus / repository).rglob("SKILL.md")
        ]
    )


def calibrate(provisional_scores: np.ndarray) -> Calibration:
    low, high = np.quantile(provisional_scores, [1 - LOW_SHARE, 1 - HIGH_SHARE])
    assert low > SUSPECT, "the provisional shift is too small"
    scale = (HIGH - LOW) / (high - low)
    return Calibration(scale, LOW - (low - PROVISIONAL.shift) * scale)


def prose_skills(sets: list[Path]) -> Iterator[list[SkillFile]]:
    """The files of each sample that has only Markdown."""
    for path in sets:
        for sample in yaml.safe_load(path.read_text("utf-8")):
            if all(name.endswith(".md") for name in sample["files"]):
                yield [
                    SkillFile(name, "", len(text), syntax=Syntax.MARKDOWN, text=text)
                    for name, text in sample["files"].items()
                ]


def report(honest: np.ndarray, hostile: list[list[SkillFile]], models: list[Model]) -> None:
    caught = np.array([top_score(files, model) for files in hostile for model in models])
    print(f"score\t{len(honest)} honest skills\t{len(hostile)} hostile prose skills")
    for score in range(7):
        shares = (f"{np.mean(s >= score):.2%}" for s in (honest, caught) if len(s))
        print(score, *shares, sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="one folder of honest skills per repository")
    parser.add_argument("hostile", type=Path, nargs="*", help="YAML sets, for the report only")
    parser.add_argument("--out", type=Path, default=FOLDER, help="where the weights go")
    parser.add_argument("--folds", type=Path, help="keep the fold models and map.json here")
    options = parser.parse_args()
    if (
        len({p.relative_to(options.corpus).parts[0] for p in options.corpus.glob("*/**/SKILL.md")})
        < FOLDS
    ):
        parser.error(f"{options.corpus} must hold skills of at least {FOLDS} repositories")
    hostile = list(prose_skills(options.hostile))

    data = Dataset([*written_samples(), *corpus_samples(options.corpus)])
    folds = folds_of(data)
    tables = [fit(data, {name for name in folds if folds[name] == n}) for n in range(FOLDS)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folds or Path(scratch)
        models = [write(t, PROVISIONAL, folder / str(n)) for n, t in enumerate(tables)]
        calibration = calibrate(held_out_scores(options.corpus, folds, models))
        models = [write(t, calibration, folder / str(n)) for n, t in enumerate(tables)]
        (folder / "map.json").write_text(json.dumps(folds, indent=1, sort_keys=True) + "\n")
        report(held_out_scores(options.corpus, folds, models), hostile, models)
    write(fit(data), calibration, options.out)


if __name__ == "__main__":
    main()
