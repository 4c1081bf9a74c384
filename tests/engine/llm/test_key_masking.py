import pytest

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.key_masking import KeyMasker
from skillscan_tui.engine.llm.providers import Provider

SECRET = "made-" + "Q7x2Lm9Zp4Rt8Vb1c"


def masker(*secrets):
    return KeyMasker(Endpoint(Provider(), "url", "model", secret) for secret in secrets)


@pytest.mark.parametrize("part", [SECRET, SECRET[:20], SECRET[:7], SECRET[6:15], SECRET[-6:]])
def test_any_part_of_a_key_in_an_error_becomes_its_label(part):
    assert masker(SECRET).mask_with_labels(f"Bad key {part}***, sorry") == "Bad key …Vb1c***, sorry"


def test_keys_that_start_alike_keep_their_own_labels():
    other = SECRET[:12] + "0000other1"
    assert masker(SECRET, other).mask_with_labels(f"{other} {SECRET}") == "…her1 …Vb1c"


def test_placeholders_and_ordinary_words_stay():
    words = "ollama: invalid token"
    assert masker("ollama", "my-token-12345").mask_with_labels(words) == words
    assert (
        masker("sk-no-key-required").mask_with_stars("A key is required.") == "A key is required."
    )


def test_masking_with_stars_keeps_offsets_even_for_a_clipped_key():
    assert (
        masker(SECRET).mask_with_stars(f"a {SECRET} b {SECRET[:14]}")
        == f"a {'*' * 22} b {'*' * 14}"
    )
