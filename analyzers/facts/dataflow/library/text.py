"""Constant-folds operators and library calls on strings, numbers and paths."""

import re
from collections.abc import Sequence
from functools import reduce

from skillscan_tui.analyzers.facts.dataflow import decoders
from skillscan_tui.analyzers.facts.dataflow.library.call import CallHandler, LibraryCall
from skillscan_tui.analyzers.facts.dataflow.paths import join_path, parent_path
from skillscan_tui.analyzers.facts.dataflow.values import (
    MANY,
    MAX_ITEMS,
    MAX_TEXT,
    NOTHING,
    Value,
    as_encoded,
    concat,
    concat_lists,
    either,
    elements,
    note_replacement,
    number,
    sequence,
    splits_a_word,
    taints_of,
    unknown_from,
    without_sources,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind

_PERCENT_FIELD = re.compile(r"%(?:\((\w+)\))?[-\d.]*[sdrfb]")
_BRACE_FIELD = re.compile(r"\{(\w*)(?:[:!][^{}]{0,20})?\}")
_SLICE_BOUNDS = re.compile(r"(-?\d{1,9})?:(-?\d{1,9})?(?::(-?[1-9])?)?")


def fold_operator(operator: str, operands: Sequence[Value]) -> Value:
    """Evaluates an `ir.Operation`.

    Besides arithmetic, the operators are "either" (alternative branches), "text" (string
    interpolation), "slice", and "mix" (any other computation).
    """
    first = operands[0]
    if operator == "mix":
        return unknown_from(operands)
    if operator == "either":
        return either(operands)
    if operator == "text":
        return concat(operands)
    if operator == "slice":
        return _fold_slice(first, operands[1].text)
    are_numbers = first.number is not None and all(o.number is not None for o in operands)
    if operator == "^" or (are_numbers and operator in "+-*%"):
        return reduce(lambda left, right: _fold_arithmetic(operator, left, right), operands)
    if operator == "+":
        if any(operand.items is not None for operand in operands):
            return concat_lists(operands)
        return concat(operands)
    if operator == "/" and any(o.text != UNKNOWN and o.number is None for o in operands):
        return join_path(operands)
    if operator == "%":
        return fill_template(
            first, _PERCENT_FIELD, operands[1].items or operands[1:], operands[1].fields
        )
    return unknown_from(operands)


def _fold_arithmetic(operator: str, left: Value, right: Value) -> Value:
    a, b = _as_integer(left), _as_integer(right)
    if a is None or b is None:
        return Value(taints=taints_of((left, right)), hidden=left.hidden or right.hidden)
    results = {"+": a + b, "-": a - b, "*": a * b, "^": a ^ b, "%": a % (b or 1)}
    return number(results[operator])


def _as_integer(value: Value) -> int | None:
    """The value's number or, for a single character, its code point."""
    is_character = value.number is None and len(value.text) == 1 and value.is_known
    return ord(value.text) if is_character else value.number


def _fold_slice(value: Value, bounds: str) -> Value:
    match = _SLICE_BOUNDS.fullmatch(bounds.replace(" ", ""))
    if match:
        part = slice(*(int(bound) if bound else None for bound in match.groups()))
        if value.items:
            return sequence(value.items[part])
        if value.is_known:
            return value.with_text(value.text[part], hidden=bool(match[3]))
    return value if value.ref == MANY else unknown_from((value,))


def fill_template(
    template: Value,
    field: re.Pattern[str],
    positional: Sequence[Value],
    named: dict[str, Value] | None,
) -> Value:
    """Formats a `%` or `{}` template. `field` matches a placeholder and captures its name."""
    texts = field.split(template.text, MAX_ITEMS)
    parts, remaining = [template.with_text(texts[0])], iter(positional)
    lookup = {str(index): value for index, value in enumerate(positional)} | (named or {})
    for key, text in zip(texts[1::2], texts[2::2], strict=True):
        parts += (lookup.get(key, NOTHING) if key else next(remaining, NOTHING), Value(text))
    return concat(parts).with_taints(taints_of((template, *lookup.values())))


def format_string(call: LibraryCall) -> Value:
    return fill_template(call.receiver, _BRACE_FIELD, call.arguments, call.keywords)


def join(call: LibraryCall) -> Value:
    """Models both `separator.join(items)` and `items.join(separator)`."""
    separator, parts = call.receiver, call.argument(0)
    if separator.items is not None or separator.ref == MANY or parts.is_known:
        separator, parts = parts, separator
    items = elements(parts)
    result = concat(items, separator.text) if parts.items else Value(hidden=items[0].hidden)
    is_glued = separator.text == "" and all(item.is_known for item in items)
    # Letters after a dash are a command's options, and not a word.
    hides_word = is_glued and splits_a_word(items) and items[0].text != "-"
    return Value(
        result.text, taints_of((separator, parts)), result.hidden or parts.hidden or hides_word
    )


def replace(call: LibraryCall) -> Value:
    text, old, new = call.receiver.text, call.argument(0).text, call.argument(1).text
    if old and old != UNKNOWN and text.count(old) * len(new) < MAX_TEXT:
        text = text.replace(old, new)
    # The replaced text passes on no taint, so that redacting a secret is not a leak of it.
    return Value(text, taints_of((call.receiver, *call.arguments[1:])), call.receiver.hidden)


def split(call: LibraryCall) -> Value:
    value, separator = call.receiver, call.argument(0).text if call.arguments else None
    if value.text == UNKNOWN or separator == UNKNOWN or len(value.text) > MAX_ITEMS:
        return unknown_from((value,))
    texts = value.text if separator == "" else value.text.split(separator)
    return sequence([value.with_text(text) for text in texts])


def reverse(call: LibraryCall) -> Value:
    """Models `reversed(x)` and `x.reverse()`. Reversed text counts as hidden."""
    value = call.arguments[0] if call.arguments else call.receiver
    result = (
        sequence(elements(value)[::-1]) if value.items or value.is_known else unknown_from((value,))
    )
    if result.items and all(len(item.text) == 1 and item.is_known for item in result.items):
        result.hidden = True
    return result


def from_code_points(call: LibraryCall) -> Value:
    """Models `chr` and `String.fromCharCode`. Letters that are built this way count as hidden."""
    codes = [code for argument in call.arguments for code in argument.items or [argument]]
    text = "".join(decoders.character(code.number) for code in codes)
    return Value(text, taints_of(codes), hidden=any(c.isalpha() for c in text))


def code_point(call: LibraryCall) -> Value:
    subject = call.receiver if call.receiver.is_known else call.argument(0)
    return (
        number(ord(subject.text))
        if subject.is_known and len(subject.text) == 1
        else call.unknown_result()
    )


def as_bytes(call: LibraryCall) -> Value:
    """Models `bytes(x)` and `Buffer.from(x, encoding)`."""
    value = call.argument(0)
    return from_code_points(call) if value.items else apply_codec(call, value, call.argument(1))


def apply_codec(call: LibraryCall, encoded: Value, codec: Value) -> Value:
    """Decodes a value if the codec is one such as base64. A character set changes nothing."""
    scheme = decoders.scheme_of_codec(codec.text)
    return _decode(call, encoded, scheme) if scheme else encoded.with_text(encoded.text)


def _decode(call: LibraryCall, encoded: Value, scheme: str) -> Value:
    return call.recorder.decode(encoded, decoders.decode(encoded.text, scheme), call.site, call.via)


def decode_handler(scheme: str) -> CallHandler:
    """A handler that decodes its first argument with this scheme of `decoders.decode`."""
    return lambda call: _decode(call, call.argument(0), scheme)


def to_string(call: LibraryCall) -> Value:
    """Models `x.encode(codec)` and `x.toString(codec)`."""
    return (
        as_encoded(call.receiver)
        if decoders.scheme_of_codec(call.argument(0).text)
        else call.receiver
    )


def encode(call: LibraryCall) -> Value:
    return as_encoded(call.unknown_result())


def first_argument(call: LibraryCall) -> Value:
    """Models a function that passes its first argument through."""
    return call.argument(0)


def receiver(call: LibraryCall) -> Value:
    """Models a method that passes its receiver through."""
    return call.receiver


def untainted(call: LibraryCall) -> Value:
    """Models a call whose result does not expose its input, such as a hash or a test."""
    return NOTHING


def shell_quote(call: LibraryCall) -> Value:
    """Models `shlex.quote`, which sanitizes injected input but does not make a secret safe."""
    return without_sources(call.argument(0), FactKind.INPUT, FactKind.CONTACT, FactKind.LIST)


def build_path(call: LibraryCall) -> Value:
    parts = call.arguments if call.receiver.ref else [call.receiver, *call.arguments]
    return join_path(parts) if parts else Value(".")


def dirname(call: LibraryCall) -> Value:
    return parent_path(call.argument(0))


def with_name(call: LibraryCall) -> Value:
    return join_path((parent_path(call.receiver), call.argument(0)))


def home(call: LibraryCall) -> Value:
    return call.frame.home


def expand_user(call: LibraryCall) -> Value:
    """Models `os.path.expanduser(path)` and `path.expanduser()`."""
    path, folder = call.find_argument(0) or call.receiver, call.frame.home
    is_moved = folder.text != "~" and path.text.partition("/")[0] == "~"
    return path.with_text(folder.text + path.text[1:]) if is_moved else path


def with_suffix(call: LibraryCall) -> Value:
    stem = re.sub(r"(?<=[^/])\.\w*$", "", call.receiver.text)
    return concat((call.receiver.with_text(stem), call.argument(0)))


def length(call: LibraryCall) -> Value:
    value = call.argument(0)
    return number(len(value.text)) if value.is_known else NOTHING


def shell_split(line: Value) -> Value:
    return sequence([line.with_text(word.strip("'\"")) for word in line.text.split()])


def percent_decode(call: LibraryCall) -> Value:
    encoded = call.argument(0)
    return _decode(call, encoded, "percent") if encoded.is_known else encoded


def build_url(call: LibraryCall) -> Value:
    """Models `new URL(path, base)`."""
    path, base = call.argument(0), call.find_argument(1)
    if base and path.text.startswith(UNKNOWN):
        note_replacement(base, [path])
    return path if base is None or "://" in path.text else join_path((base, path))
