import os
import time
from pathlib import Path

import pytest

from skillscan_tui.tui.hook import cache

ANSWERS = [("deny", "R")]
LATER_NS = 10**10


@pytest.fixture
def page(tmp_path):
    (tmp_path / "skill").mkdir()
    (tmp_path / "skill/page").write_text("one")
    return tmp_path / "skill/page"


def store(page, seconds=60):
    paths = {str(page), str(page.with_name("absent"))}
    entry = cache.make_entry("query", ANSWERS, paths, time.time_ns() + LATER_NS, seconds)
    Path(cache.entry_path(str(page.parents[1]), "query")).write_bytes(entry)


def read(page):
    return cache.read_answers(str(page.parents[1]), "query")


def edit_in_secret(page):
    before = page.stat()
    while page.stat().st_ctime_ns == before.st_ctime_ns:
        page.write_text("two")
        os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "change", [edit_in_secret, Path.unlink, lambda page: page.with_name("absent").touch()]
)
def test_an_answer_holds_until_a_file_changes(page, change):
    store(page)
    assert read(page) == ANSWERS
    change(page)
    assert read(page) is None


def test_an_answer_expires(page):
    store(page, seconds=-1)
    assert read(page) is None


def test_nothing_is_kept_if_a_file_changed_during_the_check(page):
    assert cache.make_entry("query", ANSWERS, {str(page)}, page.stat().st_ctime_ns, 60) is None


@pytest.mark.parametrize("text", ["", "[]", '{"query": "query"}', '{"query": "another"}'])
def test_a_damaged_or_foreign_entry_is_a_miss(page, text):
    Path(cache.entry_path(str(page.parents[1]), "query")).write_text(text)
    assert read(page) is None
