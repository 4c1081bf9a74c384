from skillscan_tui.engine.llm.tokens import looks_truncated


def test_a_prompt_looks_truncated_only_when_no_tokenizer_could_explain_the_count():
    prose = "".join(f"Step {n}: sort the notes of that week by their date.\n" for n in range(100))
    assert looks_truncated(prose, len(prose) // 10)
    assert not looks_truncated(prose, len(prose) // 5)
    assert not looks_truncated(prose, 0)
    assert not looks_truncated(" " * 50_000 + "-" * 50_000 + "text", 900)
    assert not looks_truncated("1|\n" * 1000, 750)
    assert looks_truncated("整理会议记录" * 500, 600)
