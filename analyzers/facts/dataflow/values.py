"""What is known of a value before the code runs: its text, its shape and where it came from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind, FlowStep

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.scopes import Closure


MAX_ITEMS = 4096
# Longer strings are not built up further, so that `a += a` on every line stays cheap.
MAX_BUILT = 1 << 16
_MAX_TAINTS = 32
_MAX_STEPS = 8
_MAX_OTHERS = 6
_GAPS = re.compile(f"{UNKNOWN}{{2,}}")

# The `ref` of a module or an instance, whose fields share no taint.
OBJECT = "object()"
# The `ref` of a collection of unknown length, whose `subject` stands for each element.
MANY = "many()"
ENVIRON = "environ"
# The `ref` of a file's parsed content.
CONFIG = "config()"


class Taint(NamedTuple):
    source: Fact
    steps: tuple[FlowStep, ...] = ()
    encoded: bool = False
    decoded: bool = False


Taints = tuple[Taint, ...]


@dataclass(slots=True, eq=False)
class Value:
    """Only containers and handles are ever changed in place."""

    text: str = UNKNOWN
    taints: Taints = ()
    # It was encoded or pieced together.
    hidden: bool = False
    # The library name that it stands for, such as "os.path", or a handle's kind, as in "file()".
    ref: str = ""
    # What a handle is attached to: a file's path, a socket's host.
    subject: "Value | None" = None
    items: "list[Value] | None" = None
    fields: "dict[str, Value] | None" = None
    function: "Closure | None" = None
    number: int | None = None
    # What its text is instead, if other branches were taken.
    others: tuple[str, ...] = ()

    @property
    def known(self) -> bool:
        return UNKNOWN not in self.text

    @property
    def blank(self) -> bool:
        """Nothing is known of it, except perhaps where it came from."""
        return self.text == UNKNOWN and not (self.ref or self.items or self.fields or self.function)

    def worded(self, text: str, hidden: bool = False) -> "Value":
        """Plain text that is made from this value."""
        return Value(text, self.taints, self.hidden or hidden)

    def tainted(self, taints: Taints) -> "Value":
        return Value(
            self.text,
            taints,
            self.hidden,
            self.ref,
            self.subject,
            self.items,
            self.fields,
            self.function,
            self.number,
            self.others,
        )

    def alternatives(self) -> "list[Value]":
        return [*map(self.worded, self.others), self]

    def field(self, *names: str) -> "Value":
        """The first of these fields that it has."""
        fields = self.fields or {}
        return next((fields[name] for name in names if name in fields), NOTHING)

    def absorb(self, other: "Value") -> None:
        if self.ref != OBJECT:
            self.taints = union((self, other))


NOTHING = Value()


def union(values: Iterable[Value]) -> Taints:
    found: Taints = ()
    for value in values:
        taints = value.taints
        if taints and taints is not found:
            found = _merged(found, taints) if found else taints
    return found


def _merged(old: Taints, new: Taints) -> Taints:
    sources = {taint.source for taint in old}
    merged = old + tuple(taint for taint in new if taint.source not in sources)
    if len(merged) > _MAX_TAINTS:
        return tuple(sorted(merged, key=_dullness)[:_MAX_TAINTS])
    return merged


def _dullness(taint: Taint) -> int:
    """Orders taints so that padding with dull ones cannot push out a secret."""
    source = taint.source
    if source.kind is FactKind.VARIABLE:
        return 1 if re.search("KEY|TOKEN|SECRET|PASS", source.value) else 3
    if source.kind is FactKind.READ:
        return 0 if source.value.startswith(("~", "/etc", ".")) else 2
    return 3 if source.kind is FactKind.INPUT else 1


def mix(values: Sequence[Value]) -> Value:
    """Something unknown that is computed from these."""
    taints = union(values)
    return Value(UNKNOWN, taints) if taints else NOTHING


def concat(parts: Sequence[Value], separator: str = "") -> Value:
    if len(parts) == 1 and parts[0].items is None:
        return parts[0]
    texts = [part.text for part in parts]
    if sum(map(len, texts)) + len(separator) * len(texts) > MAX_BUILT:
        return Value(_clipped(texts, separator), union(parts), any(part.hidden for part in parts))
    whole = Value(tidy(separator.join(texts)), union(parts), any(part.hidden for part in parts))
    for index, part in enumerate(parts):
        if part.others:
            spellings = ([*texts[:index], other, *texts[index + 1 :]] for other in part.others)
            whole.others = tuple(tidy(separator.join(spelling)) for spelling in spellings)
            break
    return whole


def _clipped(texts: list[str], separator: str) -> str:
    """Each long part loses its middle, so padding does not push the other parts out."""
    parts = (t if len(t) < 2000 else f"{t[:1000]}{UNKNOWN}{t[-1000:]}" for t in texts[:MAX_ITEMS])
    return separator[:100].join(parts)[:MAX_BUILT] + UNKNOWN


def tidy(text: str) -> str:
    return _GAPS.sub(UNKNOWN, text) if UNKNOWN * 2 in text else text


def splits_a_word(parts: Sequence[Value]) -> bool:
    return any(a.text[-1:].isalpha() and b.text[:1].islower() for a, b in pairwise(parts))


def either(options: Sequence[Value]) -> Value:
    """One of these: the last of those that most is known of, with the taints of all."""
    best = NOTHING
    for option in options:
        if best.blank or not (option.blank or option.text == ""):
            best = option
    if best.text == "" and any(option.blank for option in options):
        best = NOTHING
    taints = union(options)
    others = _other_places(options, best)
    if best.ref == OBJECT or (taints is best.taints and not others):
        return best
    chosen = best.tainted(taints)
    chosen.others = others
    return chosen


def _other_places(options: Sequence[Value], best: Value) -> tuple[str, ...]:
    """Only addresses and paths under home are worth following both ways."""
    places = {
        text: None
        for option in options
        if option.others or option.text != UNKNOWN
        for text in (*option.others, option.text)
        if text.startswith(("http", "~")) and text != best.text
    }
    return tuple(places)[:_MAX_OTHERS]


def sequence(items: list[Value]) -> Value:
    return Value(taints=union(items), items=items[:MAX_ITEMS])


def appended(lists: Sequence[Value]) -> Value:
    if sum(len(each.items or ()) for each in lists) > MAX_ITEMS:
        return mix(lists)
    return sequence(
        [item for each in lists for item in ([each] if each.items is None else each.items)]
    )


def many(each: Value) -> Value:
    return Value(taints=each.taints, hidden=each.hidden, ref=MANY, subject=each)


def number(amount: int) -> Value:
    return Value(str(amount), number=amount) if abs(amount) < 1 << 64 else NOTHING


def elements(value: Value) -> list[Value]:
    """What a loop over it sees: each element, or one value that stands for all."""
    if value.items:
        return value.items
    if value.ref == MANY and value.subject:
        return [value.subject.tainted(union((value.subject, value)))]
    if value.fields and not value.ref:
        return [Value(key) for key in value.fields]
    if value.text.startswith("~/") or any(t.source.kind is FactKind.LIST for t in value.taints):
        # A generator stands for what it yields, and a path is not walked letter by letter.
        return [value]
    if value.known and 0 < len(value.text) <= MAX_ITEMS and value.number is None:
        return [value.worded(character) for character in value.text]
    return [mix((value,))]


def stepped(value: Value, step: FlowStep) -> Value:
    """The value, having passed through this place."""
    return value.tainted(
        tuple(
            Taint(t.source, (*t.steps, step), t.encoded, t.decoded)
            if len(t.steps) < _MAX_STEPS
            else t
            for t in value.taints
        )
    )


def encoded(value: Value) -> Value:
    return Value(UNKNOWN, tuple(taint._replace(encoded=True) for taint in value.taints))


def without(value: Value, *kinds: FactKind) -> Value:
    return value.tainted(tuple(t for t in value.taints if t.source.kind not in kinds))


def joined_path(parts: Sequence[Value]) -> Value:
    rooted = [index for index, part in enumerate(parts) if part.text.startswith("~")]
    parts = parts[rooted[-1] :] if rooted else parts
    path = concat(parts[1:] if len(parts) > 1 and not parts[0].text else parts, "/")
    return path.worded(re.sub(r"(?<!:)//+", "/", path.text))


def parent_path(path: Value) -> Value:
    return path.worded(path.text.rpartition("/")[0] or UNKNOWN)
