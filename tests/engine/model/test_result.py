import pickle

import pytest

from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.result import Result


@pytest.mark.parametrize("result", [Result(), Result(omitted=2), Result(status=Status.FAILED)])
def test_result_crosses_a_pipe_unchanged(result):
    assert pickle.loads(pickle.dumps(result)) == result
