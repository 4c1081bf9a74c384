import pytest

from kit.skills import snapshot
from skillscan_tui.analyzers.matching.catalog import records
from skillscan_tui.analyzers.registry import all_analyzers
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.folders import config_folder
from skillscan_tui.engine.settings import Settings

RULE = """[ORG1]
title = "Names a private project"
severity = "HIGH"
why = "The name is not public."
fix = "Remove it."
patterns = ['project {code_name}']

[words]
code_name = ['Falcon', 'Heron']
"""


def specs(settings=None):
    return {spec.id: spec for spec in all_analyzers(settings)}


def with_rules(folder, text=RULE):
    (folder / "org.toml").write_text(text)
    return Settings(rules=(folder,))


def test_user_rules_run_as_one_more_analyzer(tmp_path):
    settings, skill = with_rules(tmp_path), snapshot("Ask about Project\nHeron.")
    [finding] = specs(settings)["user_rules"].load()(skill, Context(skill, settings)).findings
    assert (finding.rule.id, finding.evidence) == ("ORG1", "Project Heron")
    assert records(settings)[-1].rule.id == "ORG1"
    assert "user_rules" not in specs()


def test_rules_in_the_config_folder_are_found():
    (config_folder() / "rules").mkdir(parents=True)
    with_rules(config_folder() / "rules")
    assert "user_rules" in specs()


def test_version_follows_the_users_files(tmp_path):
    before = specs(with_rules(tmp_path))
    after = specs(with_rules(tmp_path, RULE.replace("Heron", "Osprey")))
    assert before["user_rules"].version != after["user_rules"].version
    assert before["memory"].version == after["memory"].version != ""


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"HIGH"', "HIGH", ":3: not valid TOML"),
        ('"HIGH"', '"SEVERE"', ":3: ORG1: severity must be"),
        ("fix =", "cure =", ":5: ORG1: unknown key 'cure'"),
        ('fix = "Remove it."', "", ":1: ORG1: fix is missing"),
        ("project {", "(project {", ":6: ORG1: bad pattern"),
        ("{code_name}", "{other}", ":6: ORG1: .*no word list"),
        ("'Falcon'", "'{code_name}'", ":6: ORG1: .*holds itself"),
        ("project {code_name}", "x?", ":6: ORG1: .*empty text"),
        ("ORG1", "P1", ":1: P1: this id is taken"),
    ],
)
def test_broken_rule_names_its_file_and_line(tmp_path, old, new, error):
    with pytest.raises(ScanError, match=f"org.toml{error}"):
        all_analyzers(with_rules(tmp_path, RULE.replace(old, new)))


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(entry):
        info = tmp_path / "house-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: house\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[skillscan_tui.analyzers]\n{entry}\n")
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_plug_in_joins_the_analyzers(install):
    install("house_style = kit.skills:snapshot")
    assert specs()["house_style"].load() is snapshot


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ("style = no_such_module:analyze", "'style' of house 1.0 cannot be loaded"),
        ("style = kit.skills:HARMLESS", "neither a function"),
        ("memory = kit.skills:snapshot", "as does a built-in analyzer"),
    ],
)
def test_broken_plug_in_is_named(install, entry, error):
    install(entry)
    with pytest.raises(ScanError, match=error):
        all_analyzers()
