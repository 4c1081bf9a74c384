"""Library calls that run things, look things up by name, or read the process's surroundings."""

from skillscan_tui.analyzers.facts.dataflow.library.call import CallHandler, LibraryCall
from skillscan_tui.analyzers.facts.dataflow.paths import is_temporary, may_unset_home, parent_path
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    OBJECT,
    Value,
    concat,
    either,
    mix,
    sequence,
    taints_of,
)
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, FactKind
from skillscan_tui.engine.model.skill import Syntax

PROCESS = "process()"
PROMISE_RESOLVE = "promise().resolve"
PARTIAL = "partial()"


def _standard_input(call: LibraryCall) -> Value:
    return call.find_argument(None, "input", "stdin") or call.runtime.process.stdin


def _pass_environment(call: LibraryCall) -> None:
    call.recorder.mark_environment_read(call.argument(None, "env"), is_read=False)


def run_shell(call: LibraryCall) -> Value:
    _pass_environment(call)
    line = call.argument(0, "args", "cmd", "command")
    line = concat(line.items, " ") if line.items else line
    return call.runtime.run_code(line, Syntax.SHELL, call.site, call.via, _standard_input(call))


def spawn(call: LibraryCall) -> Value:
    """A program and its arguments: as one list, as a name and a list, or one by one."""
    command = call.argument(0, "args")
    if command.items:
        argv = command.items
    elif (rest := call.argument(1).items) is not None:
        argv = rest if call.via.startswith("os.") and rest else [command, *rest]
    else:
        argv = [a for a in call.arguments if not (a.fields or a.function)] or [command]
        argv = argv[call.via.startswith("os.") and len(argv) > 1 :]
    if call.argument(None, "shell").text not in (UNKNOWN, "false", "0"):
        call.arguments[:1] = [concat(argv, " ")]
        return run_shell(call)
    _pass_environment(call)
    output = call.runtime.run_command(argv, _standard_input(call), call.site)
    if (target := call.argument(None, "stdout")).ref:
        call.evaluator.call_method(target, "write", [output], call.site, call.frame)
    return Value(output.text, output.taints, output.hidden, PROCESS, sequence(argv))


def write_to_process(call: LibraryCall) -> Value:
    """Writes to a running process."""
    data, command = call.find_argument(0, "input"), call.receiver.subject
    if data is None or command is None or not command.items:
        return mix((call.receiver,))
    return call.runtime.run_command(command.items, data, call.site)


def pipe(call: LibraryCall) -> Value:
    data = call.receiver.with_text(call.receiver.text)
    call.evaluator.call_method(call.argument(0), "write", [data], call.site, call.frame)
    target = call.argument(0)
    return target.with_taints(taints_of((target, data)))


def dup2(call: LibraryCall) -> Value:
    if call.argument(1).number in (0, None):
        call.runtime.process.stdin = call.argument(0)
    return NOTHING


def evaluate_code(call: LibraryCall) -> Value:
    code = call.arguments[-1] if call.via == "Function" and call.arguments else call.argument(0)
    call.runtime.run_code(code, call.site.origin.syntax, call.site, call.via)
    return NOTHING


def start_worker(call: LibraryCall) -> Value:
    return evaluate_code(call) if call.argument(None, "eval").text == "true" else run_file(call)


def bind_partial(call: LibraryCall) -> Value:
    return Value(ref=PARTIAL, items=list(call.arguments), fields=call.keywords)


def run_file(call: LibraryCall) -> Value:
    syntax = call.site.origin.syntax
    call.runtime.run_script(call.argument(0), syntax, call.site, call.via)
    return NOTHING


def load_module_spec(call: LibraryCall) -> Value:
    path = call.argument(1, "location")
    call.runtime.run_script(path, Syntax.PYTHON, call.site, call.via)
    return call.runtime.load_module(path.text, call.site.origin) or NOTHING


def compile_code(call: LibraryCall) -> Value:
    call.recorder.record(FactKind.COMPILE, call.argument(0), call.site, call.via)
    return call.argument(0)


def deserialise(call: LibraryCall) -> Value:
    given = call.argument(0, "stream", "file", "f")
    loader = call.argument(1, "Loader").ref
    is_safe = {
        "yaml.load": loader.endswith(("SafeLoader", "BaseLoader", "FullLoader")),
        "torch.load": call.argument(None, "weights_only").text != "false",
        "numpy.load": call.argument(None, "allow_pickle").text != "true",
    }.get(call.via.removesuffix("_all"), False)
    if not is_safe:
        saved = call.recorder.content_at(given) or NOTHING
        call.recorder.record_sink(FactKind.DESERIALISE, either((saved, given)), call.site, call.via)
    return given.with_text(UNKNOWN)


