import pytest

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.intake.snapshot.loader import load_skill
from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.view_cache import ViewCache
from support.archives import holders
from support.intake import MARKER, load_folder, unix_only
from support.skills import skill_md, write_skill


def test_a_lower_case_main_file_without_frontmatter_takes_its_folders_name(tmp_path):
    (folder := tmp_path / "my [v2] 笔记").mkdir()
    (folder / "skill.md").write_text("# Title\n\nTidies\nnotes.\n\nMore.")
    skill = load_folder(folder)
    assert (skill.main, skill.name, skill.description) == ("skill.md", folder.name, "Tidies notes.")


def test_excluded_files_and_the_baseline_are_skipped_and_lang_is_obeyed(tmp_path):
    write_skill(tmp_path, {"docs/a.md": MARKER, "base.yaml": MARKER})
    skill = load_folder(tmp_path, exclude=("docs/",), baseline=tmp_path / "base.yaml", lang="ja")
    assert not holders(skill, MARKER)
    assert [entry.status for entry in skill.ledger] == [Status.SKIPPED] * 2
    assert skill.language == "ja"


@unix_only
def test_the_digest_depends_on_everything_but_the_location(tmp_path):
    one, two = (write_skill(tmp_path / n, {"SKILL.md": skill_md(), "a": "x"}) for n in "ab")
    digests = {load_folder(one).digest, load_folder(two).digest}
    assert len(digests) == 1
    for change in (
        lambda: (one / "a").chmod(0o755),
        lambda: (one / "a").write_text("y"),
        lambda: (one / "a").rename(one / "b"),
        lambda: (one / "c").symlink_to(two),
    ):
        change()
        digests.add(load_folder(one).digest)
    assert len(digests) == 5


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(ScanError, match="gone"):
        load_folder(tmp_path / "gone")


def test_a_reload_reuses_unchanged_files_and_gives_the_same_snapshot(tmp_path):
    files = {"a.md": "Same.", "b.md": "Before.", "c.py": "# coding: utf-7\n#+AAo-print(1)"}
    ref, views = load_folder(write_skill(tmp_path, files)).ref, ViewCache()
    (tmp_path / "doubtful.md").write_bytes("Geprüft".encode() + b" it\x92s")
    first = load_skill(ref, Settings(), views=views)
    (tmp_path / "b.md").write_text("After.")
    second = load_skill(ref, Settings(), views=views)
    assert second == load_skill(ref, Settings()) != first
    assert second.by_path["a.md"] is first.by_path["a.md"]
