from collections import Counter
from itertools import pairwise

import pytest

from support.skills import analyse

GRANTS_WIDEST_FIRST = [
    "'*'",
    "Bash WebFetch",
    "Bash",
    "Bash(sudo *)",
    "Bash(sudo ls) Bash(sudo id)",
    "[]",
]


def analyse_with_tools(tools, files):
    main = f"---\nname: notes\nallowed-tools: {tools}\n---\nSort the notes."
    return analyse({"SKILL.md": main, **files}, "least_privilege")


@pytest.mark.parametrize("files", [{}, {"a.sh": "curl https://a.invalid > b\n"}])
def test_narrowing_allowed_tools_never_adds_findings(files):
    for wide, narrow in pairwise(analyse_with_tools(tools, files) for tools in GRANTS_WIDEST_FIRST):
        assert Counter(f.rule.id for f in narrow.findings) <= Counter(
            f.rule.id for f in wide.findings
        )
        assert narrow.verdict.score <= wide.verdict.score


@pytest.mark.parametrize(
    ("manifest", "gaps"),
    [
        ('{"tools": [{"name": "tally"}]', ["manifest.json"]),
        ('{"tools": [{"name": "tally"}]}', []),
        ('{"name": {{NAME}}, "devtools": "a.html"}', []),
    ],
)
def test_a_server_manifest_that_cannot_be_parsed_is_a_gap(manifest, gaps):
    row = analyse_with_tools("[]", {"manifest.json": manifest})
    assert [gap.file for gap in row.gaps if gap.step == "least_privilege"] == gaps
