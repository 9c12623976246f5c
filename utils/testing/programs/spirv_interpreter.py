"""Runs the SPIR-V that generated programs compile to, one invocation after another.

It is stricter than a driver: every undefined value is noise, and undefined behavior is a Trap.
There are no barriers, so two invocations that store to one scalar race.
"""

from __future__ import annotations

import struct
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from .spirv_operations import (
    SIGNED_RULES,
    UNSIGNED_RULES,
    WHOLE_RULES,
    ScalarRule,
    SpirvType,
    Trap,
    Value,
    part_at,
    with_part,
)

MAX_BLOCKS = 100_000
BUFFER_LENGTH = 40

# Its result, its opcode without "Op", and its operands, of which the first is the result's type.
Instruction = tuple[str, str, list[str]]


@dataclass
class Function:
    parameters: list[str] = field(default_factory=list)
    first_block: str = ""


@dataclass
class Memory:
    contents: Value
    # The invocation that has stored to each scalar, by its path.
    writers: dict[tuple[int, ...], int] = field(default_factory=dict)


@dataclass
class Pointer:
    memory: Memory
    path: list[int]

    def load(self) -> Value:
        return part_at(self.memory.contents, self.path)

    def store(self, value: Value) -> None:
        self.memory.contents = with_part(self.memory.contents, self.path, value)


def scalar_paths(path: tuple[int, ...], value: Value) -> Iterator[tuple[int, ...]]:
    if not isinstance(value, list):
        yield path
        return
    for index, part in enumerate(value):
        yield from scalar_paths((*path, index), part)


def parse_number(text: str, type: SpirvType) -> Value:
    if type.is_float:
        return float.fromhex(text) if "x" in text else float(text)
    return type.fit(int(text))


