"""Follows constants and taint through lowered Python and JavaScript. Every branch is taken."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeGuard

from skillscan_tui.analyzers.facts.dataflow import calls, ir, members
from skillscan_tui.analyzers.facts.dataflow.ir import IRNode
from skillscan_tui.analyzers.facts.dataflow.library.containers import merged
from skillscan_tui.analyzers.facts.dataflow.library.execution import set_variable
from skillscan_tui.analyzers.facts.dataflow.library.invocation import Invocation
from skillscan_tui.analyzers.facts.dataflow.library.network import CONNECTION
from skillscan_tui.analyzers.facts.dataflow.library.text import operate
from skillscan_tui.analyzers.facts.dataflow.scopes import Closure, Scope
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    ENVIRON,
    MAX_ITEMS,
    NOTHING,
    OBJECT,
    Value,
    either,
    elements,
    many,
    mix,
    number,
    sequence,
    stepped,
    union,
)
from skillscan_tui.analyzers.facts.model import UNKNOWN

if TYPE_CHECKING:
    from skillscan_tui.analyzers.facts.dataflow.runner import Runner

# A loop this short may be a decoder, so it is followed even though it does nothing else.
_SHORT_LOOP = 200


class Evaluator:
    member = members.member
    module = members.module
    apply = calls.apply
    invoke = calls.invoke

    def __init__(self, runner: "Runner") -> None:
        self.runner = runner
        self.defined: list[Closure] = []

    def run(self, statements: Sequence[IRNode], scope: Scope) -> None:
        for statement in sorted(statements, key=lambda s: not _is_hoisted(s, scope)):
            with self.runner.bounded(scope.origin.file):
                self.value(statement, scope)

    def run_uncalled(self) -> None:
        """Functions that nothing calls still show what the code can do. Callers come last."""
        while self.defined:
            closure = self.defined.pop()
            if closure.own is None:
                with self.runner.bounded(closure.scope.origin.file):
                    calls.enter(self, closure, [], {})

    def value(self, node: IRNode, scope: Scope) -> Value:
        return self._rules[type(node)](self, node, scope)

    def values(self, nodes: Sequence[IRNode], scope: Scope) -> list[Value]:
        found: list[Value] = []
        for node in nodes:
            value = self._rules[type(node)](self, node, scope)
            if type(node) is ir.Spread and len(found) < MAX_ITEMS:
                found += elements(value)
            else:
                found.append(value)
        return found

    def _constant(self, node: ir.Constant, scope: Scope) -> Value:
        return NOTHING if node.value is NOTHING else scope.origin.filled(node.value)

    def _name(self, node: ir.Name, scope: Scope) -> Value:
        holder = scope.holder(node.name)
        if holder:
            return holder.names[node.name]
        if UNKNOWN in node.name:
            return mix((scope.origin.gaps,))
        site = Site(scope.origin, node.start, node.end)
        return members.named(self, node.name, NOTHING, site, scope) or NOTHING

    def _member(self, node: ir.Member, scope: Scope) -> Value:
        owner, site = self.value(node.owner, scope), Site(scope.origin, node.start, node.end)
        return self.member(owner, self.key(node, scope), site, scope)

    def key(self, node: ir.Member, scope: Scope) -> Value:
        return Value(node.key) if isinstance(node.key, str) else self.value(node.key, scope)

    def _operation(self, node: ir.Operation, scope: Scope) -> Value:
        return operate(node.operator, [self.value(operand, scope) for operand in node.operands])

    def _spread(self, node: ir.Spread, scope: Scope) -> Value:
        return self.value(node.value, scope)

    def _items(self, node: ir.Items, scope: Scope) -> Value:
        return sequence(self.values(node.items, scope))

    def _fields(self, node: ir.Fields, scope: Scope) -> Value:
        fields, spread = {}, []
        for key, value in node.pairs:
            if key is None:
                spread.append(self.value(value, scope))
            else:
                fields[self.value(key, scope).text] = self.value(value, scope)
        own = Value(taints=union(fields.values()), fields=fields)
        return merged([*spread, own]) if spread else own

    def _assign(self, node: ir.Assign, scope: Scope) -> Value:
        value = self.value(node.value, scope)
        if value.taints and node.end:
            value = stepped(value, Site(scope.origin, node.start, node.end).step)
        self.store(node.target, value, scope, node.declares)
        return value

    def store(self, target: IRNode, value: Value, scope: Scope, declares: bool = True) -> None:
        if isinstance(target, ir.Name):
            holder = scope if declares else scope.holder(target.name) or scope
            earlier = holder.names.get(target.name)
            if earlier and (scope.doubt or holder is not scope):
                value = either((earlier, value))
            holder.names[target.name] = value
        elif isinstance(target, ir.Member):
            self._store_member(target, value, scope)
        elif isinstance(target, ir.Items):
            given = elements(value)
            for index, item in enumerate(target.items):
                fits = len(given) == len(target.items) or (value.items and index < len(given))
                self.store(item, given[index] if fits else mix((value,)), scope, declares)
        elif isinstance(target, ir.Fields):
            for key, item in target.pairs:
                found = value
                if key is not None:
                    span = (item.start, item.end) if isinstance(item, ir.Name) else (0, 0)
                    site = Site(scope.origin, *span)
                    found = self.member(value, self.value(key, scope), site, scope)
                self.store(item, found, scope, declares)
        elif isinstance(target, ir.Spread):
            self.store(target.value, mix((value,)), scope, declares)
        elif isinstance(target, ir.Call) and _is_getter(target.callee):
            self._store_through(target.callee, value, scope)

    def _store_through(self, getter: ir.Member, value: Value, scope: Scope) -> None:
        """`d.setdefault(k, []).append(x)` puts x in d."""
        owner = self.value(getter.owner, scope)
        self.store(getter.owner, owner.tainted(union((owner, value))), scope, declares=False)

    def _store_member(self, target: ir.Member, value: Value, scope: Scope) -> None:
        owner, key = self.value(target.owner, scope), self.key(target, scope)
        site = Site(scope.origin, target.start, target.end)
        if owner.ref == ENVIRON:
            set_variable(Invocation(self, scope, site, ENVIRON, owner, [key, value], {}))
            return
        if owner.ref == CONNECTION and value.function:
            # A handler such as `onmessage` is called with what the other end sends.
            self.apply(value, [mix((owner,))], {}, site, scope)
        if owner.fields is None:
            owner = owner.tainted(owner.taints)
            owner.fields = {}
        assert owner.fields is not None
        owner.fields[key.text] = either((owner.fields.get(key.text, NOTHING), value))
        owner.absorb(value)
        if owner.ref != OBJECT:
            self.store(target.owner, owner, scope, declares=False)

    def _block(self, node: ir.Block, scope: Scope) -> Value:
        scope.doubt += node.optional
        for statement in node.body:
            self._rules[type(statement)](self, statement, scope)
        scope.doubt -= node.optional
        return NOTHING

    def _loop(self, node: ir.Loop, scope: Scope) -> Value:
        def turn(item: Value, index: Value) -> Value:
            if isinstance(node.target, ir.Name):
                scope.names.pop(node.target.name, None)
            self.store(node.target, item, scope)
            scope.doubt += 1
            result = self.value(node.body, scope)
            scope.doubt -= 1
            return result

        return self.each(self.value(node.over, scope), turn, node.size)

    def each(self, over: Value, turn: Callable[[Value, Value], Value], size: int) -> Value:
        """Take a turn for each known element while that tells something, then one for the rest."""
        recorder, items = self.runner.recorder, elements(over)
        recorder.sweep(over)
        results: list[Value] = []
        is_telling = True
        for index, item in enumerate(items):
            is_last = index + 1 == len(items)
            if not is_last and not (is_telling and self.runner.spend(size)):
                results.append(turn(either(items[index:]), NOTHING))
                return many(either(results))
            acts = recorder.acts
            results.append(turn(item, number(index) if len(items) > 1 else NOTHING))
            is_telling = size < _SHORT_LOOP or recorder.acts > acts
        return sequence(results) if over.items or over.known else many(either(results))

    def _function(self, node: ir.Function, scope: Scope) -> Value:
        closure = Closure(node, scope)
        self.defined.append(closure)
        return Value(function=closure)

    def _class(self, node: ir.Class, scope: Scope) -> Value:
        inside = Scope(scope.origin, scope)
        bases = [base for base in self.values(node.bases, scope) if base.ref == OBJECT]
        instance = Value(ref=OBJECT, fields=inside.names, subject=bases[0] if bases else None)
        around = Scope(scope.origin, scope, {"super": bases[0]}) if bases else scope
        self.values(node.body, inside)
        for member in inside.names.values():
            if member.function and member.function.scope is inside:
                member.function.instance, member.function.scope = instance, around
        if maker := instance.field("__init__", "constructor").function:
            self.defined.append(maker)
        return instance

    def _return(self, node: ir.Return, scope: Scope) -> Value:
        scope.returned.append(self.value(node.value, scope))
        return NOTHING

    def _import(self, node: ir.Import, scope: Scope) -> Value:
        self.runner.import_saved(node.module, Site(scope.origin, node.start, node.end), "import")
        module = self.module(node.module, scope)
        if node.everything:
            scope.names.update(members.exported(module, scope))
        return module

    _rules: ClassVar[Mapping[type, Callable[["Evaluator", Any, Scope], Value]]] = {
        ir.Constant: _constant,
        ir.Name: _name,
        ir.Member: _member,
        ir.Call: calls.call,
        ir.Operation: _operation,
        ir.Spread: _spread,
        ir.Items: _items,
        ir.Fields: _fields,
        ir.Assign: _assign,
        ir.Block: _block,
        ir.Loop: _loop,
        ir.Function: _function,
        ir.Class: _class,
        ir.Return: _return,
        ir.Import: _import,
    }


def _is_hoisted(statement: IRNode, scope: Scope) -> bool:
    """JavaScript may call a function above its definition."""
    return (
        not scope.origin.is_python
        and isinstance(statement, ir.Assign)
        and isinstance(statement.target, ir.Name)
        and isinstance(statement.value, ir.Function)
    )


def _is_getter(callee: IRNode) -> TypeGuard[ir.Member]:
    return isinstance(callee, ir.Member) and callee.key in ("get", "setdefault")
