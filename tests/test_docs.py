"""The manual stays true: its links lead somewhere, its examples run, its reference is current."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from skillscan_tui.analyzers.facts.model import FactKind
from skillscan_tui.analyzers.matching.user_rules import load_user_rules, query_vocabulary
from skillscan_tui.engine import api
from skillscan_tui.engine.config.settings import Settings
from support.skills import analyse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs/python-api.md").read_text("utf-8")
RULES = (ROOT / "docs/writing-rules.md").read_text("utf-8")
# A shell example that is followed by its output, in which a line of "…" stands for omitted lines.
SHOWN = re.compile(r"```sh\n([^`]*)```\n\n```text\n(.*?)```", re.S)


def output(*command):
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True
    ).stdout


def anchors(page):
    text = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize(
    ("commands", "shown"),
    [
        pytest.param(*example, id=page.name)
        for page in PAGES
        for example in SHOWN.findall(page.read_text("utf-8"))
    ],
)
def test_an_example_prints_what_the_page_shows(commands, shown, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "clone/examples")
    (tmp_path / "home").mkdir()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    printed = subprocess.run(
        ["sh", "-c", commands],
        cwd=tmp_path / "clone",
        env={"HOME": str(tmp_path / "home"), "PATH": path, "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ).stdout
    assert set(shown.splitlines()) - {"", "…"} <= set(printed.splitlines()), printed


def test_the_architecture_page_names_only_files_that_exist():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    paths = re.findall(r"`((?:analyzers|engine|tui|tests)/[a-z_/.]*)`", page)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize(
    "code", re.findall(r"(?s)```python\n(.*?)```", API), ids=["scan", "events"]
)
def test_the_python_examples_run(code):
    assert "pdf-sync" in output(sys.executable, "-c", code)


def test_every_public_name_is_documented():
    assert [name for name in api.__all__ if not re.search(rf"\b{name}\b", API)] == []


def test_the_rule_reference_is_current():
    """Renew it with: skillscan-tui rules -f markdown > docs/rule-reference.md"""
    generated = output(Path(sys.executable).with_name("skillscan-tui"), "rules", "-f", "markdown")
    assert (ROOT / "docs/rule-reference.md").read_text("utf-8") == generated


@pytest.mark.parametrize("text", re.findall(r"(?s)```toml\n(\[ORG.*?)```", RULES), ids=range(2))
def test_the_example_rules_find_their_examples(text, tmp_path):
    (tmp_path / "org.toml").write_text(text, "utf-8")
    settings = Settings(rules=(tmp_path,))
    [record] = load_user_rules(settings).records
    found = [analyse(files, "user_rules", settings=settings).findings for files in record.flags]
    assert found
    assert all(found)


def test_every_kind_object_and_trait_of_a_query_is_documented():
    names = {*FactKind, *query_vocabulary()["object"], *query_vocabulary()["trait"]}
    assert [name for name in names if f"`{name}`" not in RULES] == []
