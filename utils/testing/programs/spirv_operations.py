"""SPIR-V's types and arithmetic, as its specification defines them.

A scalar is a float or an unsigned int, and a composite is a list that is never changed. Floats are
not rounded, since those of a generated program are exact.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

Value = Any


class Trap(Exception):
    """The module does something whose behavior is undefined."""


@dataclass
class SpirvType:
    bits: int = 0  # Of a scalar; 1 for a bool.
    is_float: bool = False
    parts: list[SpirvType] = field(default_factory=list)  # A pointer's one part is its target.

    def fill(self, make: Callable[[SpirvType], Value]) -> Value:
        return make(self) if self.bits else [part.fill(make) for part in self.parts]

    def fit(self, number: Value) -> Value:
        return float(number) if self.is_float else number & (1 << self.bits) - 1

    def signed(self, value: Value) -> Value:
        if self.bits:
            return value - (value >> self.bits - 1 << self.bits)
        return [part.signed(x) for part, x in zip(self.parts, value, strict=True)]


def divide(bits: int, a: int, b: int) -> int:
    if b == 0 or (a == -(1 << bits - 1) and b == -1):
        raise Trap(f"division of {a} by {b}")
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def shift_right(bits: int, a: int, count: int) -> int | None:
    return a >> count if 0 <= count < bits else None


def extract_bits(bits: int, base: int, offset: int, count: int) -> int | None:
    return base >> offset & (1 << count) - 1 if offset + count <= bits else None


def extract_signed_bits(bits: int, base: int, offset: int, count: int) -> int | None:
    found = extract_bits(bits, base, offset, count)
    return found and SpirvType(count).signed(found)


def insert_bits(bits: int, base: int, part: int, offset: int, count: int) -> int | None:
    mask = (1 << count) - 1 << offset
    return base & ~mask | part << offset & mask if offset + count <= bits else None


# Each takes the width of its result and one scalar of each operand. None is an undefined value.
ScalarRule = Callable[..., Value]


def of_any_width(rules: dict[str, Callable[..., Value]]) -> dict[str, ScalarRule]:
    def adapt(rule: Callable[..., Value]) -> ScalarRule:
        return lambda _, *operands: rule(*operands)

    return {name: adapt(rule) for names, rule in rules.items() for name in names.split()}


UNSIGNED_RULES: dict[str, ScalarRule] = of_any_width(
    {
        "IAdd FAdd AtomicIAdd": operator.add,
        "ISub FSub": operator.sub,
        "IMul FMul VectorTimesScalar MatrixTimesScalar": operator.mul,
        "SNegate FNegate": operator.neg,
        "BitwiseAnd LogicalAnd": operator.and_,
        "BitwiseOr LogicalOr AtomicOr": operator.or_,
        "BitwiseXor AtomicXor": operator.xor,
        "Not LogicalNot": operator.invert,
        "IEqual LogicalEqual FOrdEqual": operator.eq,
        "INotEqual LogicalNotEqual FUnordNotEqual": operator.ne,
        "ULessThan FOrdLessThan": operator.lt,
        "ULessThanEqual FOrdLessThanEqual": operator.le,
        "UGreaterThan FOrdGreaterThan": operator.gt,
        "UGreaterThanEqual FOrdGreaterThanEqual": operator.ge,
        "UConvert FConvert ConvertUToF": operator.pos,
        "UMin NMin": min,
        "UMax NMax": max,
        "FAbs": abs,
        "BitCount": int.bit_count,
        "FindILsb": lambda a: (a & -a).bit_length() - 1,
        "FindUMsb": lambda a: a.bit_length() - 1,
    }
) | {
    "UDiv": divide,
    "UMod": lambda bits, a, b: a - divide(bits, a, b) * b,
    "ShiftLeftLogical": lambda bits, a, count: a << count if count < bits else None,
    "ShiftRightLogical": shift_right,
    "BitFieldUExtract": extract_bits,
    "BitFieldSExtract": extract_signed_bits,
    "BitFieldInsert": insert_bits,
    "BitReverse": lambda bits, a: int(f"{a:0{bits}b}"[::-1], 2),
    "ConvertFToU": lambda bits, a: int(a) if -1 < a < 2**bits else None,
    "ConvertFToS": lambda bits, a: int(a) if abs(a) < 2 ** (bits - 1) else None,
}

# These read their operands as signed.
SIGNED_RULES: dict[str, ScalarRule] = of_any_width(
    {
        "SLessThan": operator.lt,
        "SLessThanEqual": operator.le,
        "SGreaterThan": operator.gt,
        "SGreaterThanEqual": operator.ge,
        "SConvert ConvertSToF": operator.pos,
        "SMin": min,
        "SMax": max,
        "SAbs": abs,
    }
) | {"SDiv": divide, "ShiftRightArithmetic": shift_right}


def checked(whole: Sequence[Value], index: int) -> int:
    if index >= len(whole):
        raise Trap(f"index {index} into {len(whole)} elements")
    return index


def part_at(whole: Value, path: Sequence[int]) -> Value:
    for index in path:
        whole = whole[checked(whole, index)]
    return whole


def with_part(whole: Value, path: Sequence[int], part: Value) -> Value:
    if not path:
        return part
    index = checked(whole, path[0])
    return [*whole[:index], with_part(whole[index], path[1:], part), *whole[index + 1 :]]


def select(condition: Value, if_true: Value, if_false: Value) -> Value:
    if isinstance(condition, list):
        return list(map(select, condition, if_true, if_false))
    return if_true if condition else if_false


def dot(a: list[float], b: list[float]) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def transpose(columns: Value) -> Value:
    return [list(row) for row in zip(*columns, strict=True)]


def matrix_times_vector(columns: Value, vector: Value) -> Value:
    return [dot(row, vector) for row in transpose(columns)]


# These take whole operands.
WHOLE_RULES: dict[str, Callable[..., Value]] = {
    "CopyObject": lambda a: a,
    "CopyLogical": lambda a: a,
    "Select": select,
    "Any": max,
    "All": min,
    "Dot": dot,
    "Transpose": transpose,
    "MatrixTimesVector": matrix_times_vector,
    "VectorTimesMatrix": lambda vector, columns: [dot(vector, column) for column in columns],
    "MatrixTimesMatrix": lambda left, right: [matrix_times_vector(left, c) for c in right],
    "VectorExtractDynamic": lambda vector, index: part_at(vector, [index]),
    "VectorInsertDynamic": lambda vector, part, index: with_part(vector, [index], part),
}
