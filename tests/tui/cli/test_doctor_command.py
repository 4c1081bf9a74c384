import pytest

from skillscan_tui.tui.cli import doctor_command
from support.llm_server import scripted_key


def output_lines(capsys):
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


def test_settings_are_shown_with_where_they_came_from(monkeypatch, capsys):
    monkeypatch.setenv("SKILLSPECTOR_MAX_LLM_CONCURRENCY", "3")
    assert doctor_command.run() == 0
    shown = output_lines(capsys)
    assert "llm.max_llm_concurrency 3 SKILLSPECTOR_MAX_LLM_CONCURRENCY" in shown
    assert "llm.max_batches 64 default" in shown


def test_each_key_gets_one_request_and_only_its_end_is_shown(server, monkeypatch, capsys):
    monkeypatch.setenv("SKILLSCAN_API_KEYS", server.pool("good", "revoked", "throttled", "down"))
    assert doctor_command.run() == 1
    shown = output_lines(capsys)
    results = shown[shown.index("LLM") + 1 : -1]
    assert [line.split()[0] for line in results] == ["ok", "failed", "failed", "failed"]
    assert results[1].startswith(f"failed …oked {server.url} test-model key rejected")
    assert len(server.requests) == 4
    assert "test-key" not in "".join(shown)


def test_key_tests_are_not_cached(server, monkeypatch):
    monkeypatch.setenv("SKILLSCAN_API_KEYS", server.pool("good"))
    assert (doctor_command.run(), doctor_command.run(), len(server.requests)) == (0, 0, 2)


def test_a_providers_key_is_not_used_until_the_llm_is_turned_on(server, monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_API_KEY", scripted_key("good"))
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    assert (doctor_command.run(), server.requests) == (0, [])
    assert "SKILLSCAN_PROVIDER=openai" in capsys.readouterr().out


def test_a_set_up_that_cannot_work_fails_with_its_cause(monkeypatch, capsys):
    monkeypatch.setenv("SKILLSCAN_PROVIDER", "deepseek")
    assert doctor_command.run() == 1
    assert (
        "failed SKILLSCAN_PROVIDER: llm.provider: deepseek needs a key: set DEEPSEEK_API_KEY"
        in output_lines(capsys)
    )


def test_a_model_for_an_unknown_analyzer_is_an_error(server, monkeypatch, capsys):
    monkeypatch.setenv("SKILLSCAN_API_KEYS", server.pool("good"))
    monkeypatch.setenv("SKILLSCAN_MODEL_REVEIW", "big")
    assert doctor_command.run() == 1
    assert "there is no LLM analyzer 'reveiw'" in capsys.readouterr().out


def test_a_long_value_with_markup_is_printed_unchanged_on_one_line(monkeypatch, capsys):
    model = "[red]:x:[/] " * 30 + "end"
    monkeypatch.setenv("SKILLSCAN_MODEL", model)
    monkeypatch.setenv("FORCE_COLOR", "1")
    doctor_command.run()
    assert f"llm.model {model} SKILLSCAN_MODEL" in output_lines(capsys)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("PROVIDER", "{key}"),
        ("MODEL", "{key}"),
        ("MODEL_REVIEW", "{key}"),
        ("API_KEYS", "gpt|{url}|{key}"),
        ("NPM_REGISTRY", "https://npm.example/{key}/"),
    ],
)
@pytest.mark.parametrize("key", ["zq_4hT9xW2mK7pL5vB8nR3c", "0b6c1f9e-7d42-4c55-9a31-5e8f2d7b6a90"])
def test_a_key_of_any_shape_in_the_wrong_place_is_masked(
    server, monkeypatch, capsys, variable, value, key
):
    monkeypatch.setenv(f"SKILLSCAN_{variable}", value.format(key=key, url=server.url))
    doctor_command.run()
    shown = capsys.readouterr().out
    assert "********" in shown and key[4:12] not in shown


def test_a_dated_model_is_not_taken_for_a_key(monkeypatch, capsys):
    monkeypatch.setenv("SKILLSCAN_MODEL", "gpt-4o-mini-2024-07-18")
    doctor_command.run()
    assert "llm.model gpt-4o-mini-2024-07-18 SKILLSCAN_MODEL" in output_lines(capsys)
