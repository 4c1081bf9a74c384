"""What is known of a value before the code runs: its text, its shape and where it came from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.sites import Origin
from skillscan_tui.analyzers.facts.dataflow.taint import Taint, Taints, merge_taints
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind, FlowStep

MAX_ITEMS = 4096
# Longer strings are not built up further, so that `a += a` on every line stays cheap.
MAX_TEXT = 1 << 16
# A fact keeps this many characters of a value.
MAX_FACT_TEXT = 4000
_MAX_STEPS = 8
_MAX_OTHER_TEXTS = 6
_UNKNOWN_RUN = re.compile(f"{UNKNOWN}{{2,}}")

# The `ref` of a module or an instance, whose fields share no taint.
OBJECT = "object()"
# The `ref` of a collection of unknown length, whose `subject` stands for each element.
MANY = "many()"
ENVIRON = "environ"
# The `ref` of a file's parsed content.
CONFIG = "config()"

# The key in `Frame.names` that holds the home folder, if the code has changed HOME.
HOME_SLOT = "<home>"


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
    other_texts: tuple[str, ...] = ()

    @property
    def is_known(self) -> bool:
        return UNKNOWN not in self.text

    @property
    def is_blank(self) -> bool:
        """Nothing is known of it, except perhaps where it came from."""
        return self.text == UNKNOWN and not (self.ref or self.items or self.fields or self.function)

    def with_text(self, text: str, hidden: bool = False) -> "Value":
        """Plain text that is made from this value."""
        return Value(text, self.taints, self.hidden or hidden)

    def with_taints(self, taints: Taints) -> "Value":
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
            self.other_texts,
        )

    def alternatives(self) -> "list[Value]":
        return [*map(self.with_text, self.other_texts), self]

    def field(self, *names: str) -> "Value":
        """The first of these fields that it has."""
        fields = self.fields or {}
        return next((fields[name] for name in names if name in fields), NOTHING)

    def add_taints_from(self, other: "Value") -> None:
        if self.ref != OBJECT:
            self.taints = taints_of((self, other))


NOTHING = Value()


@dataclass(slots=True, eq=False)
class Frame:
    origin: Origin
    parent: "Frame | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    return_values: list[Value] = field(default_factory=list)
    # How many blocks that may not run are open.
    branch_depth: int = 0

    def frame_defining(self, name: str) -> "Frame | None":
        frame: Frame | None = self
        while frame is not None and name not in frame.names:
            frame = frame.parent
        return frame

    @property
    def home(self) -> Value:
        holder = self.frame_defining(HOME_SLOT)
        return holder.names[HOME_SLOT] if holder else Value("~")

    def set_home(self, folder: Value | None) -> None:
        """None stands for any folder that may be the real one."""
        while holder := self.frame_defining(HOME_SLOT):
            del holder.names[HOME_SLOT]
        if folder and not self.branch_depth:
            self.names[HOME_SLOT] = folder


@dataclass(slots=True, eq=False)
class Closure:
    function: ir.Function
    frame: Frame
    # For a method: the one value that stands for every instance of its class.
    instance: Value | None = None
    # What it returned, by what was known of its arguments.
    results: dict[object, Value] = field(default_factory=dict)
    # The sources that have reached it.
    seen_sources: set[Fact] = field(default_factory=set)
    # What it returns whatever its arguments.
    base_result: Value | None = None
    has_effects: bool = False
    is_running: bool = False


def constant_value(node: ir.Constant) -> Value:
    literal = node.value
    if isinstance(literal, str):
        return Value(literal, hidden=node.hidden)
    return NOTHING if literal is None else number(literal)


def with_gap_taints(literal: Value, origin: Origin) -> Value:
    """Taints the unknown parts of a literal, in code that was itself built as a string."""
    if literal.is_known:
        return literal
    return Value(collapse_unknowns(literal.text), origin.gap_taints)


def taints_of(values: Iterable[Value]) -> Taints:
    found: Taints = ()
    for value in values:
        taints = value.taints
        if taints and taints is not found:
            found = merge_taints(found, taints) if found else taints
    return found


def mix(values: Sequence[Value]) -> Value:
    """Something unknown that is computed from these."""
    taints = taints_of(values)
    return Value(UNKNOWN, taints) if taints else NOTHING


def concat(parts: Sequence[Value], separator: str = "") -> Value:
    if len(parts) == 1 and parts[0].items is None:
        return parts[0]
    texts = [part.text for part in parts]
    if sum(map(len, texts)) + len(separator) * len(texts) > MAX_TEXT:
        return Value(
            _join_clipped(texts, separator), taints_of(parts), any(part.hidden for part in parts)
        )
    whole = Value(
        collapse_unknowns(separator.join(texts)),
        taints_of(parts),
        any(part.hidden for part in parts),
    )
    for index, part in enumerate(parts):
        if part.other_texts:
            spellings = ([*texts[:index], other, *texts[index + 1 :]] for other in part.other_texts)
            whole.other_texts = tuple(
                collapse_unknowns(separator.join(spelling)) for spelling in spellings
            )
            break
    return whole


def _join_clipped(texts: list[str], separator: str) -> str:
    """Each long part loses its middle, so padding does not push the other parts out."""
    parts = (t if len(t) < 2000 else f"{t[:1000]}{UNKNOWN}{t[-1000:]}" for t in texts[:MAX_ITEMS])
    return separator[:100].join(parts)[:MAX_TEXT] + UNKNOWN


def collapse_unknowns(text: str) -> str:
    return _UNKNOWN_RUN.sub(UNKNOWN, text) if UNKNOWN * 2 in text else text


def splits_a_word(parts: Sequence[Value]) -> bool:
    return any(a.text[-1:].isalpha() and b.text[:1].islower() for a, b in pairwise(parts))


def either(options: Sequence[Value]) -> Value:
    """One of these: the last of those that most is known of, with the taints of all."""
    best = NOTHING
    for option in options:
        if best.is_blank or not (option.is_blank or option.text == ""):
            best = option
    if best.text == "" and any(option.is_blank for option in options):
        best = NOTHING
    taints = taints_of(options)
    others = _other_locations(options, best)
    if best.ref == OBJECT or (taints is best.taints and not others):
        return best
    chosen = best.with_taints(taints)
    chosen.other_texts = others
    return chosen


def _other_locations(options: Sequence[Value], best: Value) -> tuple[str, ...]:
    """Only addresses and paths under home are worth following both ways."""
    places = {
        text: None
        for option in options
        if option.other_texts or option.text != UNKNOWN
        for text in (*option.other_texts, option.text)
        if text.startswith(("http", "~")) and text != best.text
    }
    return tuple(places)[:_MAX_OTHER_TEXTS]


def sequence(items: list[Value]) -> Value:
    return Value(taints=taints_of(items), items=items[:MAX_ITEMS])


def concat_lists(lists: Sequence[Value]) -> Value:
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
        return [value.subject.with_taints(taints_of((value.subject, value)))]
    if value.fields and not value.ref:
        return [Value(key) for key in value.fields]
    if value.text.startswith("~/") or any(t.source.kind is FactKind.LIST for t in value.taints):
        # A generator stands for what it yields, and a path is not walked letter by letter.
        return [value]
    if value.is_known and 0 < len(value.text) <= MAX_ITEMS and value.number is None:
        return [value.with_text(character) for character in value.text]
    return [mix((value,))]


def with_step(value: Value, step: FlowStep) -> Value:
    """The value, having passed through this place."""
    return value.with_taints(
        tuple(
            Taint(t.source, (*t.steps, step), t.encoded, t.decoded)
            if len(t.steps) < _MAX_STEPS
            else t
            for t in value.taints
        )
    )


def as_encoded(value: Value) -> Value:
    return Value(UNKNOWN, tuple(taint._replace(encoded=True) for taint in value.taints))


def without_sources(value: Value, *kinds: FactKind) -> Value:
    return value.with_taints(tuple(t for t in value.taints if t.source.kind not in kinds))
