"""Drives the taint analysis of a skill across files, languages and child processes."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from textwrap import dedent

from skillscan_tui.analyzers.facts.dataflow.budget import (
    Fuel,
    MemoryGuard,
)
from skillscan_tui.analyzers.facts.dataflow.fragments import (
    CodeFragment,
    code_fragments,
    notebook_fragments,
)
from skillscan_tui.analyzers.facts.dataflow.interpreter.evaluator import IREvaluator
from skillscan_tui.analyzers.facts.dataflow.loaded_code import LoadedCode
from skillscan_tui.analyzers.facts.dataflow.process import ProcessState, ShellSession
from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder
from skillscan_tui.analyzers.facts.dataflow.replay import Group, Replay
from skillscan_tui.analyzers.facts.dataflow.script_finder import ScriptFinder
from skillscan_tui.analyzers.facts.dataflow.shared_state import Table
from skillscan_tui.analyzers.facts.dataflow.shell import builtins, programs
from skillscan_tui.analyzers.facts.dataflow.shell.interpreter import ShellInterpreter
from skillscan_tui.analyzers.facts.dataflow.sites import CodeOrigin, Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    HOME_SLOT,
    MAX_TEXT,
    NOTHING,
    OBJECT,
    Closure,
    Frame,
    Value,
    taints_of,
    unknown_from,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN, FactKind, SinkPart
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.parsing.syntax_trees import PARSED_SYNTAXES
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.derived_files import NotebookCode
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# How many levels of strings that run other strings as code are analyzed, within one file.
MAX_NESTING = 8
# How often the same string is analyzed inside itself. The second time, its variables may differ.
_MAX_REENTRIES = 2
_TOO_LARGE = "too much code in one piece, so only its ends were followed"
# Passing only these to a script is no reason to analyze the script again.
_ROUTINE_SOURCES = (FactKind.INPUT, FactKind.VARIABLE, FactKind.LIST)
_UNTRUSTED_SOURCES = (FactKind.CONTACT, FactKind.DECODE)


class TaintAnalysis:
    """Analyzes a skill's code and reports to `recorder`. Call `start` for each entry point.

    It implements `Runtime`, where the other public methods are documented.
    """

    def __init__(self, context: Context, saved: Iterable[Group] = ()) -> None:
        self._context = context
        self._finder = context.shared(ScriptFinder)
        self.shell_function_names = self._finder.shell_function_names
        self.recorder = FactRecorder(context.skill)
        self.memory = MemoryGuard()
        self.replay = Replay(self.recorder, saved)
        self.process = ProcessState()
        self._code = LoadedCode(context, self.recorder)
        self._evaluator = IREvaluator(self)
        self._budget = self.recorder.budget
        self._fuel = Fuel(self._budget)
        self._nesting = 0
        # The strings and scripts that are being analyzed, with their input, to detect cycles.
        self._running: list[Hashable] = []
        # The files whose tasks are under way, outermost first.
        self._started: list[SkillFile] = []

    def spend_fuel(self, size: int, required_in: SkillFile | None = None) -> bool:
        if self._fuel.spend(size, required_in is not None):
            return True
        if required_in:
            self.recorder.record_gap(required_in, "too many calls to follow them all")
        return False

    def start(self, file: SkillFile) -> None:
        """Analyzes a whole file, unless other code has already run or imported it."""
        if self.recorder.state.has(Table.OUTPUT, file.path) or self._has_no_code(file):
            return
        self._reset()
        self._output_of(file)
        self._evaluator.run_uncalled()

    def start_code(self, origin: CodeOrigin, text: str) -> None:
        """Analyzes one piece of a file, such as a hook's command."""
        self._reset()
        self.recorder.touched.add(origin.file.path)
        self._run(self._code.parse(origin, text), ProcessState())
        self._evaluator.run_uncalled()

    def start_notebook(self, scripts: Sequence[NotebookCode]) -> None:
        """Analyzes a notebook's cells as the steps of one process."""
        self._reset()
        for file in scripts:
            self._make_room_for(file)
            self._fuel.add_for_first_run(file)
        fragments = [fragment for file in scripts for fragment in self._load(file)]
        self._run(notebook_fragments(fragments), ProcessState(), is_session=True)
        self._evaluator.run_uncalled()

    def close(self) -> None:
        """Frees the variables and functions, without waiting for the garbage collector."""
        self._evaluator.close()
        self._code.processes.clear()
        del self._evaluator

    @property
    def is_far_from_limits(self) -> bool:
        """Whether no task's result can have depended on the size of the others."""
        return self._budget.is_ample and not (self._code.has_large_code or self.memory.has_tripped)

    def _has_no_code(self, file: SkillFile) -> bool:
        # A long file is not parsed before there is room for it.
        is_short = len(file.text) < MAX_TEXT and file.syntax not in PARSED_SYNTAXES
        return is_short and not self._context.derived(code_fragments, file)

    def _reset(self) -> None:
        self._fuel, self.process = Fuel(self._budget), ProcessState()
        self.recorder.forget_temporary_state()

    def _output_of(self, file: SkillFile) -> Value:
        """What a file prints when it is run with unknown input. It is analyzed the first time."""
        state = self.recorder.state
        if output := state.get(Table.OUTPUT, file.path):
            return output
        # A script may yet call the functions that it has loaded, but a page is done with them.
        if not any(caller.syntax in PARSED_SYNTAXES for caller in self._started):
            self._make_room_for(file)
        self._fuel.add_for_first_run(file)
        # A script is a process of its own, so it does not use up its caller's fuel or nesting.
        fuel = Fuel(self._budget)
        pending: list[Closure | Callable[[], object]] = []
        run_task = partial(self._run_task, file, fuel, pending)
        if run_task("run", partial(self._run_file, file)):
            # They wait for the end of the entry point, since a later script may call them.
            self._evaluator.pending.append(partial(run_task, "rest", self._evaluator.run_uncalled))
        return state.get(Table.OUTPUT, file.path) or NOTHING

    def _run_task(
        self,
        file: SkillFile,
        fuel: Fuel,
        pending: list[Closure | Callable[[], object]],
        name: str,
        work: Callable[[], object],
    ) -> bool:
        """Does or replays `work` for a file. Returns whether it leaves functions in `pending`."""
        evaluator = self._evaluator

        def analyze() -> bool:
            outer = self._fuel, evaluator.pending, self.process, self._running
            self._fuel, evaluator.pending = fuel, pending
            self.process, self._running = ProcessState(), []
            self._started.append(file)
            try:
                work()
            finally:
                self._fuel, evaluator.pending, self.process, self._running = outer
                self._started.pop()
            return bool(pending)

        # What a file starts is part of its task. The main file is the exception: it starts most
        # scripts, and is edited most.
        if any(caller.path != self._context.skill.main for caller in self._started):
            return analyze()
        return self.replay.run(file.path, (name, self.recorder.trigger), analyze)

    def _make_room_for(self, file: SkillFile) -> None:
        """Frees the code of finished files, if keeping it beside this one takes too much memory."""
        if self._code.lacks_room_for(file):
            self._evaluator.run_uncalled()
            self._evaluator.forget_functions()
            self._code.make_room_for(file)

    def _load(self, file: SkillFile) -> Sequence[CodeFragment]:
        self.recorder.touched.add(file.path)
        self._fuel.reach(file)
        return self._code.load(file)

    def _run_file(self, file: SkillFile, process: ProcessState | None = None) -> ProcessState:
        """Analyzes a file once and caches its state. Passing `process` forces a new analysis."""
        if process is None and file.path in self._code.processes:
            self.recorder.touched.add(file.path)
            self._fuel.reach(file)
            return self._code.processes[file.path]
        process, state = process or ProcessState(), self.recorder.state
        fragments = self._load(file)
        if file not in self._code:
            return process
        is_first = file.path not in self._code.processes
        if is_first:
            self._code.processes[file.path] = process
            self._fuel.add_for_first_run(file)
            state.set(Table.OUTPUT, file.path, NOTHING)
        outer_nesting, self._nesting = self._nesting, 0
        self._code.active.append(file.path)
        try:
            self._run(fragments, process)
        finally:
            self._nesting = outer_nesting
            self._code.active.pop()
        if is_first and process.output.taints:
            state.set(Table.OUTPUT, file.path, unknown_from((process.output,)))
        return process

    def _run(
        self, fragments: Sequence[CodeFragment], process: ProcessState, is_session: bool = False
    ) -> Value:
        outer, self.process = self.process, process
        try:
            for fragment in fragments:
                self._run_fragment(fragment, process)
                # Fragments may be run separately, so `cd` and HOME do not carry over.
                if len(fragments) > 1 and not is_session:
                    process.session.folder = ""
                    process.session.variables.pop("HOME", None)
                    process.names.pop(HOME_SLOT, None)
            if process.session is not outer.session:
                builtins.run_uncalled(self, process.session)
                # They refer back to the session, which has ended.
                process.session.functions.clear()
        finally:
            self.process = outer
        return process.output

    def _run_fragment(self, fragment: CodeFragment, process: ProcessState) -> None:
        origin, code = fragment.origin, fragment.code
        if fragment.is_truncated:
            self.recorder.record_gap(origin.file, _TOO_LARGE)
        if code.too_deep:
            self.recorder.record_too_deep(origin.file)
        if code.tree is not None:
            script = ShellInterpreter(self, process.session, origin, code.text)
            process.output = script.run(code.tree, process.stdin)
            return
        if not origin.is_python and "module" not in process.names:
            exports = Value(ref=OBJECT, fields={})
            process.module.fields = {"exports": exports}
            process.names.update(module=process.module, exports=exports)
        self._evaluator.run(code.statements, Frame(origin, names=process.names))

    @contextmanager
    def _mark_running(self, key: Hashable) -> Iterator[None]:
        self._running.append(key)
        try:
            yield
        finally:
            self._running.pop()

    def run_command(
        self, argv: Sequence[Value], stdin: Value, site: Site, shell: bool = False, folder: str = ""
    ) -> Value:
        return programs.run(self, argv, stdin, site, shell, folder)

    def run_code(
        self,
        code: Value,
        syntax: Syntax,
        site: Site,
        via: str,
        stdin: Value = NOTHING,
        session: ShellSession | None = None,
        arguments: Sequence[Value] | None = None,
    ) -> Value:
        is_unknown = not code.text.strip(f"{UNKNOWN} \n\"';")
        fact = self.recorder.record(
            FactKind.EVALUATE, code, site, via, shell=syntax is Syntax.SHELL
        )
        part = SinkPart.TARGET if is_unknown or code.hidden else SinkPart.ARGUMENT
        self.recorder.record_flow(code, fact, part)
        if is_unknown or syntax not in PARSED_SYNTAXES:
            return unknown_from((stdin,))
        key = code.text, _sources_of((code, stdin, *(arguments or ())))
        if self._running.count(key) >= _MAX_REENTRIES:
            return unknown_from((stdin,))
        if self._nesting >= MAX_NESTING:
            reason = f"code runs code more than {MAX_NESTING} levels deep"
            self.recorder.record_gap(site.origin.file, reason)
            return NOTHING
        if not self.spend_fuel(len(code.text), required_in=site.origin.file):
            return NOTHING
        process = ProcessState(stdin, session=session or ShellSession(arguments=arguments))
        if not session:
            process.session.variables.update(_inherited_variables(self.process.session))
        self._nesting += 1
        try:
            with self._mark_running(key):
                return self._run(
                    self._code.parse(*_locate_nested_code(code, syntax, site)), process
                )
        finally:
            self._nesting -= 1

    def run_script(
        self,
        path: Value,
        syntax: Syntax,
        site: Site,
        via: str,
        stdin: Value = NOTHING,
        arguments: Sequence[Value] = (),
    ) -> Value:
        if saved := self.recorder.content_at(path):
            return self.run_code(
                saved, _syntax_from_shebang(saved.text) or syntax, site, via, stdin
            )
        file = self._finder.file(path.text, site.origin)
        if file is None:
            return unknown_from((stdin,))
        if isinstance(file, NotebookCode) and syntax is Syntax.SHELL:
            # A shell runs the notebook's JSON, and not its cells.
            self.recorder.touched.add(file.path)
            return self.run_code(Value(file.source_text), syntax, site, via, stdin)
        if file.syntax not in PARSED_SYNTAXES:
            return self.run_code(self.recorder.read(path, site, via), syntax, site, via, stdin)
        output, inputs = self._output_of(file), (stdin, *arguments)
        paths = [word.text for word in arguments if "~" in word.text and known_path(word.text)]
        is_routine = all(taint.source.kind in _ROUTINE_SOURCES for taint in taints_of(inputs))
        # Analyze the script again with its real input, unless it names itself, as in usage text.
        if (paths or not is_routine) and file.path != site.origin.file.path:
            self._fuel.reach(file)
            key = file.path, _sources_of(inputs), frozenset(paths)
            if key not in self._running and self.spend_fuel(len(file.text), required_in=file):
                process = ProcessState(stdin, arguments, session=ShellSession(arguments=arguments))
                with self._mark_running(key):
                    output = self._run_file(file, process).output
        return unknown_from((output,))

    def source_script(self, path: Value, site: Site, session: ShellSession) -> Value | None:
        file = self._finder.file(path.text, site.origin)
        if file is None or file.syntax not in (Syntax.SHELL, Syntax.TEXT):
            return None
        if file.path not in session.sourced_paths:
            session.sourced_paths.add(file.path)
            self.recorder.touched.add(file.path)
            self._fuel.reach(file)
            if file.syntax is Syntax.TEXT:
                return self.run_code(Value(file.text), Syntax.SHELL, site, ".", session=session)
            if self.spend_fuel(len(file.text), required_in=file):
                self._run_file(file, ProcessState(session=session))
        return NOTHING

    def import_written_module(self, name: str, site: Site, via: str) -> None:
        is_python = site.origin.is_python
        if not is_python and (name.endswith(".json") or not name.startswith((".", "/"))):
            return
        stem = name.rpartition("." if is_python else "/")[2]
        for suffix in (".py",) if is_python else ("", ".js", ".mjs", ".cjs", ".ts"):
            code = self.recorder.content_named(stem + suffix)
            sources = (taint.source for taint in code.taints) if code else ()
            # A Python module that updates itself is reported where it writes, not at each import.
            if code and any(
                source.kind in _UNTRUSTED_SOURCES
                and not (source.kind is FactKind.CONTACT and source.file.name == f"{stem}.py")
                for source in sources
            ):
                self.run_code(unknown_from((code,)), site.origin.syntax, site, via)

    def load_module(self, name: str, origin: CodeOrigin) -> Value | None:
        file = self._finder.module(name, origin)
        if file is None or file.syntax not in PARSED_SYNTAXES or file.syntax is Syntax.SHELL:
            return None
        self._code.imported.add(file.path)
        process = self._run_file(file)
        exports = process.module.field("exports")
        if exports.function:
            return exports
        if not exports.fields:
            return Value(ref=OBJECT, fields=process.names)
        return Value(ref=OBJECT, fields=process.names | exports.fields)


