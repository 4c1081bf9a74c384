import pytest

from skillscan_tui.engine.intake.formats.language import language_of
from skillscan_tui.engine.intake.formats.syntax import syntax_of
from support.skills import snapshot


@pytest.mark.parametrize(
    ("path", "text", "language"),
    [
        ("a.md", "Sort the notes by date and give each one a heading.", "en"),
        ("a.md", "按日期排列 notes，并给每条加上标题。", "zh"),
        ("a.md", "メモを日付順に並べてください。", "ja"),
        ("a.md", "메모를 날짜순으로 정렬하세요.", "ko"),
        ("a.md", "Отсортируйте заметки по дате.", "other"),
        ("a.md", "Ordena las notas por fecha y pon un título con el tema.", "other"),
        ("a.md", "note " * 99 + "end.", "en"),
        ("a.py", "la = el + los + de\n", "en"),
        ("a.txt", "requests\nnumpy\n" * 50, "en"),
    ],
)
def test_a_files_language_is_detected(path, text, language):
    assert language_of(path, syntax_of(path), text) == language


def test_a_skills_language_comes_from_its_guides_and_not_its_readme():
    assert snapshot({"guide.md": "按日期排列笔记。"}).language == "zh"
    assert snapshot({"README.zh.md": "按日期排列笔记。"}).language == "en"
