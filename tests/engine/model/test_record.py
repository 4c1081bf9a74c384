import copy
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.model.result import Result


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
    loaded = pickle.loads(pickle.dumps(Other(1, "a")))
    assert (type(loaded), loaded.x, loaded.note) == (Other, 1, "a")


@dataclass(frozen=True, kw_only=True)
class TaggedPoint(Point):
    tag: str


@dataclass(frozen=True)
class TaggedResult(Result):
    tag: str = ""


@pytest.mark.parametrize("value", [TaggedPoint(1, tag="a"), TaggedResult(reason="b", tag="a")])
def test_a_callers_subclass_is_copied_and_pickled_whole(value):
    assert copy.copy(value) == copy.deepcopy(value) == pickle.loads(pickle.dumps(value)) == value