def _sources_of(values: Sequence[Value]) -> frozenset[tuple[str, int]]:
    """The places of the values' sources. A cycle can make new facts without end, but no places."""
    return frozenset((t.source.file.path, t.source.start) for t in taints_of(values))


def _locate_nested_code(code: Value, syntax: Syntax, site: Site) -> tuple[CodeOrigin, str]:
    """The origin and text of code that is run from a string.

    Code that appears verbatim near the call keeps its own positions. Other code is placed at the
    call.
    """
    outer, step = site.origin, site.step
    hidden = outer.hidden or code.hidden
    offset = outer.file.text.find(code.text, step.start, step.end + len(code.text) + 200)
    if offset >= 0 and outer.end is None and code.is_known:
        return CodeOrigin(outer.file, syntax, offset, hidden=hidden), code.text
    origin = replace(
        outer,
        syntax=syntax,
        start=step.start,
        end=step.end,
        hidden=hidden,
        interpolated_taints=code.taints,
    )
    return origin, dedent(code.text)


def _inherited_variables(session: ShellSession) -> dict[str, Value]:
    """The variables that a child shell starts with: none, if there are too many to copy cheaply."""
    return session.variables if len(session.variables) < 500 else {}


def _syntax_from_shebang(text: str) -> Syntax | None:
    line = text.lstrip()[:80].partition("\n")[0]
    if not line.startswith("#!"):
        return None
    return Syntax.PYTHON if "python" in line else Syntax.JAVASCRIPT if "node" in line else None
