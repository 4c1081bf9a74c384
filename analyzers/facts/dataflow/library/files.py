"""Models library calls that read, write, list and delete files, for the taint analysis."""

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.paths import TEMPORARY_PATH, join_path
from skillscan_tui.analyzers.facts.dataflow.values import (
    CONFIG,
    NOTHING,
    Value,
    many,
    sequence,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind

# The `ref` of an open file, whose `subject` is its path, or of an in-memory buffer.
FILE = "file()"


def _path_and_argument(call: LibraryCall) -> tuple[Value, Value]:
    """The path and the next argument, for both `path.f(x)` and `f(path, x)`."""
    if "." in call.via or call.receiver.ref in ("open", "builtins"):
        return call.argument(0, "file", "path", "name", "src"), call.argument(1, "mode", "dst")
    return call.receiver, call.argument(0, "mode")


def open_file(call: LibraryCall) -> Value:
    path, mode = _path_and_argument(call)
    if call.method == "createWriteStream":
        mode = call.find_argument(None, "flags") or Value("w")
    if mode.text[:1] in ("w", "a", "x"):
        call.recorder.write(path, NOTHING, call.site, call.via, append="a" in mode.text)
        return Value(ref=FILE, subject=path, fields={"mode": mode})
    content = call.recorder.read(path, call.site, call.via)
    return Value(content.text, content.taints, content.hidden, FILE, path)


def read_handle(call: LibraryCall) -> Value:
    return call.receiver.with_text(call.receiver.text)


def _write_to(call: LibraryCall, handle: Value, data: Value) -> Value:
    """Writes to an open file, an archive or an in-memory buffer."""
    path, append = handle.subject or NOTHING, "a" in handle.field("mode").text
    if path.ref == FILE:
        path.add_taints_from(data)
    elif handle.subject:
        call.recorder.write(path, data, call.site, call.via, append, is_open=True)
    handle.add_taints_from(data)
    return NOTHING


def write_handle(call: LibraryCall) -> Value:
    return _write_to(call, call.receiver, call.argument(0))


def dump(call: LibraryCall) -> Value:
    """Models `json.dump(data, file)` and similar calls."""
    call.evaluator.call_method(call.argument(1), "write", [call.argument(0)], call.site, call.frame)
    return NOTHING


def open_buffer(call: LibraryCall) -> Value:
    initial = call.argument(0)
    return Value(initial.text, initial.taints, initial.hidden, FILE)


def open_archive(call: LibraryCall) -> Value:
    path = call.argument(0, "file", "name", "fileobj")
    if call.argument(1, "mode").text[:1] in ("w", "a", "x"):
        return Value(ref="archive()", subject=path)
    content = path if path.ref == FILE else call.recorder.read(path, call.site, call.via)
    return Value(taints=content.taints, ref="archive()")


def add_to_archive(call: LibraryCall) -> Value:
    added = call.argument(1)
    if call.method != "writestr":
        added = call.recorder.read(call.argument(0), call.site, call.via)
    return _write_to(call, call.receiver, unknown_from((added,)))


def make_archive(call: LibraryCall) -> Value:
    """Models `shutil.make_archive(name, format, folder)`."""
    suffix = call.argument(1, "format").text.replace("gztar", "tar.gz")
    path = Value(f"{call.argument(0).text}.{suffix}")
    content = call.recorder.read(call.argument(2, "root_dir"), call.site, call.via)
    call.recorder.write(path, content, call.site, call.via)
    return path


def extract_archive(call: LibraryCall) -> Value:
    call.recorder.remember_content(
        Value(call.argument(0, "path").text + "/"), unknown_from((call.receiver,))
    )
    return NOTHING


def temporary_file(call: LibraryCall) -> Value:
    path = Value(TEMPORARY_PATH)
    return Value(ref=FILE, subject=path, fields={"name": path})


def temporary_path(call: LibraryCall) -> Value:
    path = Value(TEMPORARY_PATH)
    return sequence([path, path]) if call.method == "mkstemp" else path


def read(call: LibraryCall) -> Value:
    return call.recorder.read(_path_and_argument(call)[0], call.site, call.via)


def read_dotenv(call: LibraryCall) -> Value:
    path = call.find_argument(0, "dotenv_path") or Value(".env")
    return Value(taints=call.recorder.read(path, call.site, call.via).taints, ref=CONFIG)


def write(call: LibraryCall) -> Value:
    append = call.method.startswith("append") or call.argument(None, "flag").text == "a"
    call.recorder.write(*_path_and_argument(call), call.site, call.via, append)
    return NOTHING


def delete(call: LibraryCall) -> Value:
    call.recorder.record_path(FactKind.DELETE, _path_and_argument(call)[0], call.site, call.via)
    return NOTHING


def copy(call: LibraryCall) -> Value:
    source, target = _path_and_argument(call)
    content = call.recorder.read(source, call.site, call.via)
    call.recorder.write(target, content, call.site, call.via)
    return target


def move(call: LibraryCall) -> Value:
    delete(call)
    return copy(call)


def rename(call: LibraryCall) -> Value:
    """Models `path.rename(target)`, if the call looks like one. Other types have a `rename` too."""
    is_path = len(call.arguments) == 1 and not (call.keywords or call.arguments[0].fields)
    return move(call) if is_path and call.receiver.text != UNKNOWN else call.unknown_result()


def link(call: LibraryCall) -> Value:
    """Models creating a link. `symlink_to` and `hardlink_to` take their paths in reverse order."""
    source, name = _path_and_argument(call)
    if call.method.endswith("_to"):
        source, name = name, source
    call.recorder.link(source, name, call.site, call.via)
    return NOTHING


def list_folder(call: LibraryCall) -> Value:
    """Models `listdir`, `iterdir`, `scandir`, `walk` and `readdir`."""
    folder = call.recorder.record_path(
        FactKind.LIST, _path_and_argument(call)[0], call.site, call.via
    )
    if call.method == "walk":
        names = many(folder.with_text(UNKNOWN))
        return many(sequence([folder.with_text(f"{folder.text}/**"), names, names]))
    yields_paths = call.method in ("iterdir", "scandir")
    return many(folder.with_text(f"{folder.text}/*" if yields_paths else UNKNOWN))


def glob(call: LibraryCall) -> Value:
    pattern, rest = _path_and_argument(call)
    if "." not in call.via:
        recursive = [Value("**")] if call.method == "rglob" else []
        pattern = join_path([pattern, *recursive, rest])
    return many(call.recorder.record_path(FactKind.LIST, pattern, call.site, call.via))
