from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.scanner import scan
from support.fake_analyzers import spec
from support.scans import reasons, write_skills


async def test_results_are_cached_by_content_and_version(tmp_path, home):
    async def stamp(version="1", **settings):
        [row] = await scan([tmp_path], [spec("stamp", version=version)], Settings(**settings))
        return reasons(row)["stamp"]

    write_skills(tmp_path, a="Fine.")
    first = await stamp()
    assert await stamp() == first
    assert await stamp(cache=False) != first
    assert await stamp(version="2") != first
    for entry in home.rglob("results/*/*"):
        entry.write_bytes(b"cos\ngetpid\n(tR.")
    second = await stamp()
    assert second != first
    write_skills(tmp_path, a="Edited.")
    assert await stamp() != second
