from skillscan_tui.engine.reports.formats import Format
from skillscan_tui.tui.cli import commands, options


def test_flags_become_settings_and_no_llm_always_wins(monkeypatch):
    monkeypatch.setenv("SKILLSCAN_ONLINE", "1")
    line = "--no-llm --llm --skip a,b --skip c --no-cache --max-tokens 5 -r --lang ZH --workers 2"
    params = commands.scan.make_context("scan", line.split()).params
    settings = options.build_request([], params).settings
    assert (settings.llm.enabled, settings.llm.max_tokens) == (False, 5)
    assert (settings.skip, settings.lang, settings.workers) == (("a", "b", "c"), "zh", 2)
    assert (settings.cache, settings.recursive, settings.online) == (False, True, True)


def test_the_help_lists_every_format(cli):
    help_text = cli("scan", "--help")[1].partition("--format")[2].partition("--output")[0]
    assert [format for format in Format if format not in help_text] == []
