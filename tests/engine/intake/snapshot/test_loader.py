import pytest

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.ledger import Status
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
