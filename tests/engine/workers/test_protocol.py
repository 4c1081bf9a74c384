import io

from skillscan_tui.engine.model.result import EMPTY_RESULT, Result
from skillscan_tui.engine.workers import protocol


def test_the_scanner_is_woken_only_for_the_end_of_a_job_or_a_full_pipe():
    replies, wakeups = io.BytesIO(), io.BytesIO()
    writer = protocol.ReplyWriter(replies, wakeups)
    small = protocol.AnalyzerResult("a", EMPTY_RESULT, 0.0)
    large = protocol.AnalyzerResult("b", Result(reason="x" * 20_000), 0.0)
    sent, counts = [small, small, large, small, protocol.JobEnded()], []
    for reply in sent:
        writer.send(reply)
        counts.append(len(wakeups.getvalue()))
    assert counts == [0, 0, 1, 1, 2]
    assert list(protocol.receive(io.BytesIO(replies.getvalue()))) == [sent]
