"""Reads what hlslspv-run prints, and finds where two runs differ."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator

from .inputs import UINT, Output, Texel

Results = dict[str, list[float]]
Place = tuple[str, int]

# A word below this is a small integer, since as a float it would be denormal.
SMALLEST_FLOAT = 1 << 23


def parse_results(text: str) -> Results:
    results: Results = {}
    for line in text.splitlines():
        name, is_first, rest = line.partition(" =")
        if is_first:
            values = results[name] = []
        values += map(float, (rest if is_first else line).split())
    return results


def are_close(a: float, b: float, tolerance: float) -> bool:
    both_nan = math.isnan(a) and math.isnan(b)
    return both_nan or math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance)


def are_close_as(packing: str, a: float, b: float, tolerance: float) -> bool:
    first, second = (struct.unpack(packing, struct.pack("<I", int(word))) for word in (a, b))
    return all(are_close(x, y, tolerance) for x, y in zip(first, second, strict=True))


def are_equal(output: Output, index: int, a: float, b: float, tolerance: float) -> bool:
    if isinstance(texel := output.contents, Texel):
        if index % texel.channels >= output.written_channels:
            return True
        if texel.is_normalized:
            return abs(a - b) <= 1
        return texel.scalar.family == "float" and are_close(a, b, tolerance)
    scalar = texel.get(index * 4)
    if scalar and scalar.family == "float" and scalar.size < 8:
        return are_close_as("<f" if scalar.size == 4 else "<2e", a, b, tolerance)
    # Shaders keep floats in unsigned words.
    return scalar == UINT and min(a, b) >= SMALLEST_FLOAT and are_close_as("<f", a, b, tolerance)


def differences(
    outputs: dict[str, Output], first: Results, second: Results, tolerance: float
) -> Iterator[Place]:
    for name, output in outputs.items():
        for index, (a, b) in enumerate(zip(first[name], second[name], strict=True)):
            if a != b and not are_equal(output, index, a, b, tolerance):
                yield name, index
