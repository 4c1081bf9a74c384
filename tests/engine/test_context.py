from dataclasses import replace

from skillscan_tui.engine.context import Context, ViewCache
from support.skills import snapshot


def test_a_view_is_cached_until_its_file_changes_or_it_is_evicted():
    made, views = [], ViewCache()
    skill = snapshot("Text.")
    [file] = skill.files
    for version in file, file, replace(file, digest="edited"):
        Context(skill, views=views).view(made.append, version)
    assert len(made) == 2
    views.trim(0)
    Context(skill, views=views).view(made.append, file)
    assert len(made) == 2
    for _ in range(2):
        views.trim(0)
    Context(skill, views=views).view(made.append, file)
    assert len(made) == 3
