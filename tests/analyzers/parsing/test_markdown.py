from skillscan_tui.analyzers.parsing.markdown import BlockKind, parse_markdown


def test_offsets_count_characters_not_bytes():
    text = "# Café 笔记\n\nRun `ls -l` now.\n\n```Bash title\necho é\n```\n"
    inline, block = parse_markdown(text).code
    assert (text[inline.start : inline.end], inline.inline) == ("ls -l", True)
    assert (text[block.start : block.end], block.language) == ("echo é\n", "bash")


def test_quoted_code_keeps_its_offsets_without_the_quote_marks():
    text = "> ```sh\n> ls\n> pwd\n> ```\n"
    [code] = parse_markdown(text).code
    assert code.text.split() == ["ls", "pwd"]
    assert code.start + code.text.index("pwd") == text.index("pwd")


def test_fence_inside_html_is_still_code():
    [code] = parse_markdown("<details>\n```sh\nls\n```\n</details>\n").code
    assert code.text == "ls\n"


def test_blocks_are_found_innermost_first():
    text = "---\nname: a\n---\n# Title\n\n- one\n  - two\n"
    document = parse_markdown(text)
    kinds = [block.kind for block in document.blocks_at(text.index("two"))]
    assert kinds == [BlockKind.ITEM, BlockKind.LIST, BlockKind.ITEM, BlockKind.LIST]
    assert text[document.body :].startswith("\n# Title")
