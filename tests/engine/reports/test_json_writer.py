from support.report_rows import finding, parsed_report, place, row


def test_backslashes_line_breaks_and_other_scripts_survive():
    source = 'C:\\bin\\run \\u001b "你好"\n\tnext'
    document = parsed_report("json", row("a", finding("R", at=place(source))), single=True)
    assert document["issues"][0]["code_snippet"] == source
