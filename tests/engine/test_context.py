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


def test_a_batch_keeps_only_the_views_of_files_that_come_again():
    made, views = [], ViewCache()
    [shared] = snapshot("Text.").files
    for number in range(4):
        for file in shared, replace(shared, digest=str(number)):
            views.view(made.append, file)
        views.drop_files_seen_once()
        views.trim(10**6)
    views.view(made.append, replace(shared, digest="3"))
    assert [file.digest for file in made] == [shared.digest, "0", shared.digest, *"1233"]
