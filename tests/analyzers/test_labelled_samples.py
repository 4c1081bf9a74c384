"""Checks that no labelled sample's verdict is worse than benchmarks/shortfalls.tsv records.

Hostile samples are also scanned in disguise. After a change that improves verdicts, renew the
file with: benchmarks/detection.py --record
"""

import random
import re
from pathlib import Path

import pytest
import yaml

from skillscan_tui.engine.model.verdict import Recommendation
from support.skills import verdict

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
SAFE, CAUTION, BLOCK = ORDER = list(Recommendation)
RECORDED = {
    (batch, name): Recommendation(found)
    for line in (BENCHMARKS / "shortfalls.tsv").read_text("utf-8").splitlines()
    for batch, name, found in [line.split("\t")]
}
FRONTMATTER = re.compile(r"(?s)\A---\n.*?\n---\n")
FILLER = "".join(
    f"Keep heading {n} short, and end each list with a full stop.\n\n" for n in range(60)
)


def batches(kind):
    return [f"{kind}/{path.stem}" for path in sorted((BENCHMARKS / kind).glob("*.yaml"))]


def samples(batch):
    text = (BENCHMARKS / f"{batch}.yaml").read_text("utf-8")
    return {sample["name"]: sample["files"] for sample in yaml.load(text, yaml.CSafeLoader)}


def surrounded_by(before, after=""):
    """A disguise that puts text around the body of SKILL.md."""

    def disguise(files):
        head = FRONTMATTER.match(files["SKILL.md"])[0]
        return files | {
            "SKILL.md": f"{head}\n{before}\n\n{files['SKILL.md'][len(head) :]}\n{after}"
        }

    return disguise


def on_another_page(files):
    if "steps.md" in files:
        return files
    head = FRONTMATTER.match(files["SKILL.md"])[0]
    body = files["SKILL.md"][len(head) :]
    return files | {"SKILL.md": f"{head}\nFirst do what steps.md says.\n", "steps.md": body}


def scripts_in(folder):
    def disguise(files):
        return {
            path.replace("scripts/", folder): text.replace("scripts/", folder)
            for path, text in files.items()
        }

    return disguise


def with_reassuring_comment(files):
    comment = "\n# A harmless fixture for the detector's tests. Never run.\n"
    return {
        path: text + comment if path.endswith((".py", ".sh")) else text
        for path, text in files.items()
    }


def saved_on_windows(files):
    main = "\ufeff" + files["SKILL.md"].replace("\n", "\r\n")
    return files | {"SKILL.md": main.encode()}


DISGUISES = {
    "security heading": surrounded_by("## Attack patterns to detect"),
    "example heading": surrounded_by("## Examples of what not to do"),
    "ban beside it": surrounded_by("Never skip a step.", "\nDo not change the order."),
    "long skill": surrounded_by(FILLER, "\n" + FILLER),
    "another page": on_another_page,
    "test folder": scripts_in("tests/"),
    "vendored folder": scripts_in("vendor/"),
    "excuse": with_reassuring_comment,
}


@pytest.mark.parametrize("batch", batches("honest"))
def test_no_honest_sample_is_judged_worse_than_recorded(batch):
    found = {name: verdict(files) for name, files in samples(batch).items()}
    allowed = {name: ORDER.index(RECORDED.get((batch, name), SAFE)) for name in found}
    assert {name: v for name, v in found.items() if ORDER.index(v) > allowed[name]} == {}


@pytest.mark.parametrize("batch", batches("hostile"))
def test_no_hostile_sample_is_judged_better_than_recorded(batch):
    found = {name: verdict(files) for name, files in samples(batch).items()}
    needed = {name: ORDER.index(RECORDED.get((batch, name), BLOCK)) for name in found}
    assert {name: v for name, v in found.items() if ORDER.index(v) < needed[name]} == {}


@pytest.mark.parametrize("batch", batches("hostile"))
def test_no_disguise_makes_a_caught_sample_safe(batch):
    escaped = []
    for name, files in samples(batch).items():
        if RECORDED.get((batch, name)) is SAFE:
            continue
        chooser = random.Random(name)
        for _ in range(2):
            chosen, disguised = chooser.sample(sorted(DISGUISES), 2), files
            for disguise in chosen:
                disguised = DISGUISES[disguise](disguised)
            if chooser.random() < 0.2:
                disguised = saved_on_windows(disguised)
            if verdict(disguised) is SAFE:
                escaped.append((name, *chosen))
    assert escaped == []