class Interpreter:
    """Without recursion, one table can hold the latest value of every id."""

    def __init__(self, module: Path) -> None:
        self.noise = Random(0)
        self.blocks_left = MAX_BLOCKS
        self.ids: dict[str, str] = {}  # By name.
        self.types: dict[str, SpirvType] = {}  # Of types and of values.
        self.values: dict[str, Value] = {}
        self.blocks: dict[str, list[Instruction]] = {}
        self.functions: dict[str, Function] = {}
        self.entry_point = ""
        self.lane, self.lanes = 0, 1
        # The variables of which each invocation has its own.
        self.private: list[tuple[str, list[str]]] = []
        command = ["spirv-dis", "--raw-id", "--no-header", "--no-indent", str(module)]
        self.read(subprocess.run(command, capture_output=True, text=True, check=True).stdout)

    def read(self, text: str) -> None:
        function, block = Function(), list[Instruction]()
        for words in map(str.split, text.splitlines()):
            result, words = (words[0], words[2:]) if words[0][0] == "%" else ("", words)
            opcode, operands = words[0].removeprefix("Op"), words[1:]
            if opcode == "ExtInst" and operands[2].startswith("Debug"):
                continue
            if result and operands and operands[0] in self.types:
                self.types[result] = self.types[operands[0]]
            if opcode == "Function":
                function = self.functions[result] = Function()
            elif opcode == "FunctionParameter":
                function.parameters.append(result)
            elif opcode == "Label":
                function.first_block = function.first_block or result
                block = self.blocks[result] = []
            elif not self.functions:
                self.declare(result, opcode, operands)
            elif opcode not in ("SelectionMerge", "LoopMerge", "FunctionEnd"):
                block.append((result, opcode, operands))

    def declare(self, result: str, opcode: str, operands: list[str]) -> None:
        if opcode == "EntryPoint":
            self.entry_point = operands[1]
        elif opcode == "ExecutionMode" and operands[1] == "LocalSize":
            self.lanes = int(operands[2])
        elif opcode == "Variable" and operands[1] in ("Private", "Input"):
            self.private.append((result, operands[1:]))
        elif opcode == "Name":
            self.ids[operands[1].strip('"')] = operands[0]
        elif opcode.startswith("Type"):
            self.types[result] = self.make_type(opcode.removeprefix("Type"), operands)
        elif result in self.types:
            self.values[result] = self.evaluate(opcode, self.types[result], operands[1:])

    def make_type(self, kind: str, operands: list[str]) -> SpirvType:
        match kind:
            case "Bool":
                return SpirvType(1)
            case "Int" | "Float":
                return SpirvType(int(operands[0]), kind == "Float")
            case "Vector" | "Matrix":
                count = int(operands[1])
            case "Array":
                count = self.values[operands[1]]
            case "RuntimeArray":
                count = BUFFER_LENGTH
            case _:
                return SpirvType(parts=[self.types[id] for id in operands if id in self.types])
        return SpirvType(parts=[self.types[operands[0]]] * count)

    def undefined(self, scalar: SpirvType) -> Value:
        return scalar.fit(self.noise.getrandbits(64))

    def each(self, rule: ScalarRule, type: SpirvType, operands: Sequence[Value]) -> Value:
        """Applies a rule to each scalar of the result. A scalar operand serves them all."""
        if type.bits:
            value = rule(type.bits, *operands)
            return self.undefined(type) if value is None else type.fit(value)
        return [
            self.each(rule, part, [x[index] if isinstance(x, list) else x for x in operands])
            for index, part in enumerate(type.parts)
        ]

    def evaluate(self, opcode: str, type: SpirvType, operands: list[str]) -> Value:
        # What is not an id is a literal.
        values = [self.values.get(word, word) for word in operands]
        if rule := SIGNED_RULES.get(opcode):
            return self.each(rule, type, [self.types[x].signed(self.values[x]) for x in operands])
        if opcode.startswith("Atomic") and (rule := UNSIGNED_RULES.get(opcode)):
            old = values[0].load()
            values[0].store(self.each(rule, type, [old, values[-1]]))
            return old
        if rule := UNSIGNED_RULES.get(opcode):
            return self.each(rule, type, values)
        if rule := WHOLE_RULES.get(opcode):
            return rule(*values)
        return self.evaluate_irregular(opcode, type, operands, values)

    def evaluate_irregular(
        self, opcode: str, type: SpirvType, operands: list[str], values: list[Value]
    ) -> Value:
        match opcode.removeprefix("Spec"):
            case "Load":
                return values[0].load()
            case "AccessChain":
                return Pointer(values[0].memory, values[0].path + values[1:])
            case "Variable":
                first = values[1] if values[1:] else type.parts[0].fill(self.undefined)
                return Pointer(Memory(first), [])
            case "CompositeExtract":
                return part_at(values[0], list(map(int, operands[1:])))
            case "CompositeInsert":
                return with_part(values[1], list(map(int, operands[2:])), values[0])
            case "CompositeConstruct" | "ConstantComposite":
                if len(values) == len(type.parts):
                    return values
                return [x for v in values for x in (v if isinstance(v, list) else [v])]
            case "VectorShuffle":
                return [part_at(values[0] + values[1], [int(lane)]) for lane in operands[2:]]
            case "Bitcast" if type == self.types[operands[0]]:
                return values[0]
            case "Bitcast" if type == SpirvType(32) and self.types[operands[0]].bits == 32:
                return int.from_bytes(struct.pack(">f", values[0]), "big")
            case "Constant":
                return parse_number(operands[0], type)
            case "ConstantTrue" | "ConstantFalse":
                return int(opcode.endswith("True"))
            case "ConstantNull":
                return type.fill(lambda scalar: scalar.fit(0))
            case "Undef":
                return type.fill(self.undefined)
            case "ConstantOp":
                # It is computed ahead of any branch that guards it, so only a use can be wrong.
                with suppress(Trap):
                    return self.evaluate(operands[0], type, operands[1:])
                return type.fill(self.undefined)
            case "ExtInst":
                return self.evaluate(operands[1], type, operands[2:])
            case "FunctionCall":
                return self.call(self.functions[operands[0]], values[1:])
        raise Trap(f"Op{opcode}, which the interpreter lacks")

    def store(self, pointer: Pointer, value: Value) -> None:
        pointer.store(value)
        for path in scalar_paths(tuple(pointer.path), value) if self.lanes > 1 else ():
            if pointer.memory.writers.setdefault(path, self.lane) != self.lane:
                raise Trap("a store that races with another invocation's")

    def successor(self, opcode: str, operands: list[str]) -> str:
        if opcode == "Branch":
            return operands[0]
        if opcode == "BranchConditional":
            return operands[1] if self.values[operands[0]] else operands[2]
        if opcode != "Switch":
            raise Trap(f"Op{opcode}")
        selector, default, *cases = operands
        for literal, label in zip(cases[::2], cases[1::2], strict=True):
            if parse_number(literal, self.types[selector]) == self.values[selector]:
                return label
        return default

    def call(self, function: Function, arguments: Sequence[Value]) -> Value:
        values, previous, label = self.values, "", function.first_block
        values.update(zip(function.parameters, arguments, strict=True))
        while self.blocks_left:
            self.blocks_left -= 1
            *body, (_, last, targets) = self.blocks[label]
            # Phis take their values at once.
            values |= {
                result: values[operands[operands.index(previous) - 1]]
                for result, opcode, operands in body
                if opcode == "Phi"
            }
            for result, opcode, operands in body:
                if opcode == "Store":
                    self.store(values[operands[0]], values[operands[1]])
                elif opcode != "Phi":
                    values[result] = self.evaluate(opcode, self.types[result], operands[1:])
            if last.startswith("Return"):
                return values[targets[0]] if targets else None
            previous, label = label, self.successor(last, targets)
        raise Trap("a loop that does not end")

    def words_of(self, buffer: str) -> Pointer:
        """The elements of a structured buffer."""
        return Pointer(self.values[self.ids[buffer]].memory, [0])

    def run(self, inputs: list[int]) -> list[int]:
        """Puts `inputs` in the buffer In, and returns what is then in Out."""
        if "In" in self.ids:
            self.words_of("In").store(inputs)
        for lane in range(self.lanes):
            self.lane = lane
            for variable, operands in self.private:
                self.values[variable] = self.evaluate("Variable", self.types[variable], operands)
                if operands[0] == "Input":
                    self.values[variable].store(lane)
            self.call(self.functions[self.entry_point], [])
        return list(self.words_of("Out").load())
