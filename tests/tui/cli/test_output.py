import json

import pytest

USER_RULES_ONLY = ("--rules", "rules.toml", "--only", "user_rules")


def test_a_failed_scan_still_writes_its_file_in_the_format_of_its_name(cli, tmp_path):
    assert cli("scan", "skills/bad", *USER_RULES_ONLY, "-o", "out.json")[:2] == (1, "")
    assert json.loads((tmp_path / "out.json").read_text())["issues"][0]["id"] == "X1"


@pytest.mark.parametrize("target", ["skills", "skills/bad"])
@pytest.mark.parametrize("name", ["r.json", "r.md", "r.sarif", "r.txt"])
def test_a_scan_leaves_out_its_own_report_and_says_so(cli, tmp_path, target, name):
    codes = [cli("scan", target, *USER_RULES_ONLY, "-o", f"skills/bad/{name}")[0] for _ in range(2)]
    assert codes == [1, 1]
    assert "this scan's report" in (tmp_path / "skills/bad" / name).read_text("utf-8")


def test_a_report_replaces_no_file_of_a_skill(cli, tmp_path):
    (script := tmp_path / "skills/clean/run.sh").write_text("ls\n")
    assert cli("scan", "skills", *USER_RULES_ONLY, "-o", str(script))[0] == 2
    assert script.read_text() == "ls\n"
