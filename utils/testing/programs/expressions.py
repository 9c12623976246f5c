"""Expressions: each prints itself as HLSL, and evaluates by the rules of docs/user/language.md."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .datatypes import Cell, Kind, Leaf, Member, Numeric, Type, Undefined, allocate, read, write

MAX_STEPS = 2000


@dataclass
class Machine:
    """What lasts for a whole run."""

    globals: dict[str, list[Cell]] = field(default_factory=dict)
    steps: int = 0

    def step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise Undefined


@dataclass
class Frame:
    machine: Machine
    locals: dict[str, list[Cell]] = field(default_factory=dict)


class Node:
    """A part of a program. Its attributes that are nodes, or lists of them, are its children."""


@dataclass
class Expr(Node):
    type: Type

    def text(self) -> str:
        raise NotImplementedError

    def value(self, frame: Frame) -> list[Leaf]:
        raise NotImplementedError

    def cells(self, frame: Frame) -> list[Cell]:
        """The memory that it names, or else a temporary."""
        return allocate(self.type, self.value(frame))


class Place(Expr):
    def value(self, frame: Frame) -> list[Leaf]:
        return read(self.cells(frame))


def join(exprs: Sequence[Expr]) -> str:
    return ", ".join(expr.text() for expr in exprs)


@dataclass
class Constant(Expr):
    spelling: str
    leaves: list[Leaf]

    def text(self) -> str:
        return self.spelling

    def value(self, frame: Frame) -> list[Leaf]:
        return self.leaves


def filled(type: Type, number: int) -> Constant:
    """A constant with `number` in every leaf."""
    return Constant(type, f"(({type.name}){number})", type.fit([number] * len(type.leaves)))


@dataclass
class Variable(Place):
    name: str
    writable: bool = True

    def text(self) -> str:
        return self.name

    def cells(self, frame: Frame) -> list[Cell]:
        return frame.locals.get(self.name) or frame.machine.globals[self.name]


@dataclass
class Part(Place):
    """A field, a base, a swizzle, or an element at a constant index."""

    whole: Expr
    member: Member

    def text(self) -> str:
        return self.member.access.format(self.whole.text())

    def cells(self, frame: Frame) -> list[Cell]:
        cells = self.whole.cells(frame)
        return [cells[index] for index in self.member.leaves]


@dataclass
class Element(Place):
    """An element of an array, a vector, a matrix or a buffer, at a computed index."""

    whole: Expr
    index: Expr
    length: int

    def text(self) -> str:
        return f"{self.whole.text()}[{self.index.text()} % {self.length}u]"

    def cells(self, frame: Frame) -> list[Cell]:
        in_buffer = self.type.is_plain and not self.whole.type.is_plain
        cells: list[Cell] = self.whole.value(frame)[0] if in_buffer else self.whole.cells(frame)
        size = len(self.type.leaves)
        first = self.index.value(frame)[0] % self.length * size
        return cells[first : first + size]


def convert(values: list[Leaf], source: Type, target: Type) -> list[Leaf]:
    """Repeats one scalar, takes a matrix's corner, or takes the first leaves."""
    if len(values) == 1:
        return target.fit(values * len(target.leaves))
    if isinstance(source, Numeric) and isinstance(target, Numeric) and len(target.shape) == 2:
        stride = source.shape[1] if len(source.shape) == 2 else target.shape[1]
        values = [v for index, v in enumerate(values) if index % stride < target.shape[1]]
    return target.fit(values)


@dataclass
class Conversion(Expr):
    operand: Expr
    is_written: bool

    def text(self) -> str:
        operand = self.operand.text()
        return f"(({self.type.name}){operand})" if self.is_written else operand

    def value(self, frame: Frame) -> list[Leaf]:
        return convert(self.operand.value(frame), self.operand.type, self.type)


@dataclass
class List(Expr):
    """A constructor, or an initializer in braces."""

    items: list[Expr]
    in_braces: bool

    def text(self) -> str:
        if not self.in_braces:
            return f"{self.type.name}({join(self.items)})"
        inner, rest = self.items[:2], self.items[2:]
        return f"{{{{{join(inner)}}}, {join(rest)}}}" if rest else f"{{{join(inner)}}}"

    def value(self, frame: Frame) -> list[Leaf]:
        return self.type.fit([leaf for item in self.items for leaf in item.value(frame)])


def quotient(kind: Kind, left: int, right: int) -> int:
    if right == 0:
        raise Undefined
    result = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    if kind.fit(result) != result:
        raise Undefined
    return result


OPERATORS: dict[str, Callable[[Leaf, Leaf], Leaf]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def apply(symbol: str, kind: Kind, left: Leaf, right: Leaf) -> Leaf:
    if symbol == "/":
        return quotient(kind, left, right)
    if symbol == "%":
        return left - quotient(kind, left, right) * right
    if symbol in ("<<", ">>"):
        count = right % kind.bits
        return left << count if symbol == "<<" else left >> count
    return OPERATORS[symbol](left, right)


def apply_to_each(symbol: str, type: Type, left: list[Leaf], right: list[Leaf]) -> list[Leaf]:
    return [apply(symbol, type.leaves[0], a, b) for a, b in zip(left, right, strict=True)]


@dataclass
class Binary(Expr):
    symbol: str
    left: Expr
    right: Expr

    def text(self) -> str:
        return f"({self.left.text()} {self.symbol} {self.right.text()})"

    def value(self, frame: Frame) -> list[Leaf]:
        left = self.left.value(frame)
        if self.symbol in ("&&", "||") and bool(left[0]) == (self.symbol == "||"):
            return left
        right = self.right.value(frame)
        if self.symbol in ("&&", "||", ","):
            return right
        return self.type.fit(apply_to_each(self.symbol, self.left.type, left, right))


@dataclass
class Operation(Expr):
    """A unary operator or an intrinsic, which `compute` defines on its operands' leaves."""

    pattern: str
    operands: list[Expr]
    compute: Callable[..., list[Leaf]]

    def text(self) -> str:
        return self.pattern.format(join(self.operands))

    def value(self, frame: Frame) -> list[Leaf]:
        return self.type.fit(self.compute(*[operand.value(frame) for operand in self.operands]))


@dataclass
class Conditional(Expr):
    condition: Expr
    if_true: Expr
    if_false: Expr

    def text(self) -> str:
        return f"({self.condition.text()} ? {self.if_true.text()} : {self.if_false.text()})"

    def value(self, frame: Frame) -> list[Leaf]:
        return (self.if_true if self.condition.value(frame)[0] else self.if_false).value(frame)


@dataclass
class Assignment(Place):
    symbol: str  # Empty for a plain assignment.
    target: Expr
    source: Expr

    def text(self) -> str:
        return f"({self.target.text()} {self.symbol}= {self.source.text()})"

    def cells(self, frame: Frame) -> list[Cell]:
        values = self.source.value(frame)
        cells = self.target.cells(frame)
        if self.symbol:
            values = apply_to_each(self.symbol, self.type, read(cells), values)
        write(cells, values)
        return cells


@dataclass
class Increment(Place):
    symbol: str
    target: Expr
    is_prefix: bool

    def text(self) -> str:
        target, symbol = self.target.text(), self.symbol * 2
        return f"({symbol}{target})" if self.is_prefix else f"({target}{symbol})"

    def cells(self, frame: Frame) -> list[Cell]:
        cells = self.target.cells(frame)
        old = read(cells)
        write(cells, apply_to_each(self.symbol, self.type, old, [1] * len(old)))
        return cells if self.is_prefix else allocate(self.type, old)
