from skillscan_tui.engine.scanner import Scanner
from support.scans import STATIC, write_skills


async def test_a_snapshot_is_the_one_that_was_scanned(tmp_path):
    shown, unseen = write_skills(tmp_path, a="Before.", b="Before.")
    async with Scanner(STATIC) as scanner:
        await scanner.open([tmp_path])
        await scanner.wait()
        await scanner.snapshot(shown)
        write_skills(tmp_path, a="After.", b="After.")
        assert "Before." in (await scanner.snapshot(shown)).files[0].text
        assert await scanner.snapshot(unseen) is None
