import shutil

from skillscan_tui.engine.model.analyzer_spec import Stage
from skillscan_tui.engine.scanner import Scanner
from support.fake_analyzers import spec
from support.scans import reasons, write_skills


async def test_surveys_see_the_whole_collection_as_it_changes(tmp_path):
    kept, gone = write_skills(tmp_path, a="Fine.", b="Fine.")
    surveys = [spec("headcount", Stage.SURVEY), spec("broken_survey", Stage.SURVEY)]
    async with Scanner([spec("word"), *surveys]) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        assert reasons(scanner.rows[kept])["headcount"] == "one of 2"
        assert "no survey today" in scanner.rows[kept].gaps[0].reason
        shutil.rmtree(gone)
        await scanner.refresh()
        await scanner.wait()
        assert list(scanner.rows) == [kept]
        assert reasons(scanner.rows[kept])["headcount"] == "one of 1"
