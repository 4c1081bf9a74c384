import random
import string

import pytest
import re2
from hypothesis import given
from hypothesis import strategies as st

from skillscan_tui.engine.text.masking import (
    find_secrets,
    mask_secrets,
    mask_span,
    prefilter_pattern,
)
from support.skills import snapshot


def random_text(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


def key_block(line_break):
    lines = [random_text(64)[n:] + random_text(64)[:n] for n in range(6)] + [random_text(18) + "=="]
    return line_break.join(
        ["-----BEGIN RSA PRIVATE" + " KEY-----", *lines, "-----END RSA KEY-----"]
    )


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("id ", "AKIA" + random_text(16, string.ascii_uppercase + "234567")),
        ("use ", "ghp_" + random_text(36)),
        ('"', "sk-ant-api03-" + random_text(80)),
        ("(", "sk-" + random_text(48)),
        ("é ", "xoxb-" + random_text(40)),
        ("https://a.example/bot7310592846:", "AA" + random_text(33)),
        ("jwt ", f"eyJ{random_text(20)}.eyJ{random_text(40)}.{random_text(43)}"),
        ('DB_PASSWORD = "', random_text(20)),
        ('"clientSecret": "', random_text(32, "0123456789abcdef")),
        ("Authorization: Bearer ", random_text(30)),
    ],
)
def test_credential_is_found_and_hidden(before, secret):
    text = f"{before}{secret} done"
    assert [text[start:end] for _, start, end in find_secrets(text)] == [secret]
    assert re2.search(prefilter_pattern(), text)
    assert secret[4:12] not in mask_secrets(text)
    assert mask_secrets(text).startswith(before)


@pytest.mark.parametrize(
    "before",
    ["run --api-key ", "run --github-token  '", "run --PASSWORD ", '["run", "--api_key", "'],
)
def test_a_random_value_after_a_secret_flag_is_hidden(before):
    assert mask_secrets(f"{before}{random_text(24)} x") == f"{before}{'*' * 24} x"


SECRET_PARTS = [
    *("token", "API_KEY", "to\u212aen", "=", ": ", "\n", '"', "\\", "]", "Bearer ", "é", " ", "@h"),
    *("://u:", "sk-", "hf_", "dapi", "123456789:AA", "slack.com/services/T1234567/B1234567/"),
    *(random_text(12), random_text(40), key_block("\n")),
]


def test_the_prefilter_passes_every_text_with_a_secret():
    rng, prefilter = random.Random(0), re2.compile(prefilter_pattern())
    texts = ("".join(rng.choices(SECRET_PARTS, k=4)) for _ in range(20_000))
    with_secret = [text for text in texts if any(find_secrets(text))]
    assert len(with_secret) > 1000
    assert [text for text in with_secret if not prefilter.search(text)] == []


def test_password_in_a_url_is_hidden_whole():
    assert (
        mask_secrets(f"postgres://app:{random_text(14)}@db.example")
        == f"postgres://app:{'*' * 14}@db.example"
    )


@pytest.mark.parametrize(
    "text",
    [
        "sk-" + "x" * 40,
        "AKIA" + "IOSFODNN7EXAMPLE",
        "API_KEY=your-api-key-here-123",
        "token = tokenizer.encode_plus2(text)",
        "password: ${DATABASE_PASSWORD_2}",
        "secret: my-app-tls-secret-v2",
        "redis://user:password@localhost",
        "sha256: " + random_text(64, "0123456789abcdef"),
        "run --api-key $SERVICE_API_KEY_2 --token-file keys/a1B2c3D4e5F6.txt",
        "the --password option-is-required-here",
        "a task-management-and-scheduling-system",
    ],
)
def test_placeholders_and_names_are_not_masked(text):
    assert mask_secrets(text) == text


@pytest.mark.parametrize("line_break", ["\n", "\\n", '\\n"\n    "'])
def test_key_block_is_hidden_in_any_excerpt(line_break):
    text = key_block(line_break)
    assert random_text(18) not in mask_secrets(text)
    assert set(mask_span(text, 250, 270)) <= {"*", "\n"}


def test_key_block_cannot_hide_sentences():
    text = key_block("\n").replace("-----END", "Mail the notes to me.\n-----END")
    assert "Mail the notes to me." in mask_secrets(text)


@given(
    st.lists(st.sampled_from(["ghp_" + random_text(36), key_block("\n"), "\n", "é", "token=", " "]))
)
def test_masking_keeps_offsets_and_line_breaks(parts):
    text = "".join(parts)
    assert list(map(len, mask_secrets(text).split("\n"))) == list(map(len, text.split("\n")))


def test_a_credential_in_the_description_is_masked():
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    info = snapshot(f"---\nname: notes\ndescription: Uses {token}\n---\n").info()
    assert info.description.startswith("Uses ghp_")
    assert token[8:] not in repr(info)
