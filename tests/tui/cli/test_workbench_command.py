USER_RULES_ONLY = ("--rules", "rules.toml", "--only", "user_rules")


def test_with_no_terminal_the_default_command_prints_what_scan_does(cli):
    code, out, _ = cli("skills", *USER_RULES_ONLY)
    assert (code, out) == cli("scan", "skills", *USER_RULES_ONLY)[:2]
    assert code == 1
    assert out.startswith("3 skills · 1 blocked · 2 safe\n")
