"""Folds what libraries do to strings, numbers and paths."""

import re
from collections.abc import Sequence
from functools import reduce

from skillscan_tui.analyzers.facts.dataflow import decoding
from skillscan_tui.analyzers.facts.dataflow.library.invocation import Handler, Invocation
from skillscan_tui.analyzers.facts.dataflow.values import (
    MANY,
    MAX_BUILT,
    MAX_ITEMS,
    NOTHING,
    Value,
    appended,
    concat,
    either,
    elements,
    encoded,
    joined_path,
    mix,
    number,
    parent_path,
    sequence,
    splits_a_word,
    union,
    without,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind

_PERCENT_FIELD = re.compile(r"%(?:\((\w+)\))?[-\d.]*[sdrfb]")
_BRACE_FIELD = re.compile(r"\{(\w*)(?:[:!][^{}]{0,20})?\}")
_BOUNDS = re.compile(r"(-?\d{1,9})?:(-?\d{1,9})?(?::(-?[1-9])?)?")


def operate(operator: str, operands: Sequence[Value]) -> Value:
    first = operands[0]
    if operator == "either":
        return either(operands)
    if operator == "text":
        return concat(operands)
    if operator == "slice":
        return _sliced(first, operands[1].text)
    if operator == "^" or (operator in "+-*%" and all(o.number is not None for o in operands)):
        return reduce(lambda left, right: _computed(operator, left, right), operands)
    if operator == "+":
        if any(operand.items is not None for operand in operands):
            return appended(operands)
        return concat(operands)
    if operator == "/" and any(o.text != UNKNOWN and o.number is None for o in operands):
        return joined_path(operands)
    if operator == "%":
        return _filled(first, _PERCENT_FIELD, operands[1].items or operands[1:], operands[1].fields)
    return mix(operands)


def _computed(operator: str, left: Value, right: Value) -> Value:
    a, b = _code(left), _code(right)
    if a is None or b is None:
        return Value(taints=union((left, right)), hidden=left.hidden or right.hidden)
    results = {"+": a + b, "-": a - b, "*": a * b, "^": a ^ b, "%": a % (b or 1)}
    return number(results[operator])


def _code(value: Value) -> int | None:
    is_character = value.number is None and len(value.text) == 1 and value.known
    return ord(value.text) if is_character else value.number


def _sliced(value: Value, bounds: str) -> Value:
    match = _BOUNDS.fullmatch(bounds.replace(" ", ""))
    if match:
        part = slice(*(int(bound) if bound else None for bound in match.groups()))
        if value.items:
            return sequence(value.items[part])
        if value.known:
            return value.worded(value.text[part], hidden=bool(match[3]))
    return value if value.ref == MANY else mix((value,))


def _filled(
    template: Value, field: re.Pattern[str], given: Sequence[Value], named: dict[str, Value] | None
) -> Value:
    texts = field.split(template.text, MAX_ITEMS)
    parts, following = [template.worded(texts[0])], iter(given)
    lookup = {str(index): value for index, value in enumerate(given)} | (named or {})
    for key, text in zip(texts[1::2], texts[2::2], strict=True):
        parts += (lookup.get(key, NOTHING) if key else next(following, NOTHING), Value(text))
    return concat(parts).tainted(union((template, *lookup.values())))


def formatted(call: Invocation) -> Value:
    return _filled(call.receiver, _BRACE_FIELD, call.arguments, call.keywords)


def joined(call: Invocation) -> Value:
    glue, parts = call.receiver, call.argument(0)
    if glue.items is not None or glue.ref == MANY or parts.known:
        glue, parts = parts, glue
    items = elements(parts)
    whole = concat(items, glue.text) if parts.items else Value(hidden=items[0].hidden)
    pieced = glue.text == "" and all(item.known for item in items) and splits_a_word(items)
    return Value(whole.text, union((glue, parts)), whole.hidden or parts.hidden or pieced)


def replaced(call: Invocation) -> Value:
    text, old, new = call.receiver.text, call.argument(0).text, call.argument(1).text
    if old and old != UNKNOWN and text.count(old) * len(new) < MAX_BUILT:
        text = text.replace(old, new)
    # What is taken out is not in the result, as when a secret is redacted.
    return Value(text, union((call.receiver, *call.arguments[1:])), call.receiver.hidden)


def split(call: Invocation) -> Value:
    whole, glue = call.receiver, call.argument(0).text if call.arguments else None
    if whole.text == UNKNOWN or glue == UNKNOWN or len(whole.text) > MAX_ITEMS:
        return mix((whole,))
    texts = whole.text if glue == "" else whole.text.split(glue)
    return sequence([whole.worded(text) for text in texts])


def reversed_order(call: Invocation) -> Value:
    whole = call.arguments[0] if call.arguments else call.receiver
    turned = sequence(elements(whole)[::-1]) if whole.items or whole.known else mix((whole,))
    if turned.items and all(len(item.text) == 1 and item.known for item in turned.items):
        turned.hidden = True
    return turned


def characters(call: Invocation) -> Value:
    codes = [code for given in call.arguments for code in given.items or [given]]
    text = "".join(decoding.character(code.number) for code in codes)
    return Value(text, union(codes), hidden=any(c.isalpha() for c in text))


def code_point(call: Invocation) -> Value:
    subject = call.receiver if call.receiver.known else call.argument(0)
    return number(ord(subject.text)) if subject.known and len(subject.text) == 1 else call.mixed()


def as_bytes(call: Invocation) -> Value:
    """`bytes(x)` and `Buffer.from(x, encoding)`."""
    given = call.argument(0)
    return characters(call) if given.items else recoded(call, given, call.argument(1))


def recoded(call: Invocation, coded: Value, codec: Value) -> Value:
    how = decoding.scheme(codec.text)
    return _decoded(call, coded, how) if how else coded.worded(coded.text)


def _decoded(call: Invocation, coded: Value, how: str) -> Value:
    return call.recorder.decode(coded, decoding.decode(coded.text, how), call.site, call.via)


def decoder(how: str) -> Handler:
    return lambda call: _decoded(call, call.argument(0), how)


def stringified(call: Invocation) -> Value:
    """`x.encode(codec)` and `x.toString(codec)`."""
    return encoded(call.receiver) if decoding.scheme(call.argument(0).text) else call.receiver


def encode(call: Invocation) -> Value:
    return encoded(call.mixed())


def first(call: Invocation) -> Value:
    return call.argument(0)


def same(call: Invocation) -> Value:
    return call.receiver


def clean(call: Invocation) -> Value:
    """Something that tells nothing of its arguments, such as a length."""
    return NOTHING


def quoted(call: Invocation) -> Value:
    return without(call.argument(0), FactKind.INPUT, FactKind.CONTACT, FactKind.LIST)


def path_of(call: Invocation) -> Value:
    parts = call.arguments if call.receiver.ref else [call.receiver, *call.arguments]
    return joined_path(parts) if parts else Value(".")


def folder_of(call: Invocation) -> Value:
    return parent_path(call.argument(0))


def renamed(call: Invocation) -> Value:
    return joined_path((parent_path(call.receiver), call.argument(0)))


def home(call: Invocation) -> Value:
    return call.scope.home


def expanded(call: Invocation) -> Value:
    """`os.path.expanduser(path)` and `path.expanduser()`."""
    path, folder = call.find(0) or call.receiver, call.scope.home
    is_moved = folder.text != "~" and path.text.partition("/")[0] == "~"
    return path.worded(folder.text + path.text[1:]) if is_moved else path


def with_suffix(call: Invocation) -> Value:
    stem = re.sub(r"(?<=[^/])\.\w*$", "", call.receiver.text)
    return concat((call.receiver.worded(stem), call.argument(0)))


def length(call: Invocation) -> Value:
    given = call.argument(0)
    return number(len(given.text)) if given.known else NOTHING


def words(line: Value) -> Value:
    return sequence([line.worded(word.strip("'\"")) for word in line.text.split()])


def unescaped(call: Invocation) -> Value:
    coded = call.argument(0)
    return _decoded(call, coded, "percent") if coded.known else coded


def address(call: Invocation) -> Value:
    """`new URL(path, base)`."""
    path, base = call.argument(0), call.find(1)
    return path if base is None or "://" in path.text else joined_path((base, path))
