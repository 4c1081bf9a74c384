import pytest

from skillscan_tui.analyzers.knowledge.hosts import host_of
from skillscan_tui.analyzers.knowledge.secret_names import (
    is_issuer_host,
    is_secret_name,
    is_well_known_secret,
)


@pytest.mark.parametrize("name", ["GH_TOKEN", "apiKey", "DB_PASSWORD", "DATABASE_URL", "FAL_KEY"])
def test_secret_names_are_recognised(name):
    assert is_secret_name(name)


@pytest.mark.parametrize("name", ["MAX_TOKENS", "PWD", "key", "TOKEN_URL", "CACHE_KEY", "PATH", ""])
def test_other_names_are_not_secrets(name):
    assert not is_secret_name(name)


def test_only_credentials_of_major_services_are_well_known():
    assert is_well_known_secret("AWS_SECRET_ACCESS_KEY")
    assert not is_well_known_secret("AWS_REGION")
    assert not is_well_known_secret("WEATHERLY_API_KEY")


@pytest.mark.parametrize(
    ("name", "url", "is_issuer"),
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
def test_the_issuer_is_recognised_by_vendor_table_or_by_brand(name, url, is_issuer):
    assert is_issuer_host(name, host_of(url)) is is_issuer
