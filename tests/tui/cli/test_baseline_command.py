from support.skills import write_skill

USER_RULES_ONLY = ("--rules", "rules.toml", "--only", "user_rules")


def test_a_baseline_accepts_current_findings_but_not_later_ones(cli, tmp_path):
    code, out, _ = cli(
        "baseline", "skills", *USER_RULES_ONLY, "-o", "b.yaml", "--reason", "by design"
    )
    assert (code, out) == (0, "Accepted 2 new findings in b.yaml.\n")
    code, out, _ = cli("scan", "skills", *USER_RULES_ONLY, "-b", "b.yaml", "--show-suppressed")
    assert code == 0
    assert "accepted (baseline): by design" in out
    write_skill(tmp_path / "skills/clean", "Ring the bell.")
    assert cli("scan", "skills", *USER_RULES_ONLY, "-b", "b.yaml")[0] == 1
