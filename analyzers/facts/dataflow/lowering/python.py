"""Lowers Python syntax trees to IR."""

from collections.abc import Mapping
from sys import intern
from typing import ClassVar
from unicodedata import normalize

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.ir import OPAQUE, IRNode
from skillscan_tui.analyzers.facts.dataflow.lowering.base import Lowering, Rule, block_of
from skillscan_tui.engine.model.skill import Syntax


class PythonLowering(Lowering):
    """The lowering rules for tree-sitter-python."""

    def __init__(self, text: str) -> None:
        super().__init__(text, Syntax.PYTHON)
        # The names that the current function declares `global` or `nonlocal`.
        self._outer_names: set[str] = set()
        self._has_property = "property" in text or not text.isascii()

    def normalized_text(self, node: Node | None) -> str:
        """The node's text in NFKC form, which is how Python reads identifiers."""
        name = self.text[node.start_byte : node.end_byte] if node else ""
        return intern(name) if name.isascii() else normalize("NFKC", name)

    def name(self, node: Node) -> IRNode:
        start, end = node.start_byte, node.end_byte
        name = self.text[start:end]
        return ir.Name(intern(name) if name.isascii() else normalize("NFKC", name), start, end)

    def string(self, node: Node) -> IRNode:
        start, end = node.start_byte, node.end_byte
        opening = self.text[start : start + 3]
        if opening[0] in "'\"":
            quotes = 3 if opening == opening[0] * 3 else 1
            return self.literal(self.text[start + quotes : end - quotes])
        first, *inside, last = node.children
        interpolations = [
            (n, self.lower_field(n, "expression")) for n in inside if n.type == "interpolation"
        ]
        raw = "r" in self.text_of(first).lower()
        return self.template(first.end_byte, last.start_byte, interpolations, raw)

    def concatenated_string(self, node: Node) -> IRNode:
        return ir.Operation("text", self.lower_children(node))

    def attribute(self, node: Node) -> IRNode:
        key = self.normalized_text(node.child_by_field_name("attribute"))
        return ir.Member(self.lower_field(node, "object"), key, node.start_byte, node.end_byte)

    def subscript(self, node: Node) -> IRNode:
        owner, key = self.lower_field(node, "value"), node.child_by_field_name("subscript")
        if key is not None and key.type == "slice":
            bounds = ir.Constant(self.text_of(key))
            return ir.Operation("slice", [owner, bounds])
        return ir.Member(owner, self.lower(key), node.start_byte, node.end_byte)

    def call(self, node: Node) -> IRNode:
        argument_list = node.child_by_field_name("arguments")
        arguments, keywords = [], []
        if argument_list is not None:
            for child in (
                argument_list.named_children
                if argument_list.type == "argument_list"
                else [argument_list]
            ):
                kind = child.type
                if kind == "keyword_argument":
                    name = self.normalized_text(child.child_by_field_name("name"))
                    keywords.append((name, self.lower_field(child, "value")))
                elif kind == "dictionary_splat":
                    keywords.append(("", self.first_child(child)))
                elif kind != "comment":
                    arguments.append(self.lower(child))
        callee = self.lower_field(node, "function")
        return ir.Call(callee, arguments or (), keywords or (), node.start_byte, node.end_byte)

    def dictionary(self, node: Node) -> IRNode:
        return ir.Fields(
            [
                (self.lower_field(child, "key"), self.lower_field(child, "value"))
                if child.type == "pair"
                else (None, self.first_child(child))
                for child in node.named_children
                if child.type != "comment"
            ]
        )

    def conditional(self, node: Node) -> IRNode:
        if_true, *test, if_false = self.lower_positional(node)
        return ir.Operation("either", [block_of(test), if_false, if_true])

    def assignment(self, node: Node) -> IRNode:
        target = self.lower_field(node, "left")
        declares = not (isinstance(target, ir.Name) and target.name in self._outer_names)
        value = self.lower_field(node, "right")
        return ir.Assign(target, value, node.start_byte, node.end_byte, declares)

    def walrus(self, node: Node) -> IRNode:
        target, value = self.lower_field(node, "name"), self.lower_field(node, "value")
        return ir.Assign(target, value, node.start_byte, node.end_byte)

    def as_pattern(self, node: Node) -> IRNode:
        return ir.Assign(self.lower_field(node, "alias"), self.lower(node.named_children[0]), 0, 0)

    def global_statement(self, node: Node) -> IRNode:
        self._outer_names.update(map(self.normalized_text, node.named_children))
        return OPAQUE

    def loop(self, node: Node) -> IRNode:
        body = self._for_clause(node, self.lower_field(node, "body"), node)
        return block_of([body, self.lower_field(node, "alternative")])

    def comprehension(self, node: Node) -> IRNode:
        clauses = node.named_children
        tests = [self.block(clause) for clause in clauses if clause.type == "if_clause"]
        body = self.lower_field(node, "body")
        if tests:
            body = ir.Operation("either", [*tests, body])
        for clause in reversed(clauses):
            if clause.type == "for_in_clause":
                body = self._for_clause(clause, body, node)
        return body

    def _for_clause(self, clause: Node, body: IRNode, loop: Node) -> IRNode:
        iterable = clause.child_by_field_name("right")
        size = loop.end_byte - loop.start_byte - len(self.text_of(iterable))
        return ir.Loop(self.lower_field(clause, "left"), self.lower(iterable), body, size)

    def if_statement(self, node: Node) -> IRNode:
        condition, body = map(node.child_by_field_name, ("condition", "consequence"))
        parts = [self.lower(condition), self.guarded(condition, body)]
        parts += [self.lower(clause) for clause in node.children_by_field_name("alternative")]
        return block_of(parts, optional=True)

    def function(self, node: Node) -> IRNode:
        parameter_list = node.child_by_field_name("parameters")
        parameters = [
            self._parameter(child)
            for child in (parameter_list.named_children if parameter_list else ())
            if child.type not in ("comment", "keyword_separator", "positional_separator")
        ]
        saved_names, self._outer_names = self._outer_names, set()
        body = self.lower_field(node, "body")
        self._outer_names = saved_names
        if node.type == "lambda":
            body = ir.Return(body)
        # Finding a sibling is slow, and most files have no property.
        previous = node.prev_named_sibling if len(parameters) == 1 and self._has_property else None
        is_getter = (
            previous is not None and previous.type == "decorator" and self._is_property(previous)
        )
        size = node.end_byte - node.start_byte
        return self.bind_name(node, ir.Function(parameters, body, node.start_byte, size, is_getter))

    def _is_property(self, decorator: Node) -> bool:
        return self.normalized_text(decorator).endswith("property")

    def _parameter(self, node: Node) -> tuple[IRNode, IRNode]:
        if node.type == "typed_parameter":
            return self.lower(node.named_children[0]), OPAQUE
        if node.type.endswith("default_parameter"):
            return self.lower_field(node, "name"), self.lower_field(node, "value")
        return self.lower(node), OPAQUE

    def dictionary_splat(self, node: Node) -> IRNode:
        return ir.Fields([(None, self.first_child(node))])

    def class_definition(self, node: Node) -> IRNode:
        body = node.child_by_field_name("body")
        superclasses = node.child_by_field_name("superclasses")
        bases = self.lower_children(superclasses) if superclasses else []
        return self.bind_name(node, ir.Class(bases, self.lower_children(body) if body else []))

    def imports(self, node: Node) -> IRNode:
        from_module = self.normalized_text(node.child_by_field_name("module_name"))
        statement_span = node.start_byte, node.end_byte
        statements: list[IRNode] = []
        for child in node.children_by_field_name("name"):
            alias = self.normalized_text(child.child_by_field_name("alias"))
            name = self.normalized_text(child.child_by_field_name("name") or child)
            value: IRNode = ir.Import(name, *statement_span)
            if from_module.strip("."):
                span = child.start_byte, child.end_byte
                value = ir.Member(ir.Import(from_module, *statement_span), name, *span)
            elif "." in name and not alias:
                name = name.partition(".")[0]
                value = ir.Import(name, *statement_span)
            statements.append(ir.Assign(ir.Name(alias or name), value, 0, 0))
        return (
            ir.Block(statements)
            if statements
            else ir.Import(from_module, *statement_span, is_star=True)
        )

    rules: ClassVar[Mapping[str, Rule]] = {
        kind: rule
        for kinds, rule in (
            ("identifier", name),
            ("string", string),
            ("concatenated_string", concatenated_string),
            ("integer", Lowering.integer),
            ("true false", Lowering.boolean),
            ("comment type float none pass_statement future_import_statement", Lowering.skip),
            ("attribute", attribute),
            ("subscript", subscript),
            ("call", call),
            ("binary_operator boolean_operator", Lowering.binary),
            ("conditional_expression", conditional),
            ("list tuple set expression_list pair", Lowering.items),
            ("pattern_list tuple_pattern list_pattern", Lowering.items),
            ("list_splat list_splat_pattern", Lowering.spread),
            ("dictionary_splat_pattern", dictionary_splat),
            ("dictionary", dictionary),
            ("parenthesized_expression await as_pattern_target with_item", Lowering.first_child),
            ("expression_statement", Lowering.statement),
            ("assignment", assignment),
            ("augmented_assignment", Lowering.augmented_assignment),
            ("named_expression", walrus),
            ("as_pattern", as_pattern),
            ("global_statement nonlocal_statement", global_statement),
            ("block with_statement comparison_operator not_operator ERROR", Lowering.block),
            ("if_statement", if_statement),
            ("while_statement try_statement match_statement", Lowering.branch),
            ("for_statement", loop),
            ("list_comprehension set_comprehension generator_expression", comprehension),
            ("dictionary_comprehension", comprehension),
            ("function_definition lambda", function),
            ("class_definition", class_definition),
            ("return_statement yield", Lowering.return_value),
            ("import_statement import_from_statement", imports),
        )
        for kind in kinds.split()
    }
