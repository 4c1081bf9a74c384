import random
from itertools import pairwise

import pytest

from skillscan_tui.engine.llm.batching import split_into_batches
from skillscan_tui.engine.llm.tokens import estimate_tokens

LONG = [f"Step {n}: sort the notes of that week by their date.\n" for n in range(6000)]


def texts(files, max_tokens=8000):
    return [
        tuple(chunk.text for chunk in batch)
        for batch in split_into_batches(files.items(), max_tokens)
    ]


def test_small_files_share_a_batch():
    assert texts({"a": "one", "b": "two"}) == [("one", "two")]


def test_a_long_file_is_split_by_lines_with_fifty_of_overlap():
    parts = [text.splitlines(keepends=True) for (text,) in texts({"a": "".join(LONG)})]
    assert len(parts) > 5
    assert all(first[-50:] == second[:50] for first, second in pairwise(parts))
    assert parts[0] + [line for part in parts[1:] for line in part[50:]] == LONG


def paragraphs(words):
    return [f"{n}: " + "word " * words + "\n" for n in range(600)]


@pytest.mark.parametrize(
    "lines",
    [paragraphs(50), paragraphs(75), paragraphs(100), LONG[:900] + paragraphs(90) + LONG[900:]],
    ids=["short", "middling", "long", "mixed"],
)
def test_paragraphs_overlap_by_fifty_lines_too(lines):
    parts = [text.splitlines() for (text,) in texts({"a": "".join(lines)}, 16_000)]
    assert len(parts) > 2
    assert all(first[-50:] == second[:50] for first, second in pairwise(parts))
    assert all(len(part) > 50 for part in parts)


def test_the_overlap_takes_at_most_half_a_batch():
    chunks = [chunk for (chunk,) in split_into_batches([("a", "".join(paragraphs(300)))], 16_000)]
    for first, second in pairwise(chunks):
        assert 7000 < estimate_tokens(first.text[second.offset - first.offset :]) <= 8000


@pytest.mark.parametrize("max_tokens", [300, 8000])
@pytest.mark.parametrize(
    "text",
    ["".join(LONG[:900]), "x9" * 40_000, "\n" * 9000, "😀" * 9000, ("word " * 900 + "\n") * 20],
    ids=["prose", "one line", "blank lines", "emoji", "long lines"],
)
def test_batches_fit_and_leave_nothing_out(text, max_tokens):
    reached = 0
    for (chunk,) in split_into_batches([("a", text)], max_tokens):
        assert estimate_tokens(chunk.text) + 3 * chunk.text.count("\n") <= max_tokens
        assert chunk.offset <= reached
        assert text.startswith(chunk.text, chunk.offset)
        reached = chunk.offset + len(chunk.text)
    assert reached == len(text)


@pytest.mark.parametrize("at", [0, 1234, 3000, 5999])
def test_a_new_line_changes_only_the_batches_that_hold_it(at):
    edited = "".join([*LONG[:at], "A new line.\n", *LONG[at:]])
    changed = set(texts({"a": edited})) - set(texts({"a": "".join(LONG)}))
    assert changed
    assert all("A new line." in text for (text,) in changed)


def test_editing_one_of_many_files_rarely_changes_another_batch():
    rng = random.Random(1)
    files = {f"notes/{n}.md": f"{n} " + "word " * rng.randrange(900) for n in range(100)}
    before = set(texts(files))
    changed = [len(set(texts({**files, p: files[p] + "One more line."})) - before) for p in files]
    assert len(before) > 8
    assert changed.count(1) >= 95
