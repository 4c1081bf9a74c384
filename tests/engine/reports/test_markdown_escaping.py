from skillscan_tui.engine.reports.markdown_escaping import escape_prose, escape_rule_text


def test_ordinary_words_stay_prose():
    assert (
        escape_prose("AWS keys sent to x.example, twice.") == "AWS keys sent to `x.example`, twice."
    )


def test_a_rules_own_code_spans_are_kept():
    assert (
        escape_rule_text("Use `pip install x`, not @latest.")
        == "Use `pip install x`, not `@latest`."
    )
