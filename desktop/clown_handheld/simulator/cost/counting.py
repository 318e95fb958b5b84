"""Rewrites a module of the drive so that it logs the interpreter's work as it runs.

Counting in the syntax tree gives the same figures on every version of Python.
"""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

LOG, SCAN = "__log_work__", "__log_scan__"  # builtins that the rewritten code calls

_KINDS: dict[str, tuple[type[ast.AST], ...]] = {
    "operand": (ast.Name, ast.Constant),
    "operator": (ast.BinOp, ast.Compare, ast.UnaryOp, ast.AugAssign, ast.Subscript),
    "attribute": (ast.Attribute,),
    "call": (ast.Call,),
    "keyword": (ast.keyword,),
    "allocation": (
        *(ast.Tuple, ast.List, ast.Dict, ast.Set, ast.FormattedValue, ast.Slice, ast.comprehension),
        *(ast.Lambda, ast.Starred),
    ),
    "definition": (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.alias),
}
WORK = tuple(_KINDS)  # what the numbers of a log entry count

_SKIPPED = ("annotation", "returns")  # a board never runs these
_LONGEST_SWAP = 3  # `a, b = b, a` needs no tuple
_SEARCHES = ("index", "find", "split", "partition", "replace", "count")


class Size(NamedTuple):
    """What the loading of a module depends on."""

    nodes: int
    names: frozenset[str]
    mentions: int


def size_of(source: bytes) -> Size:
    nodes = list(ast.walk(ast.parse(source)))
    mentions = [
        name
        for node in nodes
        for field in ("id", "attr", "arg", "name")
        if isinstance(name := getattr(node, field, None), str)
    ]
    return Size(
        sum(isinstance(node, ast.expr | ast.stmt) for node in nodes),
        frozenset(mentions),
        len(mentions),
    )


def with_logging(source: bytes, filename: str) -> ast.Module:
    tree: ast.Module = _Logger().visit(ast.parse(source, filename))
    return ast.fix_missing_locations(tree)


class _Logger(ast.NodeTransformer):
    """Logs before each statement, and before each expression that runs more or less often."""

    def __init__(self) -> None:
        self._apart: set[ast.AST] = set()

    def visit(self, node: ast.AST) -> Any:
        self._apart.update(_runs_apart(node))
        work = _work(node) if isinstance(node, ast.stmt) or node in self._apart else ()
        self.generic_visit(node)
        _log_searches(node)
        if isinstance(node, ast.For):
            node.body.insert(0, ast.Expr(_log(_work(node.target))))
        if not any(work) or _is_prose(node):
            return node
        if isinstance(node, ast.expr):
            return ast.BoolOp(ast.Or(), [_log(work), node])
        return [ast.Expr(_log(work)), node]


def _runs_apart(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.While():
            return [node.test]
        case ast.IfExp():
            return [node.body, node.orelse]
        case ast.Lambda():
            return [node.body]
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
            return [node.elt]
        case ast.DictComp():
            return [node.key, node.value]
        case ast.comprehension():
            return node.ifs
        case ast.BoolOp():
            return node.values[1:]
    return []


def _work(node: ast.AST) -> tuple[int, ...]:
    nodes = list(_running_with(node))
    return tuple(sum(isinstance(node, kinds) for node in nodes) for kinds in _KINDS.values())


def _running_with(node: ast.AST) -> Iterator[ast.AST]:
    match node:  # tuples that are never made as the program runs
        case ast.Tuple(elts=parts) if all(isinstance(part, ast.Constant) for part in parts):
            node = ast.Constant(None)
        case ast.Tuple(elts=parts, ctx=ast.Store()):
            node = ast.Delete(parts)  # a holder that costs nothing
        case ast.Assign(targets=[ast.Tuple() as names], value=ast.Tuple(elts=parts)):
            node = ast.Delete([names, *parts]) if len(parts) <= _LONGEST_SWAP else node
    yield node
    apart = _runs_apart(node) + [getattr(node, field, None) for field in _SKIPPED]
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt) and child not in apart:
            yield from _running_with(child)


def _log_searches(node: ast.AST) -> None:
    """The firmware goes through a text byte by byte to search it, and to find a place in it."""
    match node:
        case ast.Call(func=ast.Attribute(attr=method) as function) if method in _SEARCHES:
            function.value = _call(SCAN, function.value)
        case ast.Compare(ops=[ast.In() | ast.NotIn()]):
            node.comparators = [_call(SCAN, node.comparators[0])]


def _is_prose(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _log(work: tuple[int, ...]) -> ast.Call:
    return _call(LOG, ast.Constant(work))  # type: ignore[arg-type]  # the compiler takes tuples


def _call(name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])
