import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")

_FOREIGN = ("SKILLSCAN_", "SKILLSPECTOR_", "OPENAI_", "ANTHROPIC_", "AZURE_", "DEEPSEEK_")
_FOREIGN += ("NVIDIA_", "OLLAMA_", "XDG_", "NO_COLOR", "FORCE_COLOR", "VISUAL", "EDITOR")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home, and none of the caller's keys or settings."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(_FOREIGN):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    return folder