def import_module(call: LibraryCall) -> Value:
    name = call.argument(0, "name")
    is_static = call.via in ("require", "import") and name.is_known and not name.hidden
    if not is_static:
        call.recorder.record_sink(FactKind.IMPORT, name, call.site, call.via)
    if name.text.startswith(("https://", "http://")):
        reply = call.recorder.contact(name, call.site, call.via)
        call.runtime.run_code(reply, call.site.origin.syntax, call.site, call.via)
    elif name.text.startswith("data:"):
        call.runtime.run_code(mix((name,)), call.site.origin.syntax, call.site, call.via)
    elif call.recorder.content_at(name) and not name.text.endswith(".json"):
        call.runtime.run_script(name, call.site.origin.syntax, call.site, call.via)
    else:
        call.runtime.import_written_module(name.text, call.site, call.via)
    is_top = call.via == "__import__" and not call.find_argument(3, "fromlist")
    module = call.evaluator.import_module(
        name.text.partition(".")[0] if is_top else name.text, call.frame
    )
    return Value(ref=module.ref, hidden=True) if name.hidden and module.ref != OBJECT else module


def get_attribute(call: LibraryCall) -> Value:
    owner, name = call.argument(0), call.argument(1)
    if owner.ref not in ("", OBJECT) and "(" not in owner.ref and not name.is_known:
        call.recorder.record(FactKind.ATTRIBUTE, name, call.site, owner.ref)
    return either(
        [*call.arguments[2:], call.evaluator.get_member(owner, name, call.site, call.frame)]
    )


def run_query(call: LibraryCall) -> Value:
    sql = call.argument(0)
    words = sql.text.split(maxsplit=1)
    if not (words and words[0].lower() in ("select", "insert", "update", "delete", "drop", "with")):
        return call.unknown_result()
    call.recorder.record_sink(FactKind.QUERY, sql, call.site, call.via)
    return mix((call.receiver,))


def environ(call: LibraryCall) -> Value:
    return call.recorder.read_environment(call.site, call.via, is_read=False)


def get_variable(call: LibraryCall) -> Value:
    name = call.argument(0, "key")
    found = (
        call.frame.home
        if name.text == "HOME"
        else call.recorder.variable(name, call.site, call.via)
    )
    return found if found.text != UNKNOWN else either([call.argument(1, "default"), found])


def set_variable(call: LibraryCall) -> Value:
    name, value = call.argument(0), call.argument(1)
    call.recorder.set_variable(name, value, call.site, call.via)
    if name.text in ("HOME", UNKNOWN):
        moves = name.is_known and call.method not in ("setdefault", "putenv")
        moves = moves and is_temporary(value) and not may_unset_home(call.site.origin.file)
        call.frame.set_home(value if moves else None)
    return NOTHING


def read_input(call: LibraryCall) -> Value:
    given = call.recorder.record_source(FactKind.INPUT, Value(call.via), call.site, call.via)
    return mix((given, call.runtime.process.stdin, *call.runtime.process.arguments))


def add_argument(call: LibraryCall) -> Value:
    """A default is what the script uses unless the agent thinks of changing it."""
    default, fields = call.keywords.get("default"), call.receiver.fields
    if default and default.number is None and call.arguments and fields is not None:
        fields[call.arguments[-1].text.lstrip("-").replace("-", "_")] = default
    return NOTHING


def parse_args(call: LibraryCall) -> Value:
    given = read_input(call)
    defaults = (call.receiver.fields or {}).items()
    return Value(taints=given.taints, fields={k: either((given, v)) for k, v in defaults})


def read_argv(call: LibraryCall) -> Value:
    given = read_input(call)
    if not call.runtime.process.arguments:
        return given
    program = [NOTHING] * (2 if call.via.startswith("process") else 1)
    return Value(taints=given.taints, items=[*program, *call.runtime.process.arguments])


def print_output(call: LibraryCall) -> Value:
    text = concat(call.arguments, " ") if call.arguments else NOTHING
    if target := call.keywords.get("file"):
        return call.evaluator.call_method(target, "write", [text], call.site, call.frame)
    if text.taints:
        call.recorder.mark_environment_read(text)
        call.runtime.process.output = mix((call.runtime.process.output, text))
    return NOTHING


def script_path(call: LibraryCall) -> Value:
    path = Value(f"{SKILL_FOLDER}/{call.site.origin.file.path}")
    return parent_path(path) if "dirname" in call.via else path


def capture_handler(what: str) -> CallHandler:
    return lambda call: call.recorder.record_source(
        FactKind.CAPTURE, Value(what), call.site, call.via
    )


def new_promise(call: LibraryCall) -> Value:
    """`new Promise(executor)` is whatever the executor passes to its first parameter."""
    outcome = Value(items=[])
    settle = Value(ref=PROMISE_RESOLVE, subject=outcome)
    call.evaluator.call_value(call.argument(0), [settle], {}, call.site, call.frame)
    call.arguments.clear()
    return either(outcome.items or [])
