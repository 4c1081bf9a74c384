import json


def test_rules_are_listed_and_explained_including_the_users(cli):
    assert "Rings the bell" in cli("rules", "--rules", "rules.toml")[1]
    assert "How to fix\n  Knock.\n" in cli("rules", "x1", "--rules", "rules.toml")[1]
    assert "Flags\n" in cli("rules", "P1/low")[1]
    assert "\n### P1: " in cli("rules", "-f", "markdown")[1]
    listed = json.loads(cli("rules", "prompt-leakage", "-f", "json")[1])
    assert [rule["id"] for rule in listed] == ["P6", "P7", "P8"]
