"""The lowering rules that Python and JavaScript share."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.decoders import hides_letters, unescape
from skillscan_tui.analyzers.facts.dataflow.ir import OPAQUE, IRNode
from skillscan_tui.analyzers.facts.dataflow.values import (
    concat,
    constant_value,
    splits_a_word,
)
from skillscan_tui.analyzers.parsing.syntax_trees import node_types
from skillscan_tui.engine.model.skill import Syntax

Rule = Callable[[Any, Node], IRNode]

_LOGICAL_OPERATORS = frozenset({"and", "or", "&&", "||", "??"})
_FOLDED_OPERATORS = frozenset("+-/%^*")
_COMPARISONS = frozenset({"==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "instanceof"})
_IS_MAIN = re.compile(r"""__name__ *== *["']__main__["']|\(require\.main *===? *module\)""")
# Each grammar's rules by the number of a node's type, which is faster to get than its name.
_rules_by_kind_id: dict[Syntax, dict[int, Rule]] = {}


class Lowering:
    """Lowers a tree-sitter tree to IR.

    A subclass maps node types to methods in `rules`. A node with no rule becomes an unknown value
    that carries the taints of its children.
    """

    rules: ClassVar[Mapping[str, Rule]]

    def __init__(self, text: str, syntax: Syntax) -> None:
        self.text = text
        if syntax not in _rules_by_kind_id:
            rules = {kind: self.rules.get(name, Lowering.mix) for kind, name in node_types(syntax)}
            _rules_by_kind_id[syntax] = rules
        self._rule_for = _rules_by_kind_id[syntax]
        self.too_deep = False
        self.node_count = 0

    def lower_program(self, root: Node) -> list[IRNode]:
        """Lowers the top-level statements. One that is nested too deeply sets `too_deep`."""
        statements = []
        self.node_count += root.descendant_count
        for node in _iter_named_children(root):
            try:
                statements.append(self.lower(node))
            except RecursionError:
                self.too_deep = True
        return statements

    def lower(self, node: Node | None) -> IRNode:
        # The busiest rules spell this out, which saves a call for each node.
        return OPAQUE if node is None else self._rule_for[node.kind_id](self, node)

    def mix(self, node: Node) -> IRNode:
        parts = self.lower_children(node)
        return ir.Operation("mix", parts) if parts else OPAQUE

    def lower_children(self, node: Node) -> list[IRNode]:
        """Lowers the named children and drops the opaque ones."""
        parts, rule_for = [], self._rule_for
        for child in node.named_children:
            part = rule_for[child.kind_id](self, child)
            if part is not OPAQUE:
                parts.append(part)
        return parts

    def lower_effects(self, node: Node) -> list[IRNode]:
        """Lowers the named children for their effects alone, without the nodes that have none."""
        parts: list[IRNode] = []
        for child in node.named_children:
            _add_effects(self._rule_for[child.kind_id](self, child), parts)
        return parts

    def lower_positional(self, node: Node) -> list[IRNode]:
        """Lowers the named children and keeps the opaque ones, so that positions are preserved."""
        return [self.lower(child) for child in node.named_children if child.type != "comment"]

    def lower_field(self, node: Node, field: str) -> IRNode:
        child = node.child_by_field_name(field)
        return OPAQUE if child is None else self._rule_for[child.kind_id](self, child)

    def text_of(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def skip(self, node: Node) -> IRNode:
        return OPAQUE

    def first_child(self, node: Node) -> IRNode:
        parts = self.lower_children(node)
        return parts[0] if parts else OPAQUE

    def statement(self, node: Node) -> IRNode:
        if node.named_child_count == 1 and (child := node.named_child(0)):
            return self._rule_for[child.kind_id](self, child)
        return self.block(node)

    def block(self, node: Node) -> IRNode:
        return ir.Block(self.lower_effects(node))

    def branch(self, node: Node) -> IRNode:
        return ir.Block(self.lower_effects(node), optional=True)

    def guarded(self, condition: Node | None, body: Node | None) -> IRNode:
        """Lowers the body of an `if`."""
        if condition and body and _IS_MAIN.fullmatch(self.text, *condition.byte_range):
            return ir.MainBlock(self.lower(body), body.start_byte, body.end_byte)
        return self.lower(body)

    def items(self, node: Node) -> IRNode:
        return ir.Items(self.lower_positional(node))

    def spread(self, node: Node) -> IRNode:
        return ir.Spread(self.first_child(node))

    def return_value(self, node: Node) -> IRNode:
        return ir.Return(self.first_child(node))

    def integer(self, node: Node) -> IRNode:
        try:
            return ir.Constant(int(self.text_of(node)[:40], 0))
        except ValueError:
            return OPAQUE

    def boolean(self, node: Node) -> IRNode:
        return ir.Constant(self.text_of(node).lower())

    def literal(self, text: str, raw: bool = False) -> ir.Constant:
        if raw or "\\" not in text:
            return ir.Constant(text)
        return ir.Constant(unescape(text), hidden=hides_letters(text))

    def template(
        self, start: int, end: int, interpolations: list[tuple[Node, IRNode]], raw: bool
    ) -> IRNode:
        """Lowers the string at `start:end`. Each of `interpolations` is a node and its IR."""
        parts: list[IRNode] = []
        for node, expression in interpolations:
            parts += (self.literal(self.text[start : node.start_byte], raw), expression)
            start = node.end_byte
        last = self.literal(self.text[start:end], raw)
        return ir.Operation("text", [*parts, last]) if parts else last

    def binary(self, node: Node) -> IRNode:
        """Lowers a binary operator. Chains are flattened, so that a long one does not recurse."""
        kind, operator = node.type, self.text_of(node.child_by_field_name("operator"))
        operands = []
        left: Node | None = node
        while (
            left is not None
            and left.type == kind
            and self.text_of(left.child_by_field_name("operator")) == operator
        ):
            operands.append(self.lower_field(left, "right"))
            left = left.child_by_field_name("left")
        operands.append(self.lower(left))
        operands.reverse()
        if operator in _COMPARISONS:
            return block_of(operands)
        if operator in _LOGICAL_OPERATORS:
            return ir.Operation("either", operands)
        if operator == "+":
            texts = [constant_value(o) for o in operands if isinstance(o, ir.Constant)]
            if len(texts) == len(operands) and splits_a_word(texts):
                return ir.Constant(concat(texts).text, hidden=True)
        return ir.Operation(operator if operator in _FOLDED_OPERATORS else "mix", operands)

    def augmented_assignment(self, node: Node) -> IRNode:
        target = self.lower_field(node, "left")
        operator = self.text_of(node.child_by_field_name("operator"))[:-1]
        operands = [target, self.lower_field(node, "right")]
        value = ir.Operation(operator if operator in ("+", "/") else "mix", operands)
        return ir.Assign(target, value, node.start_byte, node.end_byte, declares=False)

    def bind_name(self, node: Node, value: IRNode) -> IRNode:
        """Assigns a function or class to its name, if it has one."""
        name = node.child_by_field_name("name")
        return ir.Assign(self.lower(name), value, 0, 0) if name else value


def block_of(statements: Iterable[IRNode], optional: bool = False) -> ir.Block:
    """A block of these statements, without the nodes that have no effect."""
    parts: list[IRNode] = []
    for statement in statements:
        _add_effects(statement, parts)
    return ir.Block(parts, optional)


def _add_effects(node: IRNode, parts: list[IRNode]) -> None:
    """Appends what must be evaluated of a node whose value is not used."""
    if type(node) is ir.Block and not node.optional:
        parts += node.body
    elif type(node) is ir.Operation and node.operator == "mix":
        for operand in node.operands:
            _add_effects(operand, parts)
    elif type(node) is not ir.Constant and type(node) is not ir.Name:
        parts.append(node)


def _iter_named_children(parent: Node) -> Iterator[Node]:
    """Yields the named children. `named_children` would keep them all alive as long as `parent`."""
    cursor = parent.walk()
    more = cursor.goto_first_child()
    while more:
        if (node := cursor.node) and node.is_named:
            yield node
        more = cursor.goto_next_sibling()
