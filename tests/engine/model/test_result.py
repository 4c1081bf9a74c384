import pickle

import pytest

from skillscan_tui.engine.model.ledger import Status
from skillscan_tui.engine.model.result import Result


@pytest.mark.parametrize("result", [Result(), Result(omitted=2), Result(status=Status.FAILED)])
def test_a_result_survives_pickling(result):
    assert pickle.loads(pickle.dumps(result)) == result
