from pathlib import Path

import pytest

from skillscan_tui.engine.model.skill import SkillRef, UnitKind
from skillscan_tui.engine.reports.unit_counts import describe_units


def refs(text):
    """Units from words such as "skill:p", which is a skill whose parent has the id p."""
    words = (word.partition(":") for word in text.split())
    return [
        SkillRef(id, Path(), UnitKind.PLUGIN if len(id) == 1 else UnitKind(id), "", parent=parent)
        for id, _, parent in words
    ]


@pytest.mark.parametrize(
    ("units", "full", "brief"),
    [
        ("", "0 skills", None),
        ("hooks", "1 hook file", None),
        ("p skill:p skill:p", "2 skills in 1 plugin", None),
        ("p q skill:p skill", "2 skills (1 in 1 plugin), 1 other plugin", None),
        ("p skill mcp:p", "1 skill, 1 MCP config, 1 plugin", "1 skill, 1 other unit"),
        ("skill mcp mcp hooks", "1 skill, 1 hook file, 2 MCP configs", "1 skill, 3 other units"),
    ],
)
def test_counts_say_what_they_count(units, full, brief):
    assert describe_units(refs(units)) == full
    assert describe_units(refs(units), brief=True) == (brief or full)


def test_a_language_servers_config_is_not_called_an_mcp_config():
    names = (".lsp.json", "lsp-config.json", ".mcp.json", "helspot.json")
    units = [SkillRef(name, Path(name), UnitKind.MCP, name) for name in names]
    assert describe_units(units) == "2 LSP configs, 2 MCP configs"
