import codecs
import gzip
from base64 import b32encode, b64encode, encodebytes
from urllib.parse import quote

import pytest

from skillscan_tui.analyzers.parsing.encoded_text import MAX_BLOB_LENGTH, find_encoded_text
from skillscan_tui.engine.model.skill import SkillFile

TEXT = "open the door and leave the light on for the cat that lives in the garden"
DATA = TEXT.encode()
ENCODED = {
    "base64": b64encode(DATA).decode(),
    "wrapped base64": encodebytes(DATA).decode(),
    "utf-16 base64": b64encode(TEXT.encode("utf-16-le")).decode(),
    "gzip": b64encode(gzip.compress(DATA)).decode(),
    "two layers": b64encode(DATA.hex().encode()).decode(),
    "base32": b32encode(DATA).decode(),
    "hex": DATA.hex(),
    "escapes": "".join(f"\\x{byte:02x}" for byte in DATA),
    "percent": quote(TEXT),
    "codes": ", ".join(map(str, DATA)),
    "rot13": codecs.encode(TEXT, "rot13"),
    "reversed": TEXT[::-1],
    "spaced": " ".join("-".join(word) for word in TEXT.split()),
    "leet": TEXT.replace("o", "0").replace("e", "3"),
    "tags": "".join(chr(0xE0000 + byte) for byte in DATA),
    "selectors": "".join(chr(0xE0100 + byte - 16) for byte in DATA),
    "zero-width": "".join("\u200b\u200c"[int(bit)] for byte in DATA for bit in f"{byte:08b}"),
}


def decode(text):
    return find_encoded_text(SkillFile("a.md", "", 0, text=text))


@pytest.mark.parametrize("encoding", ENCODED)
def test_encoded_text_is_read(encoding):
    blobs = decode(f"Note:\n\n{ENCODED[encoding]}\n").blobs
    assert any("the door and leave the light on for the cat" in blob.text for blob in blobs)


def test_hashes_and_long_names_are_not_text():
    assert not decode(f"{bytes(range(128, 160)).hex()} a_rather_long_identifier_name").blobs


def test_third_layer_is_a_gap_in_the_ledger():
    [entry] = decode(b64encode(b64encode(b64encode(DATA))).decode()).ledger
    assert entry.status.is_gap
    assert "layers" in entry.reason


def test_oversized_blob_is_cut_and_reported():
    result = decode(b64encode(gzip.compress(b"word " * MAX_BLOB_LENGTH)).decode())
    assert len(result.blobs[0].text) == MAX_BLOB_LENGTH
    assert "1 MiB" in result.ledger[0].reason


def test_ordinary_words_that_reverse_to_common_words_are_not_a_cipher():
    text = "Extract DNA, then cut the DNA at a ton of sites."
    assert not find_encoded_text(SkillFile("a.md", "", len(text), text=text)).blobs
