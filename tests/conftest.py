import gc
import os

import pytest
from hypothesis import settings

from skillscan_tui.engine.config.settings import LlmSettings
from skillscan_tui.engine.intake.agents.table import all_agents
from skillscan_tui.engine.intake.discovery import install_places
from skillscan_tui.engine.llm.gateway import Gateway
from support.llm_server import ScriptedLlmServer

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")

_CLEARED_VARIABLES = ("SKILLSCAN_", "SKILLSPECTOR_", "OPENAI_", "ANTHROPIC_", "AZURE_", "DEEPSEEK_")
_CLEARED_VARIABLES += ("NVIDIA_", "OLLAMA_", "XDG_", "NO_COLOR", "FORCE_COLOR", "VISUAL", "EDITOR")
_CLEARED_VARIABLES += ("GEMINI_", "OPENROUTER_", "AWS_", "GOOGLE_", "CLOUD_ML_", "CLOUDSDK_")
_CLEARED_VARIABLES += ("GIT_CONFIG_", "GH_HOST", "APPDATA")
_CLEARED_VARIABLES += tuple(name for agent in all_agents() for name in agent.moved_by)


def pytest_collection_finish():
    """Collect garbage as seldom as the command does. By default it takes 30% of a screen test."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 50)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home, and none of the caller's keys or settings."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(_CLEARED_VARIABLES):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    # A target such as "owner/repo" must never reach a real host. A longer prefix overrides these.
    for number, host in enumerate(("github.com", "gitlab.com")):
        monkeypatch.setenv(f"GIT_CONFIG_KEY_{number}", f"url.{folder.as_uri()}/{host}/.insteadOf")
        monkeypatch.setenv(f"GIT_CONFIG_VALUE_{number}", f"https://{host}/")
    monkeypatch.setenv("GIT_CONFIG_COUNT", "2")
    # Agents also have places outside the home folder, such as in /etc. Tests must not read those.
    top, find = tmp_path_factory.getbasetemp(), install_places._existing_paths
    monkeypatch.setattr(
        install_places,
        "_existing_paths",
        lambda base, pattern: find(base, pattern) if base.is_relative_to(top) else [],
    )
    return folder


@pytest.fixture
def server():
    """The scripted LLM endpoint."""
    with ScriptedLlmServer() as server:
        yield server


@pytest.fixture
async def connect(server):
    """Makes a gateway with one key of each behaviour named, or with the given settings alone."""
    gateways = []

    def connect(*behaviours, first_backoff=0.002, notify=lambda text: None, **given):
        llm = LlmSettings(**{"api_keys": server.pool(*behaviours), **given})
        gateways.append(Gateway(llm, notify=notify, first_backoff=first_backoff))
        return gateways[-1]

    yield connect
    for gateway in gateways:
        await gateway.close()
