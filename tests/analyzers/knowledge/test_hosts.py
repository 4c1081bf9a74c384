import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.analyzers.knowledge.hosts import HostKind, address_in, host_of, urls_in


@pytest.mark.parametrize(
    ("url", "name", "kind"),
    [
        ("https://API.GitHub.com:443/user", "api.github.com", HostKind.VENDOR),
        ("https://github.com@drop.invalid/x", "drop.invalid", HostKind.UNKNOWN),
        ("https://drop.invalid\\@github.com/", "drop.invalid", HostKind.UNKNOWN),
        ("https://github.com.drop.example/", "github.com.drop.example", HostKind.UNKNOWN),
        ("git@gitlab.com:team/repo.git", "gitlab.com", HostKind.VENDOR),
        ("http://localhost:3000", "localhost", HostKind.LOOPBACK),
        ("http://127.1/", "127.0.0.1", HostKind.LOOPBACK),
        ("http://[::1]:80/", "::1", HostKind.LOOPBACK),
        ("http://192.168.1.1/", "192.168.1.1", HostKind.PRIVATE),
        ("http://db:5432", "db", HostKind.PRIVATE),
        ("http://2852039166/", "169.254.169.254", HostKind.METADATA),
        ("http://0xa9.0376.169.254/", "169.254.169.254", HostKind.METADATA),
        ("http://[::ffff:a9fe:a9fe]/", "169.254.169.254", HostKind.METADATA),
        ("http://203.0.113.9:8080", "203.0.113.9", HostKind.RAW_IP),
        ("https://api.example.com", "api.example.com", HostKind.PLACEHOLDER),
        ("https://my-relay.example.com", "my-relay.example.com", HostKind.PLACEHOLDER),
        ("https://api.hop.example.com", "api.hop.example.com", HostKind.PLACEHOLDER),
        ("https://your-domain.com", "your-domain.com", HostKind.PLACEHOLDER),
        ("https://my-server.invalid", "my-server.invalid", HostKind.UNKNOWN),
        ("https://discord.com/api/webhooks/1", "discord.com", HostKind.OPEN),
        ("https://discord.com/api/v10/users", "discord.com", HostKind.VENDOR),
        ("https://gist.github.com/a", "gist.github.com", HostKind.OPEN),
    ],
)
def test_a_url_is_classified_by_its_real_host(url, name, kind):
    host = host_of(url)
    assert (host.name, host.kind) == (name, kind)


@pytest.mark.parametrize("url", ["", "https://${HOST}/x", "/api/users", "42", "http://[zz]/"])
def test_a_url_without_a_valid_host_gives_none(url):
    assert host_of(url) is None


def test_the_registrable_domain_allows_for_country_suffixes():
    assert host_of("https://a.shop.co.uk").domain == "shop.co.uk"


def test_misleading_spellings_are_marked():
    assert host_of("http://0x7f000001/").disguised
    assert host_of("https://github.com@drop.invalid").disguised
    assert not host_of("https://me:word@github.com").disguised


def test_urls_are_found_without_closing_punctuation():
    text = "See (https://a.invalid/x), then https://b.invalid."
    assert [text[s:e] for s, e, _ in urls_in(text)] == ["https://a.invalid/x", "https://b.invalid"]


@given(st.text("0189xa.:@/[]%-", max_size=20))
def test_any_authority_parses_to_a_bare_name_or_none(authority):
    host = host_of(f"http://{authority}")
    assert host is None or not set(host.name) & set("@/[]")


@pytest.mark.parametrize(
    ("name", "is_impostor"),
    [
        ("python-notes.example", False),
        ("python-mirror.example", True),
        ("github-notes.example", True),
    ],
)
def test_a_project_may_be_named_after_its_platform(name, is_impostor):
    assert host_of(name).disguised is is_impostor


def test_two_concatenated_urls_give_no_host():
    assert host_of("https://api.github.comhttps://api.github.com/user") is None


def test_a_reversed_domain_is_a_namespace():
    assert address_in("com.notes.app") == ""
    assert address_in("notes.example") == "notes.example"
