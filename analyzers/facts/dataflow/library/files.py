"""Library calls that read, write, list and delete files."""

from skillscan_tui.analyzers.facts.dataflow.library.invocation import Invocation
from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    NOTHING,
    Value,
    joined_path,
    many,
    mix,
    sequence,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind

FILE = "file()"


def _operands(call: Invocation) -> tuple[Value, Value]:
    """The path and what follows it, for `path.f(x)` and for `f(path, x)`."""
    if "." in call.via or call.receiver.ref in ("open", "builtins"):
        return call.argument(0, "file", "path", "name", "src"), call.argument(1, "mode", "dst")
    return call.receiver, call.argument(0, "mode")


def opened(call: Invocation) -> Value:
    path, mode = _operands(call)
    if call.method == "createWriteStream":
        mode = call.find(None, "flags") or Value("w")
    if mode.text[:1] in ("w", "a", "x"):
        call.recorder.write(path, NOTHING, call.site, call.via, append="a" in mode.text)
        return Value(ref=FILE, subject=path, fields={"mode": mode})
    content = call.recorder.read(path, call.site, call.via)
    return Value(content.text, content.taints, content.hidden, FILE, path)


def content_of(call: Invocation) -> Value:
    return call.receiver.worded(call.receiver.text)


def put(call: Invocation, handle: Value, data: Value) -> Value:
    """Write to an open file, or to a buffer in memory."""
    path, append = handle.subject or NOTHING, "a" in handle.field("mode").text
    if path.ref == FILE:
        path.absorb(data)
    elif handle.subject:
        call.recorder.write(path, data, call.site, call.via, append, more=True)
    handle.absorb(data)
    return NOTHING


def written(call: Invocation) -> Value:
    return put(call, call.receiver, call.argument(0))


def dumped(call: Invocation) -> Value:
    """`json.dump(data, file)` and its like."""
    call.evaluator.invoke(call.argument(1), "write", [call.argument(0)], call.site, call.scope)
    return NOTHING


def buffer(call: Invocation) -> Value:
    given = call.argument(0)
    return Value(given.text, given.taints, given.hidden, FILE)


def archive(call: Invocation) -> Value:
    path = call.argument(0, "file", "name", "fileobj")
    if call.argument(1, "mode").text[:1] in ("w", "a", "x"):
        return Value(ref="archive()", subject=path)
    content = path if path.ref == FILE else call.recorder.read(path, call.site, call.via)
    return Value(taints=content.taints, ref="archive()")


def archived(call: Invocation) -> Value:
    added = call.argument(1)
    if call.method != "writestr":
        added = call.recorder.read(call.argument(0), call.site, call.via)
    return put(call, call.receiver, mix((added,)))


def packed(call: Invocation) -> Value:
    """`shutil.make_archive(name, format, folder)`."""
    path = Value(
        f"{call.argument(0).text}.{call.argument(1, 'format').text.replace('gztar', 'tar.gz')}"
    )
    content = call.recorder.read(call.argument(2, "root_dir"), call.site, call.via)
    call.recorder.write(path, content, call.site, call.via)
    return path


def unpacked(call: Invocation) -> Value:
    call.recorder.keep(Value(call.argument(0, "path").text + "/"), mix((call.receiver,)))
    return NOTHING


def temporary_file(call: Invocation) -> Value:
    path = Value(TEMPORARY)
    return Value(ref=FILE, subject=path, fields={"name": path})


def temporary_path(call: Invocation) -> Value:
    path = Value(TEMPORARY)
    return sequence([path, path]) if call.method == "mkstemp" else path


def read(call: Invocation) -> Value:
    return call.recorder.read(_operands(call)[0], call.site, call.via)


def read_settings(call: Invocation) -> Value:
    path = call.find(0, "dotenv_path") or Value(".env")
    return Value(taints=call.recorder.read(path, call.site, call.via).taints, ref=CONFIG)


def write(call: Invocation) -> Value:
    append = call.method.startswith("append") or call.argument(None, "flag").text == "a"
    call.recorder.write(*_operands(call), call.site, call.via, append)
    return NOTHING


def delete(call: Invocation) -> Value:
    call.recorder.touch(FactKind.DELETE, _operands(call)[0], call.site, call.via)
    return NOTHING


def copy(call: Invocation) -> Value:
    source, target = _operands(call)
    content = call.recorder.read(source, call.site, call.via)
    call.recorder.write(target, content, call.site, call.via)
    return target


def move(call: Invocation) -> Value:
    delete(call)
    return copy(call)


def renamed(call: Invocation) -> Value:
    """`path.rename(target)`. Other things have a method of that name too."""
    is_path = len(call.arguments) == 1 and not (call.keywords or call.arguments[0].fields)
    return move(call) if is_path and call.receiver.text != UNKNOWN else call.mixed()


def linked(call: Invocation) -> Value:
    source, name = _operands(call)
    if call.method.endswith("_to"):
        source, name = name, source
    call.recorder.link(source, name, call.site, call.via)
    return NOTHING


def listed(call: Invocation) -> Value:
    folder = call.recorder.touch(FactKind.LIST, _operands(call)[0], call.site, call.via)
    if call.method == "walk":
        names = many(folder.worded(UNKNOWN))
        return many(sequence([folder.worded(f"{folder.text}/**"), names, names]))
    whole = call.method in ("iterdir", "scandir")
    return many(folder.worded(f"{folder.text}/*" if whole else UNKNOWN))


def globbed(call: Invocation) -> Value:
    pattern, rest = _operands(call)
    if "." not in call.via:
        pattern = joined_path([pattern, *[Value("**")] * (call.method == "rglob"), rest])
    return many(call.recorder.touch(FactKind.LIST, pattern, call.site, call.via))
