"""What the shell does itself: variables, loops, functions, `cd`, `read`, `eval` and `source`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow.recorder import unsets_home
from skillscan_tui.analyzers.facts.dataflow.shell import words
from skillscan_tui.analyzers.facts.dataflow.shell.command import within
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    NOTHING,
    Value,
    appended,
    concat,
    either,
    mix,
    stepped,
    union,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind
from skillscan_tui.analyzers.knowledge.secrets import is_secret
from skillscan_tui.engine.model.skill import Syntax

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.shell.script import Script, Session


_QUIET_NAMES = "true false : test [ exit return break continue shift popd wait shopt getopts type"
_QUIET = frozenset(_QUIET_NAMES.split())


@dataclass(slots=True)
class Function:
    script: "Script"
    body: Node
    # Its output, by what was known of its arguments.
    results: dict[object, Value]
    running: bool = False


def _setting(script: "Script", node: Node) -> tuple[str, Value]:
    name, given = node.child_by_field_name("name"), node.child_by_field_name("value")
    value = words.word(script, given) if given else Value("")
    return script.source(name).partition("[")[0] if name else "", value


def assign(script: "Script", node: Node, is_local: bool = False) -> tuple[str, Value]:
    name, value = _setting(script, node)
    session = script.session
    if is_local:
        _make_local(session, name)
    earlier = None if is_local else session.variables.get(name)
    if value.taints or value is NOTHING:
        value = stepped(value, script.site(node).step)
    if earlier and any(child.type == "+=" for child in node.children):
        is_list = earlier.items is not None and value.items is not None
        value = appended((earlier, value)) if is_list else concat((earlier, value))
    elif earlier and session.doubt:
        value = either((earlier, value))
    session.variables[name] = value
    # The move may not happen, or may be undone.
    if name == "HOME" and (session.doubt or unsets_home(script.origin.file)):
        del session.variables[name]
    return name, value


def _make_local(session: "Session", name: str) -> None:
    if session.shadowed is not None:
        session.shadowed.setdefault(name, session.variables.get(name))
        session.variables[name] = NOTHING


def export(script: "Script", node: Node) -> None:
    """`NAME=value command`."""
    name, value = _setting(script, node)
    script.recorder.set_variable(Value(name), value, script.site(node), "=")


def declare(script: "Script", node: Node) -> Value:
    keyword, *rest = script.source(node).split(maxsplit=2)
    if keyword in ("export", "declare") and rest in ([], ["-p"], ["-x"]):
        return script.recorder.environment(script.site(node), keyword)
    for child in node.named_children:
        if child.type == "variable_name" and keyword == "local":
            _make_local(script.session, script.source(child))
        if child.type != "variable_assignment":
            words.word(script, child)
            continue
        name, value = assign(script, child, is_local=keyword == "local")
        if keyword == "export":
            script.recorder.set_variable(Value(name), value, script.site(node), keyword)
            # A stand-in such as KEY="your key" will be the user's real one.
            if not value.taints and is_secret(name):
                del script.session.variables[name]
    return NOTHING


def loop(script: "Script", node: Node, stdin: Value) -> Value:
    name, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
    if name is None or body is None:
        return NOTHING
    given = node.children_by_field_name("value")
    items = [value for child in given for value in words.fields(script, child)] or [Value()]
    outputs = []
    for index, item in enumerate(items):
        is_last = index + 1 < len(items) and not script.runner.spend(
            body.end_byte - body.start_byte
        )
        script.session.variables[script.source(name)] = either(items[index:]) if is_last else item
        outputs.append(script.statement(body, stdin))
        if is_last:
            break
    return mix(outputs)


def define(script: "Script", node: Node) -> None:
    name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
    if name is not None and body is not None:
        function = Function(script, body, {})
        script.session.functions[script.source(name)] = function
        script.session.defined.append(function)


def run_uncalled(session: "Session") -> None:
    while session.defined:
        function = session.defined.pop()
        if not function.results:
            with function.script.runner.bounded(function.script.origin.file):
                _call(function, [NOTHING] * 9, NOTHING)


def _call(function: Function, arguments: list[Value], stdin: Value) -> Value:
    script, body, given = function.script, function.body, [*arguments, stdin]
    taints = union(given)
    signature = (*(value.text for value in given), *(taint.source for taint in taints))
    if signature in function.results:
        return function.results[signature]
    size, file = body.end_byte - body.start_byte, script.origin.file if taints else None
    if function.results and not script.runner.spend(size, needed_in=file):
        return mix(given)
    session = script.session
    outer, session.arguments, function.running = session.arguments, arguments, True
    shadowed, session.shadowed = session.shadowed, {}
    try:
        function.results[signature] = script.statement(body, stdin)
    finally:
        session.restore(session.shadowed)
        session.arguments, session.shadowed, function.running = outer, shadowed, False
    return function.results[signature]


def run(script: "Script", argv: list[Value], stdin: Value, site: Site) -> Value | None:
    """The output of a function or built-in, or None to go on and treat it as a program."""
    session, runner = script.session, script.runner
    name, arguments = argv[0].text, argv[1:]
    function = session.functions.get(name)
    if function and not function.running:
        return _call(function, arguments, stdin)
    if "_" in name and (function or name in runner.shell_functions):
        return mix((stdin, *arguments))
    if name == "eval":
        code = concat(arguments, " ") if arguments else NOTHING
        return runner.run_code(code, Syntax.SHELL, site, name, stdin, session)
    if name == "trap" and arguments and " " in arguments[0].text:
        return runner.run_code(arguments[0], Syntax.SHELL, site, name, stdin, session)
    if name in ("source", ".") and arguments:
        return runner.source(arguments[0], site, session)
    if name in ("cd", "pushd"):
        folder = within(session.folder, arguments[-1]).text if arguments else "~"
        is_rooted = folder.startswith(("~", "/", "<")) and folder != UNKNOWN
        session.folder = folder if is_rooted and len(folder) < 300 else ""
        return NOTHING
    if name in ("read", "mapfile", "readarray"):
        given = stdin
        if stdin is NOTHING:
            given = script.recorder.source(FactKind.INPUT, Value(name), site, name)
        elif "\n" in stdin.text:
            given = mix((stdin,))
        elif " " in stdin.text and all("*" in path for path in stdin.text.split()):
            given = either([stdin.worded(path) for path in stdin.text.split()])
        session.variables.update({w.text: given for w in arguments if w.text.isidentifier()})
        return NOTHING
    if name == "shift" and session.arguments:
        session.arguments = session.arguments[1:]
    return NOTHING if name in _QUIET else None
