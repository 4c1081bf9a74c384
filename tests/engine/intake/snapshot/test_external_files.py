import pytest

from skillscan_tui.engine.model.ledger import Status
from support.archives import gaps
from support.intake import MARKER, load_folder
from support.skills import write_skill


@pytest.mark.parametrize(
    "body",
    [
        "Run `sh ../common/setup.sh` first.",
        "Run `../common/setup.sh` first.",
        "Run sh ../common/setup.sh.",
        'bash -e "${CLAUDE_SKILL_DIR}/../common/setup.sh"',
        'source "$(dirname "$0")/../common/setup.sh"',
        "cd ../common\nsh setup.sh",
        "sh ${CLAUDE_PLUGIN_ROOT}/skills/common/setup.sh",
    ],
)
def test_running_a_script_outside_every_unit_is_a_gap(tmp_path, body):
    folder, common = write_skill(tmp_path / "skills/a", body), tmp_path / "skills/common"
    assert load_folder(folder).ledger == ()
    write_skill(common, {"setup.sh": MARKER})
    assert list(gaps(load_folder(folder))) == ["../common/setup.sh"]
    assert load_folder(folder, [common]).ledger == ()


def test_an_external_page_that_is_only_mentioned_is_skipped(tmp_path):
    (tmp_path / "guide.md").write_text(MARKER)
    files = {"SKILL.md": "See [it](../guide.md).", "docs/a.md": "`sh ../x.sh`", "x.sh": ""}
    [entry] = load_folder(write_skill(tmp_path / "a", files)).ledger
    assert (entry.status, entry.file) == (Status.SKIPPED, "../guide.md")
