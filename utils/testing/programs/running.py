"""Compiles programs in each way, several to a shader, and checks what they compute."""

from __future__ import annotations

import os
import re
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .spirv_interpreter import Interpreter
from .spirv_operations import Trap
from .statements import INPUTS, SHARED_BUFFERS, DeclareBuffer, Program

WAY_FLAGS = {
    "O0": "-O0",
    "O3": "-O3",
    "right-to-left": "-right-to-left",
    "debug": "-fspv-debug=vulkan",
}
WAYS = [*WAY_FLAGS, "printed"]
LAYOUTS = [[], ["-fvk-use-dx-layout"], ["-fvk-use-gl-layout"], ["-fvk-use-scalar-layout"], ["-Zpr"]]
TARGETS = ["vulkan1.0", "vulkan1.2", "vulkan1.3"]
SECONDS_ALLOWED = 120

SPIRV_HEADER_BYTES = 20
OP_NAME, OP_MEMBER_NAME = 5, 6

# Each shader runs once, so lavapipe's optimizer and threads would only cost time.
ENVIRONMENT = {
    "GALLIVM_PERF": "nopt",
    "LP_NATIVE_VECTOR_WIDTH": "128",
    "LP_NUM_THREADS": "0",
    "MESA_SHADER_CACHE_DISABLE": "true",
    **os.environ,
}


@dataclass(frozen=True)
class Failure:
    ways: Sequence[str]
    message: str

    def kind(self) -> str:
        """The first complaint without its names and numbers, to tell one fault from another."""
        lines = self.message.splitlines() or [""]
        first = next((line for line in lines if re.search("error|Assertion", line)), lines[0])
        return re.sub(r"'[^']*'|\S*[\d/%]\S*", "", first)


def flags_for(turn: int) -> list[str]:
    """Shaders take turns through every pairing of a layout and a target."""
    target = f"-fspv-target-env={TARGETS[turn % len(TARGETS)]}"
    return ["-T", "cs_6_2", "-enable-16bit-types", target, *LAYOUTS[turn % len(LAYOUTS)]]


def results_of(programs: Sequence[Program]) -> list[int]:
    return [result for program in programs for result in program.results()]


def shader_lines(programs: Sequence[Program], turn: int) -> Iterator[str]:
    """A test in the form of those under test/."""
    yield f"// RUN: %execute {' '.join(flags_for(turn))}"
    yield f"// EXEC: buffer In = uint {' '.join(map(str, INPUTS))}"
    buffers = [d.name for p in programs for d in p.globals if isinstance(d, DeclareBuffer)]
    yield from (f"// EXEC: buffer {name} = uint 0*128" for name in SHARED_BUFFERS + buffers)
    yield f"// EXEC: expect Out = uint {' '.join(map(str, results_of(programs)))}"
    yield "StructuredBuffer<uint> In;"
    yield "RWStructuredBuffer<uint> Out, First, Second, Pool[2];"
    yield "static uint lane;"
    for program in programs:
        yield from program.lines()
    lanes = programs[0].lanes
    yield f"[numthreads({lanes}, 1, 1)]\nvoid main(uint index : SV_GroupIndex) {{"
    yield "  lane = index;"
    yield from (f"  Out[{at * lanes} + lane] = p{p.seed}::run();" for at, p in enumerate(programs))
    yield "}"


def shader_text(programs: Sequence[Program], turn: int) -> str:
    return "".join(line + "\n" for line in shader_lines(programs, turn))


def complaint(*command: str | Path) -> str | None:
    """What the command printed, if it failed."""
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, env=ENVIRONMENT, timeout=SECONDS_ALLOWED
        )
    except subprocess.TimeoutExpired:
        return f"error: {command[0]} did not finish"
    return (done.stderr or f"error: status {done.returncode}") if done.returncode else None


def without_names(module: bytes) -> bytes:
    """Most printed programs compile to the module of -O3, but for their variables' names."""
    start = SPIRV_HEADER_BYTES
    kept = [module[:start]]
    while start < len(module):
        opcode, words = struct.unpack_from("<HH", module, start)
        if opcode not in (OP_NAME, OP_MEMBER_NAME):
            kept.append(module[start : start + words * 4])
        start += words * 4
    return b"".join(kept)


def interpret(module: Path, expected: list[int]) -> str | None:
    """What is wrong with the module, if anything."""
    try:
        results = Interpreter(module).run(INPUTS)[: len(expected)]
    except Trap as trap:
        return f"error: the interpreter met {trap}"
    if results != expected:
        return f"error: the interpreter got\n{results}, and the model\n{expected}"
    return None


def check(
    programs: Sequence[Program], turn: int, ways: Sequence[str], on_device: bool
) -> Failure | None:
    expected = results_of(programs)
    compiler = ["hlslspv", "-verify-each", "-no-warnings", *flags_for(turn)]
    with tempfile.TemporaryDirectory() as folder:
        source, printed = Path(folder, "source.hlsl"), Path(folder, "printed.hlsl")
        source.write_text(shader_text(programs, turn))
        distinct: dict[bytes, Path] = {}
        for way in ways:
            module = Path(folder, f"{way}.spv")
            if way == "printed":
                message = complaint(*compiler, "-emit-hlsl", source, "-Fo", printed)
                message = message or complaint(*compiler, printed, "-Fo", module)
            else:
                message = complaint(*compiler, WAY_FLAGS[way], source, "-Fo", module)
            if not message and (code := without_names(module.read_bytes())) not in distinct:
                distinct[code] = module
                message = interpret(module, expected)
            if message:
                return Failure([way], message)
        runner = ["hlslspv-run", "--prefix=EXEC"]
        if on_device and (message := complaint(*runner, source, *distinct.values())):
            return Failure([module.stem for module in distinct.values()], message)
    return None
