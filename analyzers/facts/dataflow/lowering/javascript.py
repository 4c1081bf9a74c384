"""Lowers JavaScript and TypeScript syntax trees to IR."""

import re
from collections.abc import Mapping
from sys import intern
from typing import ClassVar

from tree_sitter import Node

from skillscan_tui.analyzers.facts.dataflow import ir
from skillscan_tui.analyzers.facts.dataflow.ir import OPAQUE, IRNode
from skillscan_tui.analyzers.facts.dataflow.lowering.base import Lowering, Rule, block_of
from skillscan_tui.engine.model.skill import Syntax

# "$", also as a member or with options: context.$, $.sync, $({ quiet: true }).
_SHELL_TAG = re.compile(r"(?:\w+\.)?\$(?:\.sync|\(.*\))?", re.S)


class JavaScriptLowering(Lowering):
    """The lowering rules for tree-sitter-javascript and tree-sitter-typescript."""

    def __init__(self, text: str, syntax: Syntax) -> None:
        super().__init__(text, syntax)
        # The function bodies that were parsed apart from the rest, by the offset of their "{".
        self._bodies: dict[int, IRNode] = {}

    def lower_body(self, start: int, root: Node) -> None:
        """Lowers a block that `javascript_tree` leaves empty in the tree that it returns."""
        self._bodies[start] = block_of(self.lower_program(root))

    def statement_block(self, node: Node) -> IRNode:
        return self._bodies.pop(node.start_byte, None) or self.block(node)

    def name(self, node: Node) -> IRNode:
        start, end = node.start_byte, node.end_byte
        return ir.Name(intern(self.text[start:end]), start, end)

    def string(self, node: Node) -> IRNode:
        interpolations = [
            (child, self.first_child(child))
            for child in node.named_children
            if child.type == "template_substitution"
        ]
        return self.template(node.start_byte + 1, node.end_byte - 1, interpolations, raw=False)

    def member(self, node: Node) -> IRNode:
        name = node.child_by_field_name("property")
        key = intern(self.text_of(name)) if name else self.lower_field(node, "index")
        return ir.Member(self.lower_field(node, "object"), key, node.start_byte, node.end_byte)

    def call(self, node: Node) -> IRNode:
        callee = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        args_node = node.child_by_field_name("arguments")
        is_tagged = args_node is not None and args_node.type == "template_string"
        if args_node and is_tagged and _SHELL_TAG.fullmatch(self.text_of(callee)):
            return self._shell_template(node, args_node)
        arguments = []
        if args_node is not None:
            arguments = (
                self.lower_positional(args_node)
                if args_node.type == "arguments"
                else [self.lower(args_node)]
            )
        return ir.Call(self.lower(callee), arguments, (), node.start_byte, node.end_byte)

    def _shell_template(self, call: Node, template: Node) -> IRNode:
        """Lowers the $`command` of Bun, zx and execa. They quote each value that is put in."""
        span = call.start_byte, call.end_byte
        shell = ir.Member(ir.Name("Bun", *span), "$", *span)
        escape = ir.Member(shell, "escape", *span)
        interpolations: list[tuple[Node, IRNode]] = [
            (child, ir.Call(escape, [self.first_child(child)], (), *span))
            for child in template.named_children
            if child.type == "template_substitution"
        ]
        start, end = template.start_byte + 1, template.end_byte - 1
        return ir.Call(shell, [self.template(start, end, interpolations, raw=False)], (), *span)

    def fields(self, node: Node) -> IRNode:
        return ir.Fields([self._field(n) for n in node.named_children if n.type != "comment"])

    def _field(self, node: Node) -> tuple[IRNode | None, IRNode]:
        kind = node.type
        if kind in ("pair", "pair_pattern"):
            return self._key(node.child_by_field_name("key")), self.lower_field(node, "value")
        if kind == "method_definition":
            return self._key(node.child_by_field_name("name")), self._function(node)
        if kind in ("spread_element", "rest_pattern"):
            return None, self.first_child(node)
        name = node.child_by_field_name("left") or node
        return self._key(name), self.name(name)

    def _key(self, node: Node | None) -> IRNode:
        if node is not None and node.type in ("string", "computed_property_name"):
            return self.lower(node)
        return ir.Constant(self.text_of(node))

    def ternary(self, node: Node) -> IRNode:
        test = block_of([self.lower_field(node, "condition")])
        options = [self.lower_field(node, "alternative"), self.lower_field(node, "consequence")]
        return ir.Operation("either", [test, *options])

    def sequence(self, node: Node) -> IRNode:
        *earlier, last = self.lower_positional(node)
        return ir.Operation("either", [block_of(earlier), last])

    def declaration(self, node: Node) -> IRNode:
        name = node.child_by_field_name("name") or node.child_by_field_name("property")
        value = self.lower_field(node, "value")
        return ir.Assign(self.lower(name), value, node.start_byte, node.end_byte)

    def assignment(self, node: Node) -> IRNode:
        target, value = self.lower_field(node, "left"), self.lower_field(node, "right")
        return ir.Assign(target, value, node.start_byte, node.end_byte, declares=False)

    def update(self, node: Node) -> IRNode:
        """Lowers `x++` and `x--`, which assign an unknown value."""
        return ir.Assign(self.first_child(node), OPAQUE, 0, 0, declares=False)

    def if_statement(self, node: Node) -> IRNode:
        """Lowers an `if`. An `else if` chain is flattened, so that a long one does not recurse."""
        parts = []
        clause: Node | None = node
        while clause is not None and clause.type == "if_statement":
            condition, body = map(clause.child_by_field_name, ("condition", "consequence"))
            parts += [self.lower(condition), self.guarded(condition, body)]
            other = clause.child_by_field_name("alternative")
            clause = other.named_children[-1] if other and other.named_children else None
        return block_of([*parts, self.lower(clause)], optional=True)

    def loop(self, node: Node) -> IRNode:
        target, iterable, body = (
            self.lower_field(node, field) for field in ("left", "right", "body")
        )
        return ir.Loop(target, iterable, body, node.end_byte - node.start_byte)

    def function(self, node: Node) -> IRNode:
        return self.bind_name(node, self._function(node))

    def _function(self, node: Node) -> IRNode:
        parameter_list = node.child_by_field_name("parameters")
        single = node.child_by_field_name("parameter")
        nodes = parameter_list.named_children if parameter_list else [single] if single else []
        parameters = [self._parameter(child) for child in nodes if child.type != "comment"]
        body_node = node.child_by_field_name("body")
        body = self.lower(body_node)
        if body_node is not None and body_node.type != "statement_block":
            body = ir.Return(body)
        is_getter = node.type == "method_definition" and node.children[0].type == "get"
        size = node.end_byte - node.start_byte
        return ir.Function(parameters, body, node.start_byte, size, is_getter)

    def _parameter(self, node: Node) -> tuple[IRNode, IRNode]:
        if node.type == "assignment_pattern":
            return self.lower_field(node, "left"), self.lower_field(node, "right")
        if node.type.endswith("_parameter"):
            return self.lower_field(node, "pattern"), self.lower_field(node, "value")
        return self.lower(node), OPAQUE

    def class_definition(self, node: Node) -> IRNode:
        body = node.child_by_field_name("body")
        bases = [
            self.first_child(child) for child in node.children if child.type == "class_heritage"
        ]
        return self.bind_name(node, ir.Class(bases, self.lower_children(body) if body else []))

    def imports(self, node: Node) -> IRNode:
        source = self.text_of(node.child_by_field_name("source"))[1:-1]
        module = ir.Import(source, node.start_byte, node.end_byte)
        statements: list[IRNode] = [module]
        clauses = [child for child in node.named_children if child.type == "import_clause"]
        for child in clauses[0].named_children if clauses else ():
            if child.type == "named_imports":
                statements += [self._specifier(module, name) for name in child.named_children]
            else:
                target = self.name(child) if child.type == "identifier" else self.first_child(child)
                statements.append(ir.Assign(target, module, 0, 0))
        return ir.Block(statements)

    def _specifier(self, module: IRNode, node: Node) -> IRNode:
        name = node.child_by_field_name("name")
        value = ir.Member(module, self.text_of(name), node.start_byte, node.end_byte)
        return ir.Assign(self.lower(node.child_by_field_name("alias") or name), value, 0, 0)

    def export(self, node: Node) -> IRNode:
        """Lowers `export`. All top-level names count as exported, so only `default` matters."""
        value = self.first_child(node)
        if not any(child.type == "default" for child in node.children):
            return value
        return ir.Assign(ir.Member(ir.Name("module"), "exports", 0, 0), value, 0, 0)

    rules: ClassVar[Mapping[str, Rule]] = {
        kind: rule
        for kinds, rule in (
            ("identifier property_identifier type_identifier this super import", name),
            ("string template_string", string),
            ("number", Lowering.integer),
            ("true false", Lowering.boolean),
            ("comment regex type_annotation type_arguments jsx_text", Lowering.skip),
            ("interface_declaration type_alias_declaration", Lowering.skip),
            ("member_expression subscript_expression", member),
            ("call_expression new_expression", call),
            ("binary_expression", Lowering.binary),
            ("ternary_expression", ternary),
            ("sequence_expression", sequence),
            ("array array_pattern", Lowering.items),
            ("spread_element rest_pattern", Lowering.spread),
            ("object object_pattern", fields),
            (
                "parenthesized_expression await_expression computed_property_name",
                Lowering.first_child,
            ),
            (
                "as_expression satisfies_expression non_null_expression extends_clause",
                Lowering.first_child,
            ),
            ("expression_statement", Lowering.statement),
            ("variable_declarator field_definition public_field_definition", declaration),
            ("assignment_expression", assignment),
            ("augmented_assignment_expression", Lowering.augmented_assignment),
            ("update_expression", update),
            ("statement_block", statement_block),
            ("lexical_declaration variable_declaration", Lowering.block),
            ("unary_expression ERROR", Lowering.block),
            ("if_statement", if_statement),
            ("for_statement while_statement try_statement switch_statement", Lowering.branch),
            ("for_in_statement", loop),
            ("function_declaration function_expression arrow_function", function),
            ("generator_function_declaration generator_function method_definition", function),
            ("class_declaration abstract_class_declaration class", class_definition),
            ("return_statement yield_expression", Lowering.return_value),
            ("import_statement", imports),
            ("export_statement", export),
        )
        for kind in kinds.split()
    }
