"""HLSL's types, each seen as a flat list of leaves, and the memory that holds them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

# An int or a float, or for a buffer the list of its cells.
Leaf = Any

# Floats stay multiples of a quarter up to this size, so even 16 bits hold them exactly.
FLOAT_LIMIT = 500


class Undefined(Exception):
    """The program has no one result, or takes too long to reach it."""


@dataclass(frozen=True)
class Kind:
    """The type of a leaf. A bit-field's has fewer bits than its name says."""

    name: str
    bits: int = 0
    signed: bool = False
    is_float: bool = False

    def fit(self, value: Leaf) -> Leaf:
        """The value after a conversion to this kind."""
        if self.bits == 0:
            return value
        if self.name == "bool":
            return int(value != 0)
        if self.is_float:
            if abs(value) > FLOAT_LIMIT or value * 4 % 1:
                raise Undefined
            return float(value)
        if isinstance(value, float) and value < 0 and not self.signed:
            raise Undefined
        half = 1 << self.bits - 1 if self.signed else 0
        return (int(value) + half) % (1 << self.bits) - half


BOOL = Kind("bool", 1)
INT16 = Kind("int16_t", 16, signed=True)
UINT16 = Kind("uint16_t", 16)
INT = Kind("int", 32, signed=True)
UINT = Kind("uint", 32)
INT64 = Kind("int64_t", 64, signed=True)
UINT64 = Kind("uint64_t", 64)
HALF = Kind("half", 16, signed=True, is_float=True)
FLOAT = Kind("float", 32, signed=True, is_float=True)
DOUBLE = Kind("double", 64, signed=True, is_float=True)
HANDLE = Kind("RWStructuredBuffer<uint>")


@dataclass(frozen=True)
class Member:
    """A part of a value: how to write its access, and which leaves it has."""

    access: str  # With {} for the whole.
    type: Type
    leaves: Sequence[int]


class Type:
    name: str
    leaves: tuple[Kind, ...]

    def declare(self, name: str) -> str:
        return f"{self.name} {name}"

    def members(self) -> Iterator[Member]:
        return iter(())

    def scalars(self, whole: str) -> Iterator[str]:
        """An expression for each leaf of the variable `whole`."""
        for member in self.members():
            yield from member.type.scalars(member.access.format(whole))

    @cached_property
    def is_plain(self) -> bool:
        """Whether it holds no resource."""
        return HANDLE not in self.leaves

    def fit(self, values: Sequence[Leaf]) -> list[Leaf]:
        return [kind.fit(value) for kind, value in zip(self.leaves, values, strict=False)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)


class Handle(Type):
    """A buffer of two words."""

    LENGTH = 2
    name = HANDLE.name
    leaves = (HANDLE,)

    def scalars(self, whole: str) -> Iterator[str]:
        yield f"{whole}[0]"


class Numeric(Type):
    """A scalar, a vector or a matrix, by the number of its dimensions."""

    def __init__(self, kind: Kind, *shape: int) -> None:
        self.kind = kind
        self.shape = shape
        self.name = kind.name + "x".join(map(str, shape))
        self.size = shape[0] * shape[1] if len(shape) == 2 else max(shape, default=1)
        self.leaves = (kind,) * self.size

    def of(self, kind: Kind) -> Numeric:
        return Numeric(kind, *self.shape)

    def members(self) -> Iterator[Member]:
        if self.shape:
            yield from elements(Numeric(self.kind, *self.shape[1:]), self.shape[0])

    def scalars(self, whole: str) -> Iterator[str]:
        return super().scalars(whole) if self.shape else iter([whole])


class Array(Type):
    def __init__(self, element: Type, length: int) -> None:
        self.element = element
        self.length = length
        self.name = self.declare("").replace(" [", "[")
        self.leaves = element.leaves * length

    def declare(self, name: str) -> str:
        return self.element.declare(f"{name}[{self.length}]")

    def members(self) -> Iterator[Member]:
        return elements(self.element, self.length)


def elements(element: Type, count: int) -> Iterator[Member]:
    size = len(element.leaves)
    for index in range(count):
        yield Member(f"{{}}[{index}]", element, range(index * size, (index + 1) * size))


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    bits: int = 0
    modifier: str = ""

    def leaves(self) -> tuple[Kind, ...]:
        return (replace(self.type.leaves[0], bits=self.bits),) if self.bits else self.type.leaves

    def text(self) -> str:
        width = f" : {self.bits}" if self.bits else ""
        return f"{self.modifier}{self.type.declare(self.name)}{width};"


class Struct(Type):
    """With an `argument`, it is a template that is instantiated for that type."""

    def __init__(
        self, tag: str, base: Struct | None, fields: list[Field], argument: Numeric | None
    ) -> None:
        self.tag = tag
        self.base = base
        self.own_fields = fields
        self.fields: list[Field] = (base.fields if base else []) + fields
        self.argument = argument
        self.name = f"{tag}<{argument.name}>" if argument else tag
        self.leaves = tuple(kind for field in self.fields for kind in field.leaves())

    def members(self) -> Iterator[Member]:
        first = 0
        for field in self.fields:
            size = len(field.type.leaves)
            yield Member(f"{{}}.{field.name}", field.type, range(first, first + size))
            first += size


class Cell:
    """The memory of one leaf. Its value is None until it is set."""

    __slots__ = ("atomic_updates", "kind", "value")

    def __init__(self, kind: Kind, value: Leaf = None) -> None:
        self.kind = kind
        self.value = value
        self.atomic_updates = 0


def allocate(type: Type, values: Sequence[Leaf]) -> list[Cell]:
    return [Cell(kind, kind.fit(value)) for kind, value in zip(type.leaves, values, strict=True)]


def allocate_unset(type: Type) -> list[Cell]:
    return [Cell(kind) for kind in type.leaves]


def read(cells: Sequence[Cell]) -> list[Leaf]:
    values = [cell.value for cell in cells]
    if None in values:
        raise Undefined
    return values


def write(cells: Sequence[Cell], values: Sequence[Leaf]) -> None:
    for cell, value in zip(cells, values, strict=True):
        cell.value = cell.kind.fit(value)
