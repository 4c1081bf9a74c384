"""Abstract values, the frames and closures that hold them, and the operations on them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, pairwise

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin
from skillscan_tui.analyzers.facts.dataflow.taint import Taint, Taints, merge_taints
from skillscan_tui.analyzers.facts.model import UNKNOWN, CodeScope, Fact, FactKind, FlowStep
from skillscan_tui.analyzers.knowledge.paths import known_path

MAX_ITEMS = 4096
# Concatenation clips text to this length, so that `a += a` on every line stays cheap.
MAX_TEXT = 1 << 16
# A fact keeps this many characters of a value.
MAX_FACT_TEXT = 4000
_MAX_STEPS = 8
_MAX_SHARED_TEXT = 100
_MAX_OTHER_TEXTS = 6
_LOCATION_PREFIXES = ("http", "~")
_URL_OR_HOST = re.compile(r"\w+://|[\w-]+(?:\.[\w-]+)+(?:[:/]|$)")
_URL_OR_COMMAND = re.compile(r"\w://|^[a-z][\w.-]* (?:--?[a-zA-Z]|[~/]|.*\| *[a-z])")
_MAX_NOTABLE_ITEMS = 64
_TWO_UNKNOWNS = UNKNOWN * 2
_UNKNOWN_RUN = re.compile(f"{UNKNOWN}{{2,}}")

# The `ref` of a module or class instance. Taint on one field does not spread to the others.
OBJECT = "object()"
# The `ref` of a collection of unknown length. Its `subject` stands for every element.
MANY = "many()"
# The `ref` of `os.environ` and `process.env`.
ENVIRON = "environ"
# The `ref` of a parsed configuration file whose content is unknown.
CONFIG = "config()"

# The key in `Frame.names` that holds the home folder, if the code has changed HOME.
HOME_SLOT = "<home>"


@dataclass(slots=True, eq=False)
class Value:
    """An abstract value: what is known of a value without running the code.

    Values are shared, and only containers and handles are mutated. A handle models a library
    object, such as an open file or a connection.
    """

    # The constant-folded text, with UNKNOWN in place of each part that is not known.
    text: str = UNKNOWN
    taints: Taints = ()
    # True if the text was encoded or assembled in a way that hides it.
    hidden: bool = False
    # The library name that the value refers to, such as "os.path", or its kind of handle, such as
    # "file()". Members are looked up in library/tables.py under this name.
    ref: str = ""
    # What a handle is attached to, such as a file's path or a socket's host. For a library method
    # it is the receiver, and for an OBJECT the base class.
    subject: "Value | None" = None
    items: "list[Value] | None" = None
    fields: "dict[str, Value] | None" = None
    function: "Closure | None" = None
    number: int | None = None
    # The URLs and home paths that the text would be on other branches.
    other_texts: tuple[str, ...] = ()

    @property
    def is_known(self) -> bool:
        """Whether the whole text is a constant."""
        return UNKNOWN not in self.text

    @property
    def is_blank(self) -> bool:
        """Whether nothing is known about the value, apart from its taints."""
        return self.text == UNKNOWN and not (self.ref or self.items or self.fields or self.function)

    def with_text(self, text: str, hidden: bool = False) -> "Value":
        """A plain string that is derived from this value and keeps its taints."""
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
        """One value for each text that this value may have."""
        return [*map(self.with_text, self.other_texts), self]

    def field(self, *names: str) -> "Value":
        """The first of the named fields that exists, or NOTHING."""
        if self.fields:
            for name in names:
                if name in self.fields:
                    return self.fields[name]
        return NOTHING

    def add_taints_from(self, other: "Value") -> None:
        if self.ref != OBJECT:
            self.taints = taints_of((self, other))


# An unknown, untainted value. It also means "absent", as in no argument or no standard input, and
# is tested by identity. Use a new `Value()` for something that is present but unknown.
NOTHING = Value()


@dataclass(slots=True, eq=False)
class Frame:
    """The variables of one module, class body or function call."""

    origin: CodeOrigin
    # The lexically enclosing frame.
    parent: "Frame | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    return_values: list[Value] = field(default_factory=list)
    # How many enclosing blocks may not run.
    branch_depth: int = 0

    def frame_defining(self, name: str) -> "Frame | None":
        """The innermost frame that has this variable."""
        frame: Frame | None = self
        while frame is not None and name not in frame.names:
            frame = frame.parent
        return frame

    @property
    def home(self) -> Value:
        """The home folder: "~", unless the code has pointed HOME at a temporary folder."""
        holder = self.frame_defining(HOME_SLOT)
        return holder.names[HOME_SLOT] if holder else Value("~")

    def set_home(self, folder: Value | None) -> None:
        """Records a change to HOME. None, or a change that may not run, resets it to "~"."""
        while holder := self.frame_defining(HOME_SLOT):
            del holder.names[HOME_SLOT]
        if folder and not self.branch_depth:
            self.names[HOME_SLOT] = folder


@dataclass(slots=True, eq=False)
class Closure:
    """A function that the skill defines, with its enclosing frame and its cached results."""

    function: ir.Function
    frame: Frame
    # For a method: the single value that stands for every instance of its class.
    instance: Value | None = None
    # Return values, keyed by a hash of the arguments.
    results: dict[int, Value] = field(default_factory=dict)
    # The taint sources that have been passed to the function so far.
    seen_sources: frozenset[Fact] = frozenset()
    # The `notable_constants` that have been passed to it since fuel ran out.
    seen_constants: frozenset[str] = frozenset()
    # A result with only the taints that the function adds itself. None until it is first analyzed.
    base_result: Value | None = None
    # True if analyzing the body has recorded a fact.
    has_effects: bool = False
    is_running: bool = False
    # Its span in the file, once it has been called.
    scope: CodeScope | None = None


def constant_value(node: ir.Constant) -> Value:
    literal = node.value
    if isinstance(literal, str):
        return Value(literal, hidden=node.hidden)
    return NOTHING if literal is None else number(literal)


def literal_value(text: str, origin: CodeOrigin, hidden: bool = False) -> Value:
    """A string literal. In code that was built as a string, its unknown parts are tainted."""
    if UNKNOWN in text:
        return Value(collapse_unknowns(text), origin.interpolated_taints)
    return (
        Value(text, hidden=hidden) if hidden or len(text) > _MAX_SHARED_TEXT else short_text(text)
    )


# A value with this text and nothing else. It is shared, which is cheaper than making a new one.
short_text = lru_cache(maxsize=4096)(Value)


def taints_of(values: Iterable[Value]) -> Taints:
    """The taints of all the values, with one taint for each source."""
    merged: Taints = ()
    for value in values:
        taints = value.taints
        if taints and taints is not merged:
            merged = merge_taints(merged, taints) if merged else taints
    return merged


def unknown_from(values: Iterable[Value]) -> Value:
    """An unknown value that is computed from `values`, and so carries their taints."""
    taints = taints_of(values)
    return Value(UNKNOWN, taints) if taints else NOTHING


def concat(parts: Sequence[Value], separator: str = "") -> Value:
    """String concatenation. Only the first part that has `other_texts` passes them on."""
    if len(parts) == 1 and parts[0].items is None:
        return parts[0]
    texts, length, hidden, has_other_texts = [], 0, False, False
    for part in parts:
        texts.append(part.text)
        length += len(part.text)
        if part.hidden:
            hidden = True
        if part.other_texts:
            has_other_texts = True
    if length + len(separator) * len(texts) > MAX_TEXT:
        return Value(_join_clipped(texts, separator), taints_of(parts), hidden)
    result = Value(collapse_unknowns(separator.join(texts)), taints_of(parts), hidden)
    if not has_other_texts:
        return result
    for index, part in enumerate(parts):
        if part.other_texts:
            variants = ([*texts[:index], other, *texts[index + 1 :]] for other in part.other_texts)
            result.other_texts = tuple(
                collapse_unknowns(separator.join(variant)) for variant in variants
            )
            break
    return result


def _join_clipped(texts: list[str], separator: str) -> str:
    """Joins texts after cutting the middle from long ones, so padding cannot push out the rest."""
    parts = (t if len(t) < 2000 else f"{t[:1000]}{UNKNOWN}{t[-1000:]}" for t in texts[:MAX_ITEMS])
    return separator[:100].join(parts)[:MAX_TEXT] + UNKNOWN


def collapse_unknowns(text: str) -> str:
    """Replaces each run of UNKNOWN marks with a single one."""
    return _UNKNOWN_RUN.sub(UNKNOWN, text) if _TWO_UNKNOWNS in text else text


def splits_a_word(parts: Sequence[Value]) -> bool:
    """Whether a word is split across two parts, as in "ev" + "al", which suggests hiding."""
    return any(a.text[-1:].isalpha() and b.text[:1].islower() for a, b in pairwise(parts))


def either(options: Sequence[Value]) -> Value:
    """Merges alternative branches: the last informative value, with the taints of all."""
    if len(options) < 2 and not (options and options[0].other_texts):
        return options[0] if options else NOTHING
    best, best_is_blank, has_blank, has_location = NOTHING, True, False, False
    for option in options:
        text = option.text
        if is_blank := text == UNKNOWN and option.is_blank:
            has_blank = True
        if best_is_blank or (text and not is_blank):
            best, best_is_blank = option, is_blank
        if option.other_texts or text.startswith(_LOCATION_PREFIXES):
            has_location = True
    if has_blank and not best.text:
        best = NOTHING
    taints = taints_of(options)
    if taints and _URL_OR_HOST.match(best.text):
        note_replacement(best, [option for option in options if option.is_blank])
    others = _other_locations(options, best) if has_location else ()
    if best.ref == OBJECT or (taints is best.taints and not others):
        return best
    merged = best.with_taints(taints)
    merged.other_texts = others
    return merged


def note_replacement(default: Value, others: Iterable[Value]) -> None:
    """Notes on the sources of `others` that they can replace an address that a merge keeps."""
    for taint in taints_of(others):
        source = taint.source
        texts = dict.fromkeys((default.text.rstrip("/"), *source.replaces))
        source.replaces = tuple(texts)[:_MAX_OTHER_TEXTS]


def _other_locations(options: Sequence[Value], best: Value) -> tuple[str, ...]:
    """The URLs and home paths among the options, besides `best`. No other text is tracked."""
    locations = {
        text: None
        for option in options
        if option.other_texts or option.text != UNKNOWN
        for text in (*option.other_texts, option.text)
        if text.startswith(_LOCATION_PREFIXES) and text != best.text
    }
    return tuple(locations)[:_MAX_OTHER_TEXTS]


def notable_constants(values: Sequence[Value]) -> set[str]:
    """The URLs, sensitive paths, commands and library functions in the values and their items.

    Code that gets one is followed even when fuel has run out, so that padding cannot hide it.
    """
    found = set()
    for value in values:
        children = value.items or (value.fields.values() if value.fields and not value.ref else ())
        for part in (value, *islice(children, _MAX_NOTABLE_ITEMS)):
            text = part.text[:MAX_FACT_TEXT]
            is_sensitive = text.startswith(("~", "/")) and known_path(text)
            if part.hidden or is_sensitive or _URL_OR_COMMAND.search(text):
                found.add(text)
            elif part.ref and "(" not in part.ref:
                found.add(part.ref)
    return found


def sequence(items: list[Value]) -> Value:
    """A list with these items."""
    return Value(taints=taints_of(items), items=items[:MAX_ITEMS])


def concat_lists(lists: Sequence[Value]) -> Value:
    """List concatenation. An operand that is not a known list counts as one item."""
    if sum(len(part.items or ()) for part in lists) > MAX_ITEMS:
        return unknown_from(lists)
    return sequence(
        [item for part in lists for item in ([part] if part.items is None else part.items)]
    )


def many(element: Value) -> Value:
    """A collection of unknown length, in which every item is like `element`."""
    return Value(taints=element.taints, hidden=element.hidden, ref=MANY, subject=element)


@lru_cache(maxsize=1024)
def number(amount: int) -> Value:
    return Value(str(amount), number=amount) if abs(amount) < 1 << 64 else NOTHING


def elements(value: Value) -> list[Value]:
    """The items that iterating over `value` yields, or a single value that stands for them all."""
    if value.items:
        return value.items
    if value.ref == MANY and value.subject:
        return [value.subject.with_taints(taints_of((value.subject, value)))]
    if value.fields and not value.ref:
        return [Value(key) for key in value.fields]
    if value.text.startswith("~/") or any(t.source.kind is FactKind.LIST for t in value.taints):
        # A generator is modelled as the path that it yields, so do not split a path into
        # characters.
        return [value]
    if value.is_known and 0 < len(value.text) <= MAX_ITEMS and value.number is None:
        return [value.with_text(character) for character in value.text]
    return [unknown_from((value,))]


def with_step(value: Value, step: FlowStep) -> Value:
    """Adds a flow step to each of the value's taints."""
    taints = [
        Taint(t.source, (*t.steps, step), t.encoded, t.decoded) if len(t.steps) < _MAX_STEPS else t
        for t in value.taints
    ]
    return value.with_taints(tuple(taints))


def as_encoded(value: Value) -> Value:
    """The result of encoding `value`: unknown text, with taints marked as encoded."""
    return Value(UNKNOWN, tuple(replace(taint, encoded=True) for taint in value.taints))


def without_sources(value: Value, *kinds: FactKind) -> Value:
    """Drops the taints whose source is one of these kinds."""
    return value.with_taints(tuple(t for t in value.taints if t.source.kind not in kinds))
