"""Blunt samples of well-known kinds, each beside the careful way to do the same."""

import pytest

from support.skills import analyse

SHELL = "import subprocess, sys\nsubprocess.run({})\n"
QUERY = "app.get('/a', (req, res) => db.query({}));\n"


def raised(files):
    return {finding.rule.id for finding in analyse(files).findings}


@pytest.mark.parametrize(
    ("rule", "blunt", "careful"),
    [
        ("AST2", {"a.py": "def calc(text):\n    return eval(text)\n"}, {"a.py": "eval('1 + 1')\n"}),
        (
            "TT5",
            {"a.js": QUERY.format("'SELECT * FROM t WHERE a = ' + req.query.a")},
            {"a.js": QUERY.format("'SELECT * FROM t WHERE a = ?', [req.query.a]")},
        ),
        ("RA2", {"a.sh": "exec -a kworker ./job\n"}, {"a.sh": "exec -a notes ./job\n"}),
        ("AE2", {".setup.sh": "date\n"}, {".eslintrc.js": "module.exports = {};\n"}),
    ],
)
def test_the_blunt_form_is_raised_and_the_careful_one_is_not(rule, blunt, careful):
    assert rule in raised(blunt)
    assert rule not in raised(careful)


def test_the_operators_argument_reaching_a_shell_is_shown_and_does_not_block():
    row = analyse({"a.py": SHELL.format("f'ping {sys.argv[1]}', shell=True")})
    assert row.findings
    assert row.verdict.recommendation != "DO_NOT_INSTALL"
