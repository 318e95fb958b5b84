"""Lets modules share a few short private names before they are compiled.

A board keeps every name that it has ever loaded, and compares each new one with them all. Lines
stay where they are, so a traceback still leads to the source.
"""

import ast
import re
from collections.abc import Iterable
from itertools import count

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")


def with_short_names(sources: dict[str, str]) -> dict[str, str]:
    """Two names become one only if no module sees both, itself or through a base class."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    fixed = {name for tree in trees.values() for name in _must_stay(tree)}
    names = {path: set(_PRIVATE.findall(source)) - fixed for path, source in sources.items()}
    scopes = [{name for base in _lineage(path, trees) for name in names[base]} for path in trees]
    short: dict[str, str] = {}
    for name in sorted(set().union(*scopes)):
        taken = fixed | {
            short.get(other, "") for scope in scopes if name in scope for other in scope
        }
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    return {
        path: _PRIVATE.sub(lambda match: short.get(match[0], match[0]), source)
        for path, source in sources.items()
    }


def _must_stay(tree: ast.Module) -> Iterable[str]:
    """What looks like a private name in a text, and what belongs to another object."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            yield from _PRIVATE.findall(repr(node.value))
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            yield node.attr


def _lineage(path: str, trees: dict[str, ast.Module]) -> set[str]:
    """The module, and those that hold its classes' ancestors."""
    bases = {ast.unparse(base) for node in _classes(trees[path]) for base in node.bases}
    parents = [
        other
        for other, tree in trees.items()
        if other != path and any(node.name in bases for node in _classes(tree))
    ]
    return {path}.union(*(_lineage(parent, trees) for parent in parents))


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [node for node in tree.body if isinstance(node, ast.ClassDef)]
