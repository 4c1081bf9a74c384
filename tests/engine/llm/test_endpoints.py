"""Resolving settings and environment variables to endpoints. No test opens a connection."""

import pytest

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.endpoints import resolve_endpoints
from skillscan_tui.engine.llm.preview import Recipient, recipients, suggested_provider
from skillscan_tui.engine.llm.providers import Providers
from support.llm_questions import write_providers

SECRET = "made-up-" + "0123456789"


@pytest.mark.parametrize(
    ("settings", "on"),
    [
        ({}, False),
        ({"model": "m"}, False),
        ({"provider": "ollama"}, True),
        ({"api_keys": ("k",)}, True),
        ({"enabled": True}, True),
        ({"enabled": False, "provider": "ollama"}, False),
    ],
)
def test_the_llm_is_on_only_when_asked_for(settings, on, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    assert LlmSettings(**settings).on is on


def test_the_first_vendor_with_a_key_is_suggested_and_then_used(monkeypatch):
    assert suggested_provider(LlmSettings()) == ""
    monkeypatch.setenv("DEEPSEEK_API_KEY", SECRET)
    monkeypatch.setenv("NVIDIA_INFERENCE_KEY", SECRET)
    assert suggested_provider(LlmSettings()) == "nv_build"
    assert suggested_provider(LlmSettings(enabled=False)) == ""
    assert recipients(LlmSettings(enabled=True))[0].provider == "nv_build"


@pytest.mark.parametrize(
    ("variable", "value", "provider"),
    [
        ("UNRELATED", "set", "gemini"),
        ("DEEPSEEK_API_KEY", SECRET, "deepseek"),
        ("OFFICE_KEY", SECRET, "office"),
        ("OPENAI_BASE_URL", "http://llm.example/v1", "openai"),
    ],
)
def test_a_secondary_providers_key_is_used_only_if_nothing_else_is_set_up(
    monkeypatch, variable, value, provider
):
    write_providers(
        "[providers.office]\nbase_url = 'http://office.example'\nkey_variables = ['OFFICE_KEY']"
    )
    monkeypatch.setenv("GEMINI_API_KEY", SECRET)
    monkeypatch.setenv("OPENROUTER_API_KEY", SECRET)
    monkeypatch.setenv(variable, value)
    assert recipients(LlmSettings(enabled=True, model="m"))[0].provider == provider


def test_openrouter_can_still_be_reached_as_openai(monkeypatch):
    url = "https://openrouter.ai/api/v1"
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    monkeypatch.setenv("OPENROUTER_API_KEY", "another")
    (endpoint,) = resolve_endpoints(LlmSettings(base_url=url), Providers())
    assert (endpoint.provider.name, endpoint.address, endpoint.secret) == ("openai", url, SECRET)
    write_providers(f"[providers.openai]\nbase_url = '{url}'")
    assert recipients(LlmSettings(api_keys=f"sk-or-{SECRET}"))[0].endpoint == url


def test_another_vendors_key_never_goes_to_a_base_url(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", SECRET)
    (endpoint,) = resolve_endpoints(LlmSettings(base_url="http://llm.example/v1"), Providers())
    assert (endpoint.provider.name, endpoint.secret) == ("openai", "")


@pytest.mark.parametrize("form", [";".join, "\n".join, tuple])
def test_pool_entries_get_defaults_and_the_provider_of_their_host(form):
    entries = [
        "k1",
        " k2 | https://api.deepseek.com/ ",
        "|http://box.example/v1|small|me",
        "k1",
        "",
    ]
    found = resolve_endpoints(LlmSettings(api_keys=form(entries)), Providers())
    assert [(e.secret, e.provider.name, e.address, e.account) for e in found] == [
        ("k1", "openai", "https://api.openai.com/v1", ""),
        ("k2", "deepseek", "https://api.deepseek.com", ""),
        ("", "openai", "http://box.example/v1", "me"),
    ]
    assert [e.model for e in found[1:]] == ["deepseek-flash", "small"]


@pytest.mark.parametrize(
    "ambient", ["ANTHROPIC_API_KEY", "DEEPSEEK_API_KEY", "NVIDIA_API_KEY", "AZURE_OPENAI_API_KEY"]
)
@pytest.mark.parametrize("url", ["", "http://llm.example/v1"])
def test_another_vendors_key_does_not_decide_where_a_pool_key_goes(monkeypatch, ambient, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    settings = LlmSettings(api_keys=SECRET)
    alone = resolve_endpoints(settings, Providers())
    monkeypatch.setenv(ambient, "unrelated")
    assert resolve_endpoints(settings, Providers()) == alone
    assert alone[0].address == (url or "https://api.openai.com/v1")


@pytest.mark.parametrize(
    ("secret", "vendor"),
    [
        (f"sk-ant-{SECRET}", "anthropic"),
        (f"nvapi-{SECRET}", "nv_build"),
        (f"sk-or-{SECRET}", "openrouter"),
        (f"AIza{SECRET}", "gemini"),
        (SECRET, "deepseek"),
    ],
)
def test_a_key_that_is_plainly_another_vendors_is_not_sent_on_a_guess(monkeypatch, secret, vendor):
    monkeypatch.setenv("DEEPSEEK_API_KEY", SECRET)
    with pytest.raises(ScanError, match=f"SKILLSCAN_PROVIDER={vendor}"):
        recipients(LlmSettings(api_keys=secret))
    assert recipients(LlmSettings(api_keys=secret, provider=vendor))[0].provider == vendor
    assert recipients(LlmSettings(api_keys=f"{secret}|http://llm.example"))


def test_destinations_name_every_model(monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", "box.example")
    found = recipients(LlmSettings(provider="Ollama", model="a", models={"review": "b"}))
    assert found == [Recipient("ollama", "http://box.example:11434/v1", m) for m in "ab"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "no LLM is set up"),
        ({"api_keys": " ; "}, "the key pool has no entry"),
        ({"provider": SECRET}, "must be one of openai, anthropic"),
        ({"provider": "anthropic"}, "set ANTHROPIC_API_KEY"),
        ({"provider": "ollama"}, "needs a model"),
        ({"provider": "gemini"}, "set GEMINI_API_KEY"),
        ({"provider": "openrouter"}, "set OPENROUTER_API_KEY"),
        ({"provider": "openai_compatible"}, "set SKILLSCAN_COMPAT_BASE_URL"),
        ({"provider": "anthropic_proxy"}, "set ANTHROPIC_PROXY_ENDPOINT_URL"),
        ({"provider": "azure_openai", "api_keys": SECRET}, "set AZURE_OPENAI_ENDPOINT"),
        ({"api_keys": f"k;https://a.example|{SECRET}"}, "entry 2 of the key pool"),
        ({"api_keys": f"k|{SECRET}"}, "must look like https://"),
        ({"api_keys": f"k|http://[{SECRET}"}, "must look like https://"),
        ({"api_keys": f"k|https://me:{SECRET}@a.example"}, "cannot hold a password"),
        ({"api_keys": f"{SECRET}é"}, "character that no key has"),
        ({"api_keys": f"{SECRET}||||"}, "expected key|base_url"),
    ],
)
def test_a_set_up_that_cannot_work_names_its_cause_and_no_key(settings, cause):
    with pytest.raises(ScanError) as raised:
        recipients(LlmSettings(**settings))
    assert cause in str(raised.value)
    assert SECRET not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[providers", ":1: not valid TOML"),
        ("version = 2", "version 2 is newer"),
        ("[openai]\nmodel = 'm'", "expected"),
        ("[providers.openai]\ncolour = 1", "no field 'colour'"),
        ("[models.m]\ncontext_tokens = '4k'", "positive number"),
        ("[models.m]\njson_modes = []", "takes json_schema"),
    ],
)
def test_an_error_in_the_users_providers_file_names_the_file(text, cause):
    write_providers(text)
    with pytest.raises(ScanError, match=f"providers.toml.*({cause})"):
        Providers()
