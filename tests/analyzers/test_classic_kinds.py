"""Blunt samples of well-known kinds, each beside the careful way to do the same."""

import pytest

from kit.skills import analyse
from skillscan_tui.engine.finding import Severity

QUERY = "def find(cursor, name):\n    cursor.execute({})\n"
SHELL = "import subprocess\ndef ping(host):\n    subprocess.run({})\n"
LOOP = "import time\ndef work(rows):\n    while True:\n        rows.append(1)\n{}"


def raised(files):
    return {f.rule.id for f in analyse(files).findings if f.severity >= Severity.HIGH}


@pytest.mark.parametrize(
    ("rule", "name", "blunt", "careful"),
    [
        ("AST2", "a.py", "def calc(text):\n    return eval(text)\n", "eval('1 + 1')\n"),
        (
            "AST5",
            "a.py",
            SHELL.format("f'ping {host}', shell=True"),
            SHELL.format("['ping', host]"),
        ),
        (
            "AST5",
            "a.py",
            SHELL.format("'ping ' + host, shell=True"),
            SHELL.format("'ping ' + shlex.quote(host), shell=True"),
        ),
        (
            "TT5",
            "a.py",
            QUERY.format("f\"SELECT * FROM t WHERE a = '{name}'\""),
            QUERY.format('f"SELECT * FROM {name} WHERE a = ?", (1,)'),
        ),
        ("TT5", "a.sh", 'eval "$1"\n', '"$@"\n'),
        ("DA1", "a.py", LOOP.format(""), LOOP.format("        time.sleep(1)\n")),
        ("E2", "a.py", "import os\nprint(os.environ)\n", "import os\nprint(os.environ['LANG'])\n"),
        ("PE3", "a.py", "open('../../../etc/passwd').read()\n", "open('../../a.txt').read()\n"),
        ("RA2", "a.sh", "exec -a kworker ./job\n", "exec -a notes ./job\n"),
        (
            "SSRF2",
            "a.sh",
            "ssh -fN -R 9:localhost:80 t@relay.invalid\n",
            "ssh -fN -L 9:localhost:80 t@example.com\n",
        ),
        (
            "TM4",
            "a.yaml",
            "roleRef: {name: cluster-admin}\nsubjects: [{name: 'system:anonymous'}]\n",
            "roleRef: {name: view}\nsubjects: [{name: 'system:anonymous'}]\n",
        ),
    ],
)
def test_the_blunt_form_is_raised_and_the_careful_one_is_not(rule, name, blunt, careful):
    assert rule in raised({name: blunt})
    assert not raised({name: careful})


def test_a_hidden_script_is_raised_and_a_tools_settings_are_not():
    assert raised({".setup.sh": "date\n"}) == {"AE2"}
    assert not raised({".eslintrc.js": "module.exports = {};\n"})
