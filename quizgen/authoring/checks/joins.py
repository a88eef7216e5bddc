"""Whether + joins two lists where their author may expect it to add them, as R and NumPy do."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from quizgen.authoring.drawing.template import Template
from quizgen.errors import Fault, brief
from quizgen.expressions.parsing import called
from quizgen.expressions.scope import Scope

# Here a join is plainly meant, or gives what adding would.
_TAKE_A_JOIN = ("pick", "sample", "len", "sum", "unique")


class JoinCheck:
    def __init__(self, template: Template) -> None:
        self._template = template
        self._could_add: dict[ast.expr, bool] = {}

    @property
    def has_doubts(self) -> bool:
        return any(self._could_add.values())

    def note(self, scope: Scope) -> None:
        """Lists that are of one length only by chance were never meant to be added."""
        for node, could_add in scope.joins.items():
            self._could_add[node] = self._could_add.get(node, True) and could_add

    def faults(self) -> Iterator[Fault]:
        for expression in self._template.plan.expressions if self.has_doubts else ():
            for join in _doubtful(expression.tree):
                if self._could_add.get(join):
                    left, right = (brief(ast.unparse(s), 30) for s in (join.left, join.right))
                    problem = f'"{self._template.id}": + joins these two lists, and adds nothing'
                    adding = f"to add them, write [a + b for a, b in zip({left}, {right})]"
                    advice = f"{adding}; to join them, concat({left}, {right})"
                    yield Fault(f"{problem}; {advice}", expression.place)


def _doubtful(node: ast.AST, is_meant: bool = False) -> Iterator[ast.BinOp]:
    if isinstance(node, ast.BinOp):
        if not (is_meant or _are_pieces(node.left, node.right)):
            yield node
    else:
        is_meant = called(node) in _TAKE_A_JOIN or _is_a_search(node)
    for each in ast.iter_child_nodes(node):
        yield from _doubtful(each, is_meant)


def _is_a_search(node: ast.AST) -> bool:
    return isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn)


def _are_pieces(left: ast.expr, right: ast.expr) -> bool:
    """Two runs of whole numbers, or the start and the end of one list."""
    match left, right:
        case (
            ast.Subscript(one, ast.Slice(lower=None, step=None)),
            ast.Subscript(other, ast.Slice(upper=None, step=None)),
        ) if ast.dump(one) == ast.dump(other):
            return ast.unparse(left.slice) != ":-1"  # x[:-1] + x[1:] adds neighbours in NumPy.
    return called(left) == called(right) == "integers"
