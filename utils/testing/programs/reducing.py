"""Shrinks a program for as long as it keeps failing in the same way."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from .datatypes import Undefined
from .expressions import Assignment, Element, Expr, Increment, Node, Part, filled
from .statements import Atomic, Case, Jump, Program, Stmt

Test = Callable[[], bool]


def slots(node: Any) -> Iterator[tuple[str, Any]]:
    for field in dataclasses.fields(node):
        if not field.metadata.get("is_reference"):
            yield field.name, getattr(node, field.name)


def children(node: Node) -> Iterator[Node]:
    for _, held in slots(node):
        yield from (x for x in (held if isinstance(held, list) else [held]) if isinstance(x, Node))


def descendants(node: Node) -> Iterator[Node]:
    for child in children(node):
        yield child
        yield from descendants(child)


def simpler_expressions(expr: Expr, is_written: bool) -> Iterator[Expr]:
    if expr.type.is_plain and not is_written and any(children(expr)):
        yield filled(expr.type, 1)
        yield filled(expr.type, 0)
    if not is_written:
        yield from (x for x in children(expr) if isinstance(x, Expr) and x.type == expr.type)


def simpler_statements(stmt: Node) -> Iterator[list[Stmt]]:
    yield []
    if isinstance(stmt, Case):
        return
    for _, held in slots(stmt):
        if isinstance(held, list) and held and isinstance(held[0], Stmt | Case):
            body = held[0].body if isinstance(held[0], Case) else held
            if not any(isinstance(x, Jump) for x in descendants(stmt)):
                yield body


class Reducer:
    def __init__(self, program: Program, still_fails: Test) -> None:
        self.program = program
        self.still_fails = still_fails
        self.tried: set[str] = set()

    def accepts(self) -> bool:
        """Whether the program, as it now is, is valid and fails."""
        text = "\n".join(self.program.lines())
        if text in self.tried:
            return False
        self.tried.add(text)
        try:
            self.program.results()
        except (Undefined, KeyError):
            return False
        return self.still_fails()

    def reduce_list(self, items: list[Any]) -> None:
        """Drops or unwraps statements, and whatever else may be left out."""
        for index in reversed(range(len(items))):
            item = items[index]
            for replacement in simpler_statements(item):
                items[index : index + 1] = replacement
                if self.accepts():
                    break
                items[index : index + len(replacement)] = [item]

    def reduce_expr(self, expr: Expr, put: Callable[[Expr], None], is_written: bool) -> None:
        for replacement in simpler_expressions(expr, is_written):
            put(replacement)
            if self.accepts():
                return self.reduce_expr(replacement, put, is_written)
        put(expr)
        self.reduce(expr, is_written)

    def reduce(self, node: Node, is_written: bool = False) -> None:
        for name, held in slots(node):
            written = (isinstance(node, Assignment | Increment | Atomic) and name == "target") or (
                isinstance(node, Part | Element) and name == "whole" and is_written
            )
            if isinstance(held, Expr):
                self.reduce_expr(held, partial(setattr, node, name), written)
            elif isinstance(held, Node):
                self.reduce(held)
            elif isinstance(held, list) and not isinstance(node, Expr):
                self.reduce_list(held)
                for item in reversed(held):
                    self.reduce(item)
            elif isinstance(held, list):
                for index, item in enumerate(held):
                    if isinstance(item, Expr):
                        self.reduce_expr(item, partial(held.__setitem__, index), False)


def reduce(program: Program, still_fails: Test) -> None:
    """Changes `program` in place. A step to invalid HLSL fails in another way, and is undone."""
    reducer, size = Reducer(program, still_fails), 0
    while size != (size := len("".join(program.lines()))):
        reducer.reduce(program)
