"""Evaluates IR to abstract values, folding constants and propagating taint along every branch."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeGuard

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.interfaces import Runtime
from skillscan_tui.analyzers.facts.dataflow.interpreter import calls, members
from skillscan_tui.analyzers.facts.dataflow.ir import IRNode
from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.library.containers import merge
from skillscan_tui.analyzers.facts.dataflow.library.execution import set_variable
from skillscan_tui.analyzers.facts.dataflow.library.network import CONNECTION
from skillscan_tui.analyzers.facts.dataflow.library.text import fold_operator
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    ENVIRON,
    MAX_ITEMS,
    NOTHING,
    OBJECT,
    Closure,
    Frame,
    Value,
    either,
    elements,
    literal_value,
    many,
    notable_constants,
    number,
    sequence,
    short_text,
    taints_of,
    unknown_from,
    with_step,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN
from skillscan_tui.engine.model.skill import SkillFile

# A loop shorter than this may be decoding a string, so it is unrolled even if it has no effects.
_SHORT_LOOP = 200
# The rough size in memory of a function with its frame and results.
_CLOSURE_BYTES = 600


class IREvaluator:
    """Implements `Evaluator`, where the shared methods are documented."""

    # Member look-up and calls have their own modules. Each function takes the evaluator first.
    get_member = members.get_member
    import_module = members.import_module
    call_value = calls.call_value
    call_method = calls.call_method

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.open_calls: dict[IRNode, int] = {}
        # For `run_uncalled`: the functions defined so far, and the like for each script started.
        self.pending: list[Closure | Callable[[], object]] = []
        # Every function, for `close`.
        self._closures: list[Closure] = []

    def close(self) -> None:
        """Breaks the cycles between functions and their frames, so that both are freed at once."""
        for closure in self._closures:
            del closure.frame, closure.instance, closure.results
        self._closures.clear()

    def forget_functions(self) -> None:
        """Leaves the functions so far to the garbage collector, which keeps any still in use."""
        self.runtime.recorder.budget.record(-_CLOSURE_BYTES * len(self._closures))
        self._closures.clear()

    def run(self, statements: Sequence[IRNode], frame: Frame) -> None:
        """Evaluates the top-level statements of a code fragment."""
        recorder = self.runtime.recorder
        if not frame.origin.is_python:
            statements = sorted(statements, key=lambda statement: not _is_hoisted(statement))
        outer, recorder.scope = recorder.scope, None
        try:
            for statement in statements:
                try:
                    self.evaluate(statement, frame)
                except RecursionError:
                    recorder.record_too_deep(frame.origin.file)
        finally:
            recorder.scope = outer

    def run_uncalled(self) -> None:
        """Analyzes the functions that nothing called, since they still show what the code can do.

        The last defined goes first, because callers usually follow the functions that they call.
        """
        recorder = self.runtime.recorder
        while self.pending:
            closure = self.pending.pop()
            if not isinstance(closure, Closure):
                closure()
            elif closure.base_result is None:
                # As its own caller, it does not count as called by anything else.
                outer, recorder.scope = recorder.scope, calls.scope_of(closure)
                try:
                    calls.call_closure(self, closure, [], {})
                except RecursionError:
                    recorder.record_too_deep(closure.frame.origin.file)
                recorder.scope = outer

    def evaluate(self, node: IRNode, frame: Frame) -> Value:
        # The busiest visitors spell this out, which saves a call for each node.
        return _VISITORS[type(node)](self, node, frame)

    def evaluate_all(self, nodes: Sequence[IRNode], frame: Frame) -> list[Value]:
        values: list[Value] = []
        for node in nodes:
            kind = type(node)
            value = _VISITORS[kind](self, node, frame)
            if kind is ir.Spread and len(values) < MAX_ITEMS:
                values += elements(value)
            else:
                values.append(value)
        return values

    def _constant(self, node: ir.Constant, frame: Frame) -> Value:
        literal = node.value
        if isinstance(literal, str):
            return literal_value(literal, frame.origin, node.hidden)
        return NOTHING if literal is None else number(literal)

    def _name(self, node: ir.Name, frame: Frame) -> Value:
        name = node.name
        holder: Frame | None = frame
        while holder is not None:
            if name in holder.names:
                return holder.names[name]
            holder = holder.parent
        # In code that was built as a string, this name is an interpolated value.
        if UNKNOWN in name:
            taints = frame.origin.interpolated_taints
            return Value(taints=taints) if taints else NOTHING
        site = Site(frame.origin, node.start, node.end)
        return members.resolve_library_name(self, name, NOTHING, site, frame) or NOTHING

    def _member(self, node: ir.Member, frame: Frame) -> Value:
        owner = _VISITORS[type(node.owner)](self, node.owner, frame)
        key = self.member_key(node, frame)
        return members.get_member(self, owner, key, Site(frame.origin, node.start, node.end), frame)

    def member_key(self, node: ir.Member, frame: Frame) -> Value:
        key = node.key
        return short_text(key) if isinstance(key, str) else _VISITORS[type(key)](self, key, frame)

    def _operation(self, node: ir.Operation, frame: Frame) -> Value:
        operands = []
        for operand in node.operands:
            operands.append(_VISITORS[type(operand)](self, operand, frame))
        self.runtime.memory.check()
        return fold_operator(node.operator, operands)

    def _spread(self, node: ir.Spread, frame: Frame) -> Value:
        return self.evaluate(node.value, frame)

    def _items(self, node: ir.Items, frame: Frame) -> Value:
        return sequence(self.evaluate_all(node.items, frame))

    def _fields(self, node: ir.Fields, frame: Frame) -> Value:
        fields, spread = {}, []
        for key, value in node.pairs:
            if key is None:
                spread.append(self.evaluate(value, frame))
            else:
                fields[self.evaluate(key, frame).text] = self.evaluate(value, frame)
        explicit = Value(taints=taints_of(fields.values()), fields=fields)
        return merge([*spread, explicit]) if spread else explicit

    def _assignment(self, node: ir.Assign, frame: Frame) -> Value:
        value = _VISITORS[type(node.value)](self, node.value, frame)
        if value.taints and node.end:
            value = with_step(value, Site(frame.origin, node.start, node.end).step)
        self.assign(node.target, value, frame, node.declares)
        return value

    def assign(self, target: IRNode, value: Value, frame: Frame, declares: bool = True) -> None:
        if type(target) is ir.Name:
            holder = frame if declares else frame.frame_defining(target.name) or frame
            earlier = holder.names.get(target.name)
            if earlier and (frame.branch_depth or holder is not frame):
                value = either((earlier, value))
            holder.names[target.name] = value
        elif isinstance(target, ir.Member):
            self._assign_member(target, value, frame)
        elif isinstance(target, ir.Items):
            items = elements(value)
            for index, item in enumerate(target.items):
                fits = len(items) == len(target.items) or (value.items and index < len(items))
                self.assign(item, items[index] if fits else unknown_from((value,)), frame, declares)
        elif isinstance(target, ir.Fields):
            for key, item in target.pairs:
                member = value
                if key is not None:
                    span = (item.start, item.end) if isinstance(item, ir.Name) else (0, 0)
                    site = Site(frame.origin, *span)
                    member = self.get_member(value, self.evaluate(key, frame), site, frame)
                self.assign(item, member, frame, declares)
        elif isinstance(target, ir.Spread):
            self.assign(target.value, unknown_from((value,)), frame, declares)
        elif isinstance(target, ir.Call) and _is_mapping_lookup(target.callee):
            self._assign_through_getter(target.callee, value, frame)

    def _assign_through_getter(self, getter: ir.Member, value: Value, frame: Frame) -> None:
        """Taints `d` with `x`, for code such as `d.setdefault(k, []).append(x)`."""
        owner = self.evaluate(getter.owner, frame)
        self.assign(
            getter.owner, owner.with_taints(taints_of((owner, value))), frame, declares=False
        )

    def _assign_member(self, target: ir.Member, value: Value, frame: Frame) -> None:
        owner, key = self.evaluate(target.owner, frame), self.member_key(target, frame)
        site = Site(frame.origin, target.start, target.end)
        if owner.ref == ENVIRON:
            set_variable(LibraryCall(self, frame, site, ENVIRON, owner, [key, value], {}))
            return
        if owner.ref == CONNECTION and value.function:
            # A callback such as `onmessage` receives what the peer sends.
            self.call_value(value, [unknown_from((owner,))], {}, site, frame)
        if owner.fields is None:
            owner = owner.with_taints(owner.taints)
            owner.fields = {}
        assert owner.fields is not None
        owner.fields[key.text] = either((owner.fields.get(key.text, NOTHING), value))
        owner.add_taints_from(value)
        if owner.ref != OBJECT:
            self.assign(target.owner, owner, frame, declares=False)

    def _block(self, node: ir.Block, frame: Frame) -> Value:
        frame.branch_depth += node.optional
        for statement in node.body:
            _VISITORS[type(statement)](self, statement, frame)
        frame.branch_depth -= node.optional
        return NOTHING

    def _main_block(self, node: ir.MainBlock, frame: Frame) -> Value:
        recorder = self.runtime.recorder
        scope = Site(frame.origin, node.start, node.end).scope._replace(is_main=True)
        if recorder.trigger:
            recorder.record_call(scope)
        outer, recorder.scope = recorder.scope, scope
        try:
            recorder.record_call(scope)
            return self.evaluate(node.body, frame)
        finally:
            recorder.scope = outer

    def _loop(self, node: ir.Loop, frame: Frame) -> Value:
        def run_body(item: Value, index: Value) -> Value:
            if isinstance(node.target, ir.Name):
                frame.names.pop(node.target.name, None)
            self.assign(node.target, item, frame)
            frame.branch_depth += 1
            result = self.evaluate(node.body, frame)
            frame.branch_depth -= 1
            return result

        return self.iterate(
            self.evaluate(node.iterable, frame), run_body, node.size, frame.origin.file
        )

    def iterate(
        self, iterable: Value, body: Callable[[Value, Value], Value], size: int, file: SkillFile
    ) -> Value:
        """Unrolls the loop while that is useful and fuel lasts, then merges the remaining items."""
        recorder, items = self.runtime.recorder, elements(iterable)
        recorder.mark_environment_read(iterable)
        results: list[Value] = []
        keep_unrolling = True
        for index, item in enumerate(items):
            is_last = index + 1 == len(items)
            if not is_last and not (keep_unrolling and self.runtime.spend_fuel(size)):
                for skipped in items[index:-1] if keep_unrolling else ():
                    if notable_constants([skipped]) and self.runtime.spend_fuel(size, file):
                        body(skipped, NOTHING)
                results.append(body(either(items[index:]), NOTHING))
                return many(either(results))
            events_before = recorder.event_count
            results.append(body(item, number(index) if len(items) > 1 else NOTHING))
            keep_unrolling = size < _SHORT_LOOP or recorder.event_count > events_before
        return sequence(results) if iterable.items or iterable.is_known else many(either(results))

    def _function(self, node: ir.Function, frame: Frame) -> Value:
        closure = Closure(node, frame)
        self.pending.append(closure)
        self._closures.append(closure)
        self.runtime.recorder.budget.record(_CLOSURE_BYTES)
        return Value(function=closure)

    def _class(self, node: ir.Class, frame: Frame) -> Value:
        """Returns one OBJECT, which stands for both the class and all its instances."""
        class_frame = Frame(frame.origin, frame)
        bases = [base for base in self.evaluate_all(node.bases, frame) if base.ref == OBJECT]
        instance = Value(ref=OBJECT, fields=class_frame.names, subject=bases[0] if bases else None)
        method_frame = Frame(frame.origin, frame, {"super": bases[0]}) if bases else frame
        self.evaluate_all(node.body, class_frame)
        for member in class_frame.names.values():
            if member.function and member.function.frame is class_frame:
                member.function.instance, member.function.frame = instance, method_frame
        if constructor := instance.field("__init__", "constructor").function:
            self.pending.append(constructor)
        return instance

    def _return(self, node: ir.Return, frame: Frame) -> Value:
        frame.return_values.append(self.evaluate(node.value, frame))
        return NOTHING

    def _import(self, node: ir.Import, frame: Frame) -> Value:
        site = Site(frame.origin, node.start, node.end)
        self.runtime.import_written_module(node.module, site, "import")
        module = self.import_module(node.module, frame)
        if node.is_star:
            frame.names.update(members.star_exports(module, frame))
        return module


_VISITORS: Mapping[type, Callable[[IREvaluator, Any, Frame], Value]] = {
    ir.Constant: IREvaluator._constant,
    ir.Name: IREvaluator._name,
    ir.Member: IREvaluator._member,
    ir.Call: calls.evaluate_call,
    ir.Operation: IREvaluator._operation,
    ir.Spread: IREvaluator._spread,
    ir.Items: IREvaluator._items,
    ir.Fields: IREvaluator._fields,
    ir.Assign: IREvaluator._assignment,
    ir.Block: IREvaluator._block,
    ir.MainBlock: IREvaluator._main_block,
    ir.Loop: IREvaluator._loop,
    ir.Function: IREvaluator._function,
    ir.Class: IREvaluator._class,
    ir.Return: IREvaluator._return,
    ir.Import: IREvaluator._import,
}


def _is_hoisted(statement: IRNode) -> bool:
    """Whether the statement defines a JavaScript function, which may be called from above."""
    return (
        isinstance(statement, ir.Assign)
        and isinstance(statement.target, ir.Name)
        and isinstance(statement.value, ir.Function)
    )


def _is_mapping_lookup(callee: IRNode) -> TypeGuard[ir.Member]:
    return isinstance(callee, ir.Member) and callee.key in ("get", "setdefault")
