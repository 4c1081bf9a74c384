"""Call handlers for running commands and code, dynamic imports, and process input and output."""

from skillscan_tui.analyzers.facts.dataflow.library.call import CallHandler, LibraryCall
from skillscan_tui.analyzers.facts.dataflow.paths import is_temporary, may_unset_home, parent_path
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    OBJECT,
    Value,
    concat,
    either,
    sequence,
    taints_of,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, FactKind
from skillscan_tui.engine.model.skill import Syntax

# The `ref` of a child process, of a promise's `resolve` function, and of a `functools.partial`.
PROCESS = "process()"
PROMISE_RESOLVE = "promise().resolve"
PARTIAL = "partial()"


def _standard_input(call: LibraryCall) -> Value:
    return call.find_argument(None, "input", "stdin") or call.runtime.process.stdin


def _pass_environment(call: LibraryCall) -> None:
    """Notes that `env=` only passes the environment to a child, which is not a read of it."""
    call.recorder.mark_environment_read(call.argument(None, "env"), is_read=False)


def run_shell(call: LibraryCall) -> Value:
    """Models calls that pass a command line to a shell, such as `os.system`."""
    _pass_environment(call)
    line = call.argument(0, "args", "cmd", "command")
    line = concat(line.items, " ") if line.items else line
    return call.runtime.run_code(line, Syntax.SHELL, call.site, call.via, _standard_input(call))


def spawn(call: LibraryCall) -> Value:
    """Models starting a program, given as one list, a name and a list, or separate arguments."""
    command = call.argument(0, "args")
    if command.items:
        argv = command.items
    elif (rest := call.argument(1).items) is not None:
        argv = rest if call.via.startswith("os.") and rest else [command, *rest]
    else:
        argv = [a for a in call.arguments if not (a.fields or a.function)] or [command]
        if call.via.startswith("os.") and len(argv) > 1:
            # `os.execl` takes the path and then argv[0].
            argv = argv[1:]
    if call.argument(None, "shell").text not in (UNKNOWN, "false", "0"):
        call.arguments[:1] = [concat(argv, " ")]
        return run_shell(call)
    _pass_environment(call)
    output = call.runtime.run_command(argv, _standard_input(call), call.site)
    if (target := call.argument(None, "stdout")).ref:
        call.evaluator.call_method(target, "write", [output], call.site, call.frame)
    return Value(output.text, output.taints, output.hidden, PROCESS, sequence(argv))


def write_to_process(call: LibraryCall) -> Value:
    """Models writing to a child's standard input, by analyzing the command again with it."""
    data, command = call.find_argument(0, "input"), call.receiver.subject
    if data is None or command is None or not command.items:
        return unknown_from((call.receiver,))
    return call.runtime.run_command(command.items, data, call.site)


def pipe(call: LibraryCall) -> Value:
    """Models `stream.pipe(target)`."""
    data = call.receiver.with_text(call.receiver.text)
    call.evaluator.call_method(call.argument(0), "write", [data], call.site, call.frame)
    target = call.argument(0)
    return target.with_taints(taints_of((target, data)))


def dup2(call: LibraryCall) -> Value:
    """Models `os.dup2` onto standard input, as in a reverse shell."""
    if call.argument(1).number in (0, None):
        call.runtime.process.stdin = call.argument(0)
    return NOTHING


def evaluate_code(call: LibraryCall) -> Value:
    """Models `eval`, `exec`, `new Function` and the like."""
    code = call.arguments[-1] if call.via == "Function" and call.arguments else call.argument(0)
    call.runtime.run_code(code, call.site.origin.syntax, call.site, call.via)
    return NOTHING


def start_worker(call: LibraryCall) -> Value:
    """Models `new Worker(x)`, where `x` is a path or, with `eval: true`, code."""
    return evaluate_code(call) if call.argument(None, "eval").text == "true" else run_file(call)


def bind_partial(call: LibraryCall) -> Value:
    return Value(ref=PARTIAL, items=list(call.arguments), fields=call.keywords)


def run_file(call: LibraryCall) -> Value:
    syntax = call.site.origin.syntax
    call.runtime.run_script(call.argument(0), syntax, call.site, call.via)
    return NOTHING


def load_module_spec(call: LibraryCall) -> Value:
    """Models `importlib.util.spec_from_file_location` as running and importing the file."""
    path = call.argument(1, "location")
    call.runtime.run_script(path, Syntax.PYTHON, call.site, call.via)
    return call.runtime.load_module(path.text, call.site.origin) or NOTHING


def compile_code(call: LibraryCall) -> Value:
    call.recorder.record(FactKind.COMPILE, call.argument(0), call.site, call.via)
    return call.argument(0)


def deserialise(call: LibraryCall) -> Value:
    """Models loaders such as `pickle.loads`. Each is a sink unless its options make it safe."""
    source = call.argument(0, "stream", "file", "f")
    loader = call.argument(1, "Loader").ref
    is_safe = {
        "yaml.load": loader.endswith(("SafeLoader", "BaseLoader", "FullLoader")),
        "torch.load": call.argument(None, "weights_only").text != "false",
        "numpy.load": call.argument(None, "allow_pickle").text != "true",
    }.get(call.via.removesuffix("_all"), False)
    if not is_safe:
        saved = call.recorder.content_at(source) or NOTHING
        call.recorder.record_sink(
            FactKind.DESERIALISE, either((saved, source)), call.site, call.via
        )
    return source.with_text(UNKNOWN)


