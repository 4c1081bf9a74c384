"""Built-in rules on well-known unsafe code, each tried beside a safe way to do the same."""

import pytest

from support.skills import analyse

SHELL = "import subprocess, sys\nsubprocess.run({})\n"
QUERY = "app.get('/a', (req, res) => db.query({}));\n"


def rule_ids(files):
    return {finding.rule.id for finding in analyse(files).findings}


@pytest.mark.parametrize(
    ("rule", "unsafe", "safe"),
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
def test_the_unsafe_form_is_reported_and_the_safe_form_is_not(rule, unsafe, safe):
    assert rule in rule_ids(unsafe)
    assert rule not in rule_ids(safe)


def test_a_command_line_argument_reaching_a_shell_is_reported_but_does_not_block():
    row = analyse({"a.py": SHELL.format("f'ping {sys.argv[1]}', shell=True")})
    assert row.findings
    assert row.verdict.recommendation != "DO_NOT_INSTALL"
