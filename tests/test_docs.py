"""The manual stays true: its links lead somewhere, its Python runs, its reference is current."""

import re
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


def output(*command):
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True
    ).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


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
