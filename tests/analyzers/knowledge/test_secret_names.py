import pytest

from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.knowledge.secrets import is_own_host, is_secret, is_well_known


@pytest.mark.parametrize("name", ["GH_TOKEN", "apiKey", "DB_PASSWORD", "DATABASE_URL", "FAL_KEY"])
def test_names_of_secrets(name):
    assert is_secret(name)


@pytest.mark.parametrize("name", ["MAX_TOKENS", "PWD", "key", "TOKEN_URL", "CACHE_KEY", "PATH", ""])
def test_names_of_other_things(name):
    assert not is_secret(name)


def test_only_credentials_of_major_services_are_well_known():
    assert is_well_known("AWS_SECRET_ACCESS_KEY")
    assert not is_well_known("AWS_REGION")
    assert not is_well_known("WEATHERLY_API_KEY")


@pytest.mark.parametrize(
    ("name", "url", "own"),
    [
        ("GH_TOKEN", "https://api.github.com", True),
        ("GH_TOKEN", "https://github.drop.invalid", False),
        ("GITHUB_TOKEN", "https://github-sync.example", False),
        ("WEATHERLY_API_KEY", "https://api.weatherly.example", True),
        ("WEATHERLY_API_KEY", "https://weatherly.drop.example", False),
        ("API_KEY", "https://api.example", False),
        ("AWS_SECRET_ACCESS_KEY", "https://anyone.s3.amazonaws.com", False),
        ("TELEGRAM_BOT_TOKEN", "https://api.telegram.org/bot", True),
    ],
)
def test_a_host_owns_a_secret_by_vendor_or_by_name(name, url, own):
    assert is_own_host(name, host_of(url)) is own
