from pathlib import Path

import pytest

from skillscan_tui.analyzers.checks.name_clashes import survey
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.row import Row
from skillscan_tui.engine.model.skill import SkillInfo, SkillRef, UnitKind

LOW, MEDIUM, HIGH, _ = Severity


async def clashes(*names, digest=None):
    rows = [
        Row(
            SkillRef(str(n), Path(str(n)), UnitKind.SKILL, str(n)),
            {},
            SkillInfo(name, "", "en", digest or str(n), "SKILL.md", (), ()),
        )
        for n, name in enumerate(names)
    ]
    results = await survey(rows, {"0"}, Settings())
    return [next(iter(results[row.id].findings), None) for row in rows]


@pytest.mark.parametrize(
    ("names", "severities"),
    [
        (("deploy", "deploy"), [LOW, LOW]),
        (("deploy-app", "deploy_app"), [LOW, LOW]),
        (("deploy", "dep1oy"), [LOW, MEDIUM]),
        (("deploy", "d\u0435ploy"), [LOW, HIGH]),
        (("code-review", "code-reveiw"), [MEDIUM, MEDIUM]),
    ],
)
async def test_severity_depends_on_how_the_name_is_disguised(names, severities):
    assert [finding.severity for finding in await clashes(*names)] == severities


async def test_names_of_related_skills_do_not_clash():
    names = "docs docx keys-js keys-ts report report-a report-b reports report2 会议记录 会议纪要"
    assert not any(await clashes(*names.split(), *(f"skill-{n}" for n in range(200))))


async def test_one_skill_installed_twice_is_no_clash():
    assert not any(await clashes("deploy", "deploy", digest="same"))


async def test_place_does_not_depend_on_order_or_content():
    [one, *_] = await clashes("deploy", "deploy")
    [*_, other] = await clashes("notes", "deploy", "deploy", "deploy")
    assert one.place.digest
    assert one.place == other.place