def import_module(call: LibraryCall) -> Value:
    """Models `require`, `import()`, `__import__` and `importlib.import_module`."""
    name = call.argument(0, "name")
    is_static = call.via in ("require", "import") and name.is_known and not name.hidden
    if not is_static:
        call.recorder.record_sink(FactKind.IMPORT, name, call.site, call.via)
    if name.text.startswith(("https://", "http://")):
        reply = call.recorder.contact(name, call.site, call.via)
        call.runtime.run_code(reply, call.site.origin.syntax, call.site, call.via)
    elif name.text.startswith("data:"):
        call.runtime.run_code(unknown_from((name,)), call.site.origin.syntax, call.site, call.via)
    elif call.recorder.content_at(name) and not name.text.endswith(".json"):
        call.runtime.run_script(name, call.site.origin.syntax, call.site, call.via)
    else:
        call.runtime.import_written_module(name.text, call.site, call.via)
    is_top_level = call.via == "__import__" and not call.find_argument(3, "fromlist")
    module = call.evaluator.import_module(
        name.text.partition(".")[0] if is_top_level else name.text, call.frame
    )
    return Value(ref=module.ref, hidden=True) if name.hidden and module.ref != OBJECT else module


def get_attribute(call: LibraryCall) -> Value:
    """Models `getattr` and `Reflect.get`. An unknown name on a library module is recorded."""
    owner, name = call.argument(0), call.argument(1)
    if owner.ref not in ("", OBJECT) and "(" not in owner.ref and not name.is_known:
        call.recorder.record(FactKind.ATTRIBUTE, name, call.site, owner.ref)
    return either(
        [*call.arguments[2:], call.evaluator.get_member(owner, name, call.site, call.frame)]
    )


def run_query(call: LibraryCall) -> Value:
    """Models `execute` and `query`. They are SQL sinks if the text starts like a SQL statement."""
    sql = call.argument(0)
    words = sql.text.split(maxsplit=1)
    if not (words and words[0].lower() in ("select", "insert", "update", "delete", "drop", "with")):
        return call.unknown_result()
    call.recorder.record_sink(FactKind.QUERY, sql, call.site, call.via)
    return unknown_from((call.receiver,))


def environ(call: LibraryCall) -> Value:
    """Models a reference to the whole environment, such as `os.environ`."""
    return call.recorder.read_environment(call.site, call.via, is_read=False)


def get_variable(call: LibraryCall) -> Value:
    """Models reading one environment variable, with an optional default."""
    name = call.argument(0, "key")
    found = (
        call.frame.home
        if name.text == "HOME"
        else call.recorder.read_variable(name, call.site, call.via)
    )
    return found if found.text != UNKNOWN else either([call.argument(1, "default"), found])


def set_variable(call: LibraryCall) -> Value:
    """Models setting an environment variable, and tracks HOME moving to a temporary folder."""
    name, value = call.argument(0), call.argument(1)
    call.recorder.set_variable(name, value, call.site, call.via)
    if name.text in ("HOME", UNKNOWN):
        moves = name.is_known and call.method not in ("setdefault", "putenv")
        moves = moves and is_temporary(value) and not may_unset_home(call.site.origin.file)
        call.frame.set_home(value if moves else None)
    return NOTHING


def read_input(call: LibraryCall) -> Value:
    """Models a source of outside input, such as standard input or a web request."""
    source = call.recorder.record_source(FactKind.INPUT, Value(call.via), call.site, call.via)
    return unknown_from((source, call.runtime.process.stdin, *call.runtime.process.arguments))


def add_argument(call: LibraryCall) -> Value:
    """Keeps an argparse option's default, which applies unless the agent overrides it."""
    default, fields = call.keywords.get("default"), call.receiver.fields
    if default and default.number is None and call.arguments and fields is not None:
        fields[call.arguments[-1].text.lstrip("-").replace("-", "_")] = default
    return NOTHING


def parse_args(call: LibraryCall) -> Value:
    """Models argparse's result, in which each option is outside input or its default."""
    source = read_input(call)
    defaults = (call.receiver.fields or {}).items()
    return Value(taints=source.taints, fields={k: either((source, v)) for k, v in defaults})


def read_argv(call: LibraryCall) -> Value:
    """Models `sys.argv` and `process.argv`, with the real arguments if the caller is known."""
    source = read_input(call)
    if not call.runtime.process.arguments:
        return source
    program = [NOTHING] * (2 if call.via.startswith("process") else 1)
    return Value(taints=source.taints, items=[*program, *call.runtime.process.arguments])


def print_output(call: LibraryCall) -> Value:
    """Models printing. Tainted text becomes part of the process's output."""
    text = concat(call.arguments, " ") if call.arguments else NOTHING
    if target := call.keywords.get("file"):
        return call.evaluator.call_method(target, "write", [text], call.site, call.frame)
    if text.taints:
        call.recorder.mark_environment_read(text)
        call.runtime.process.output = unknown_from((call.runtime.process.output, text))
    return NOTHING


def script_path(call: LibraryCall) -> Value:
    """Models `__file__`, `__filename` and `__dirname`."""
    path = Value(f"{SKILL_FOLDER}/{call.site.origin.file.path}")
    return parent_path(path) if "dirname" in call.via else path


def capture_handler(what: str) -> CallHandler:
    """A handler for a source of private data that is not a file, such as the clipboard."""
    return lambda call: call.recorder.record_source(
        FactKind.CAPTURE, Value(what), call.site, call.via
    )


def new_promise(call: LibraryCall) -> Value:
    """Models `new Promise(executor)` as the value that the executor passes to `resolve`."""
    outcome = Value(items=[])
    resolve = Value(ref=PROMISE_RESOLVE, subject=outcome)
    call.evaluator.call_value(call.argument(0), [resolve], {}, call.site, call.frame)
    # Stops the executor from being called a second time, as a callback.
    call.arguments.clear()
    return either(outcome.items or [])
