"""Library calls that run things, look things up by name, or read the process's surroundings."""

from skillscan_tui.analyzers.facts.dataflow.library.invocation import Handler, Invocation
from skillscan_tui.analyzers.facts.dataflow.recorder import is_temporary, unsets_home
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    OBJECT,
    Value,
    concat,
    either,
    mix,
    parent_path,
    sequence,
    union,
)
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, FactKind
from skillscan_tui.engine.model.skill import Syntax

PROCESS = "process()"
SETTLE = "promise().resolve"
PARTIAL = "partial()"


def _standard_input(call: Invocation) -> Value:
    return call.find(None, "input", "stdin") or call.runner.process.stdin


def _pass_environment(call: Invocation) -> None:
    call.recorder.sweep(call.argument(None, "env"), swept=False)


def shell_line(call: Invocation) -> Value:
    _pass_environment(call)
    line = call.argument(0, "args", "cmd", "command")
    line = concat(line.items, " ") if line.items else line
    return call.runner.run_code(line, Syntax.SHELL, call.site, call.via, _standard_input(call))


def spawned(call: Invocation) -> Value:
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
        return shell_line(call)
    _pass_environment(call)
    output = call.runner.run_command(argv, _standard_input(call), call.site)
    if (target := call.argument(None, "stdout")).ref:
        call.evaluator.invoke(target, "write", [output], call.site, call.scope)
    return Value(output.text, output.taints, output.hidden, PROCESS, sequence(argv))


def fed(call: Invocation) -> Value:
    """Writes to a running process."""
    data, command = call.find(0, "input"), call.receiver.subject
    if data is None or command is None or not command.items:
        return mix((call.receiver,))
    return call.runner.run_command(command.items, data, call.site)


def piped(call: Invocation) -> Value:
    data = call.receiver.worded(call.receiver.text)
    call.evaluator.invoke(call.argument(0), "write", [data], call.site, call.scope)
    target = call.argument(0)
    return target.tainted(union((target, data)))


def redirected(call: Invocation) -> Value:
    if call.argument(1).number in (0, None):
        call.runner.process.stdin = call.argument(0)
    return NOTHING


def evaluated(call: Invocation) -> Value:
    code = call.arguments[-1] if call.via == "Function" and call.arguments else call.argument(0)
    call.runner.run_code(code, call.site.origin.syntax, call.site, call.via)
    return NOTHING


def threaded(call: Invocation) -> Value:
    return evaluated(call) if call.argument(None, "eval").text == "true" else ran_file(call)


def partially_applied(call: Invocation) -> Value:
    return Value(ref=PARTIAL, items=list(call.arguments), fields=call.keywords)


def ran_file(call: Invocation) -> Value:
    syntax = call.site.origin.syntax
    call.runner.run_script(call.argument(0), syntax, call.site, call.via)
    return NOTHING


def module_spec(call: Invocation) -> Value:
    path = call.argument(1, "location")
    call.runner.run_script(path, Syntax.PYTHON, call.site, call.via)
    return call.runner.module(path.text, call.site.origin) or NOTHING


def compiled(call: Invocation) -> Value:
    call.recorder.fact(FactKind.COMPILE, call.argument(0), call.site, call.via)
    return call.argument(0)


def deserialised(call: Invocation) -> Value:
    given = call.argument(0, "stream", "file", "f")
    loader = call.argument(1, "Loader").ref
    is_safe = {
        "yaml.load": loader.endswith(("SafeLoader", "BaseLoader", "FullLoader")),
        "torch.load": call.argument(None, "weights_only").text != "false",
        "numpy.load": call.argument(None, "allow_pickle").text != "true",
    }.get(call.via.removesuffix("_all"), False)
    if not is_safe:
        saved = call.recorder.saved(given) or NOTHING
        call.recorder.sink(FactKind.DESERIALISE, either((saved, given)), call.site, call.via)
    return given.worded(UNKNOWN)


