"""Models what the shell does itself: variables, loops, functions, `cd`, `read`, `eval`."""

from functools import partial

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.interfaces import Runtime
from skillscan_tui.analyzers.facts.dataflow.paths import may_unset_home, resolve_path
from skillscan_tui.analyzers.facts.dataflow.process import ShellFunction, ShellSession
from skillscan_tui.analyzers.facts.dataflow.shell import words
from skillscan_tui.analyzers.facts.dataflow.shell.script import ShellScript
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    concat,
    concat_lists,
    either,
    notable_constants,
    taints_of,
    unknown_from,
    with_step,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind
from skillscan_tui.analyzers.knowledge.secret_names import is_secret_name
from skillscan_tui.engine.model.skill import Syntax

# Built-ins that are not recorded as commands and print nothing of interest.
_NO_OP_NAMES = "true false : test [ exit return break continue shift popd wait shopt getopts type"
_NO_OPS = frozenset(_NO_OP_NAMES.split())


def _expand_assignment(script: ShellScript, node: Node) -> tuple[str, Value]:
    name, value_node = node.child_by_field_name("name"), node.child_by_field_name("value")
    value = words.expand_word(script, value_node) if value_node else Value("")
    return script.text_of(name).partition("[")[0] if name else "", value


def assign(script: ShellScript, node: Node, is_local: bool = False) -> tuple[str, Value]:
    """Sets a variable from `NAME=value` or `NAME+=value`, and returns its name and new value."""
    name, value = _expand_assignment(script, node)
    session = script.session
    if is_local:
        _make_local(session, name)
    earlier = None if is_local else session.variables.get(name)
    if value.taints or value is NOTHING:
        value = with_step(value, script.site(node).step)
    if earlier and any(child.type == "+=" for child in node.children):
        is_list = earlier.items is not None and value.items is not None
        value = concat_lists((earlier, value)) if is_list else concat((earlier, value))
    elif earlier and session.branch_depth:
        value = either((earlier, value))
    session.variables[name] = value
    # Keep assuming the real home folder if this assignment may not run or may be undone.
    if name == "HOME" and (session.branch_depth or may_unset_home(script.origin.file)):
        del session.variables[name]
    return name, value


def _make_local(session: ShellSession, name: str) -> None:
    if session.shadowed is not None:
        session.shadowed.setdefault(name, session.variables.get(name))
        session.variables[name] = NOTHING


def assign_for_command(script: ShellScript, node: Node) -> None:
    """Records the variable in `NAME=value command`, which does not change the session."""
    name, value = _expand_assignment(script, node)
    script.recorder.set_variable(Value(name), value, script.site(node), "=")


def declare(script: ShellScript, node: Node) -> Value:
    """Models `export`, `declare`, `local` and the like. The first two can print the environment."""
    keyword, *rest = script.text_of(node).split(maxsplit=2)
    if keyword in ("export", "declare") and rest in ([], ["-p"], ["-x"]):
        return script.recorder.read_environment(script.site(node), keyword)
    for child in node.named_children:
        if child.type == "variable_name" and keyword == "local":
            _make_local(script.session, script.text_of(child))
        if child.type != "variable_assignment":
            words.expand_word(script, child)
            continue
        name, value = assign(script, child, is_local=keyword == "local")
        if keyword == "export":
            script.recorder.set_variable(Value(name), value, script.site(node), keyword)
            # The user will replace a placeholder such as KEY="your key" with a real secret, so
            # later reads must be sources.
            if not value.taints and is_secret_name(name):
                del script.session.variables[name]
    return NOTHING


def run_for_loop(script: ShellScript, node: Node, stdin: Value) -> Value:
    """Unrolls a `for` loop while fuel lasts, then merges the remaining items."""
    name, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
    if name is None or body is None:
        return NOTHING
    word_nodes = node.children_by_field_name("value")
    items = [value for child in word_nodes for value in words.expand_fields(script, child)]
    items = items or [Value()]
    size, file = body.end_byte - body.start_byte, script.origin.file
    outputs: list[Value] = []

    def run_body(item: Value) -> None:
        script.session.variables[script.text_of(name)] = item
        outputs.append(script.run_statement(body, stdin))

    for index, item in enumerate(items):
        if index + 1 < len(items) and not script.runtime.spend_fuel(size):
            for skipped in items[index:-1]:
                if notable_constants([skipped]) and script.runtime.spend_fuel(size, file):
                    run_body(skipped)
            run_body(either(items[index:]))
            break
        run_body(item)
    return unknown_from(outputs)


