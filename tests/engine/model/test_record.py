import pickle
from dataclasses import FrozenInstanceError, field, replace

import pytest

from skillscan_tui.engine.model.record import record


@record
class Point:
    x: int
    note: str = field(default="", compare=False, repr=False)


@record
class Other(Point):
    pass


def test_a_record_behaves_as_a_frozen_dataclass():
    point = Point(1, "a")
    assert {point, Point(1, "b"), replace(point, x=2), Other(1)} == {Point(1), Point(2), Other(1)}
    assert Other(1) != point != (1,)
    assert repr(point) == "Point(x=1)"
    with pytest.raises(FrozenInstanceError):
        point.x = 2


def test_a_pickle_keeps_the_class_and_every_field():
    copy = pickle.loads(pickle.dumps(Other(1, "a")))
    assert (type(copy), copy.x, copy.note) == (Other, 1, "a")