def imported(call: Invocation) -> Value:
    name = call.argument(0, "name")
    is_static = call.via in ("require", "import") and name.known and not name.hidden
    if not is_static:
        call.recorder.sink(FactKind.IMPORT, name, call.site, call.via)
    if name.text.startswith(("https://", "http://")):
        reply = call.recorder.contact(name, call.site, call.via)
        call.runner.run_code(reply, call.site.origin.syntax, call.site, call.via)
    elif name.text.startswith("data:"):
        call.runner.run_code(mix((name,)), call.site.origin.syntax, call.site, call.via)
    elif call.recorder.saved(name) and not name.text.endswith(".json"):
        call.runner.run_script(name, call.site.origin.syntax, call.site, call.via)
    else:
        call.runner.import_saved(name.text, call.site, call.via)
    is_top = call.via == "__import__" and not call.find(3, "fromlist")
    module = call.evaluator.module(name.text.partition(".")[0] if is_top else name.text, call.scope)
    return Value(ref=module.ref, hidden=True) if name.hidden and module.ref != OBJECT else module


def attribute(call: Invocation) -> Value:
    owner, name = call.argument(0), call.argument(1)
    if owner.ref not in ("", OBJECT) and "(" not in owner.ref and not name.known:
        call.recorder.fact(FactKind.ATTRIBUTE, name, call.site, owner.ref)
    return either([*call.arguments[2:], call.evaluator.member(owner, name, call.site, call.scope)])


def queried(call: Invocation) -> Value:
    sql = call.argument(0)
    words = sql.text.split(maxsplit=1)
    if not (words and words[0].lower() in ("select", "insert", "update", "delete", "drop", "with")):
        return call.mixed()
    call.recorder.sink(FactKind.QUERY, sql, call.site, call.via)
    return mix((call.receiver,))


def environment(call: Invocation) -> Value:
    return call.recorder.environment(call.site, call.via, swept=False)


def variable(call: Invocation) -> Value:
    name = call.argument(0, "key")
    found = (
        call.scope.home
        if name.text == "HOME"
        else call.recorder.variable(name, call.site, call.via)
    )
    return found if found.text != UNKNOWN else either([call.argument(1, "default"), found])


def set_variable(call: Invocation) -> Value:
    name, value = call.argument(0), call.argument(1)
    call.recorder.set_variable(name, value, call.site, call.via)
    if name.text in ("HOME", UNKNOWN):
        moves = name.known and call.method not in ("setdefault", "putenv")
        moves = moves and is_temporary(value) and not unsets_home(call.site.origin.file)
        call.scope.move_home(value if moves else None)
    return NOTHING


def outside_input(call: Invocation) -> Value:
    given = call.recorder.source(FactKind.INPUT, Value(call.via), call.site, call.via)
    return mix((given, call.runner.process.stdin, *call.runner.process.arguments))


def option(call: Invocation) -> Value:
    """A default is what the script uses unless the agent thinks of changing it."""
    default, fields = call.keywords.get("default"), call.receiver.fields
    if default and default.number is None and call.arguments and fields is not None:
        fields[call.arguments[-1].text.lstrip("-").replace("-", "_")] = default
    return NOTHING


def options(call: Invocation) -> Value:
    given = outside_input(call)
    defaults = (call.receiver.fields or {}).items()
    return Value(taints=given.taints, fields={k: either((given, v)) for k, v in defaults})


def command_line(call: Invocation) -> Value:
    given = outside_input(call)
    if not call.runner.process.arguments:
        return given
    program = [NOTHING] * (2 if call.via.startswith("process") else 1)
    return Value(taints=given.taints, items=[*program, *call.runner.process.arguments])


def printed(call: Invocation) -> Value:
    text = concat(call.arguments, " ") if call.arguments else NOTHING
    if target := call.keywords.get("file"):
        return call.evaluator.invoke(target, "write", [text], call.site, call.scope)
    if text.taints:
        call.recorder.sweep(text)
        call.runner.process.output = mix((call.runner.process.output, text))
    return NOTHING


def own_file(call: Invocation) -> Value:
    path = Value(f"{SKILL_FOLDER}/{call.site.origin.file.path}")
    return parent_path(path) if "dirname" in call.via else path


def captured(what: str) -> Handler:
    return lambda call: call.recorder.source(FactKind.CAPTURE, Value(what), call.site, call.via)


def promised(call: Invocation) -> Value:
    """`new Promise(executor)` is whatever the executor passes to its first parameter."""
    outcome = Value(items=[])
    settle = Value(ref=SETTLE, subject=outcome)
    call.evaluator.apply(call.argument(0), [settle], {}, call.site, call.scope)
    call.arguments.clear()
    return either(outcome.items or [])