def define_function(script: ShellScript, node: Node) -> None:
    name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
    if name is not None and body is not None:
        run_body = partial(script.run_statement, body)
        function = ShellFunction(run_body, script.origin.file, body.end_byte - body.start_byte)
        script.session.functions[script.text_of(name)] = function
        script.session.defined.append(function)


def run_uncalled(runtime: Runtime, session: ShellSession) -> None:
    """Analyzes the functions that nothing called, since they still show what the code can do."""
    while session.defined:
        function = session.defined.pop()
        if not function.results:
            try:
                _call_function(runtime, session, function, [NOTHING] * 9, NOTHING)
            except RecursionError:
                runtime.recorder.record_too_deep(function.file)


def _call_function(
    runtime: Runtime,
    session: ShellSession,
    function: ShellFunction,
    arguments: list[Value],
    stdin: Value,
) -> Value:
    """Analyzes a function's body, unless the result is cached or fuel has run out."""
    inputs = [*arguments, stdin]
    taints = taints_of(inputs)
    key = (*(value.text for value in inputs), *(taint.source for taint in taints))
    if key in function.results:
        return function.results[key]
    if function.results and not runtime.spend_fuel(function.size):
        is_required = taints or notable_constants([*inputs, concat(arguments, " ")])
        if not (is_required and runtime.spend_fuel(function.size, function.file)):
            return unknown_from(inputs)
    outer_arguments, outer_shadowed = session.arguments, session.shadowed
    session.arguments, session.shadowed = arguments, {}
    function.is_running = True
    try:
        function.results[key] = function.run_body(stdin)
    finally:
        session.restore(session.shadowed)
        session.arguments, session.shadowed = outer_arguments, outer_shadowed
        function.is_running = False
    return function.results[key]


def run(script: ShellScript, argv: list[Value], stdin: Value, site: Site) -> Value | None:
    """Analyzes a call to a function or built-in. Returns None if the command is a program."""
    session, runtime = script.session, script.runtime
    name, arguments = argv[0].text, argv[1:]
    function = session.functions.get(name)
    if function and not function.is_running:
        return _call_function(runtime, session, function, arguments, stdin)
    if "_" in name and (function or name in runtime.shell_function_names):
        return unknown_from((stdin, *arguments))
    if name == "eval":
        code = concat(arguments, " ") if arguments else NOTHING
        return runtime.run_code(code, Syntax.SHELL, site, name, stdin, session)
    if name == "trap" and arguments and " " in arguments[0].text:
        return runtime.run_code(arguments[0], Syntax.SHELL, site, name, stdin, session)
    if name in ("source", ".") and arguments:
        return runtime.source_script(arguments[0], site, session)
    if name in ("cd", "pushd"):
        folder = resolve_path(session.folder, arguments[-1]).text if arguments else "~"
        is_rooted = folder.startswith(("~", "/", "<")) and folder != UNKNOWN
        session.folder = folder if is_rooted and len(folder) < 300 else ""
        return NOTHING
    if name in ("read", "mapfile", "readarray"):
        line = stdin
        if stdin is NOTHING:
            line = script.recorder.record_source(FactKind.INPUT, Value(name), site, name)
        elif "\n" in stdin.text:
            line = unknown_from((stdin,))
        elif " " in stdin.text and all("*" in path for path in stdin.text.split()):
            line = either([stdin.with_text(path) for path in stdin.text.split()])
        session.variables.update({w.text: line for w in arguments if w.text.isidentifier()})
        return NOTHING
    if name == "shift" and session.arguments:
        session.arguments = session.arguments[1:]
    return NOTHING if name in _NO_OPS else None
