"""Checks that the host header and the shader agree on the bytes of random structs.

In each layout, with and without -fvk-portable-layout, C++ packs random values, a shader changes
and stores them, and C++ must unpack the changed values. In a portable constant buffer, arrays of
numbers and matrices must also have their natural strides. hlslspv, hlslspv-run, spirv-dis and
spirv-val are taken from PATH. A failing batch leaves its files in the work folder.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from testing import random_structs as gen

LAYOUTS = {
    "relaxed": [],
    "dx": ["-fvk-use-dx-layout"],
    "gl": ["-fvk-use-gl-layout"],
    "scalar": ["-fvk-use-scalar-layout"],
}
# Structs in one shader and one C++ program.
BATCH = 10


class Fault(Exception):
    pass


class Strides:
    """Compares a module's strides with those of a language that has none."""

    def __init__(self, disassembly: list[str]) -> None:
        self.lines = [line.split() for line in disassembly]
        self.defined = {words[0]: words[2:] for words in self.lines if words[1:2] == ["="]}

    def decoration(self, *start: str) -> int | None:
        found = (words for words in self.lines if words[: len(start)] == list(start))
        return next((int(words[-1]) for words in found), None)

    def natural_size(self, of: str) -> int | None:
        """None for what is not a scalar or a vector, widened or not."""
        opcode, *operands = self.defined[of]
        if opcode in ("OpTypeInt", "OpTypeFloat"):
            return int(operands[0]) // 8
        if opcode == "OpTypeVector":
            return self.vector_size(operands[0], int(operands[1]))
        if opcode == "OpTypeStruct" and of.startswith("%element"):
            # Vectors of 16 bits are filled up; any other such struct holds what was split.
            if all(member.startswith(("%v4half", "%v4short", "%v4ushort")) for member in operands):
                return 8 * len(operands) if len(operands) <= 2 else None
        return None

    def vector_size(self, scalar: str, length: int) -> int:
        return int(self.defined[scalar][1]) // 8 * (4 if length == 3 else length)

    def check(self, of: str, struct: str = "", index: str = "") -> None:
        """The type is that of a member of a struct, or of a part of that."""
        opcode, *operands = self.defined[of]
        stride = natural = None
        if opcode == "OpTypeStruct":
            for position, member in enumerate(operands):
                self.check(member, of, str(position))
        elif opcode == "OpTypeArray":
            self.check(operands[0], struct, index)
            stride = self.decoration("OpDecorate", of, "ArrayStride")
            natural = self.natural_size(operands[0])
        elif opcode == "OpTypeMatrix":
            _, scalar, rows = self.defined[operands[0]]
            by_rows = ["OpMemberDecorate", struct, index, "RowMajor"] in self.lines
            stride = self.decoration("OpMemberDecorate", struct, index, "MatrixStride")
            natural = self.vector_size(scalar, int(operands[1] if by_rows else rows))
        if natural is not None and stride != natural:
            raise Fault(f"{of} in {struct} has a stride of {stride}, and not {natural}")

    def check_constant_buffers(self) -> None:
        for words in self.lines:
            if words[:1] == ["OpDecorate"] and words[2:] == ["Block"]:
                self.check(words[1])


class Batch:
    def __init__(self, seed: int, folder: Path) -> None:
        rng = random.Random(seed)
        self.folder = folder
        self.structs = gen.random_structs(rng, BATCH)
        self.sources = [rng.choice(gen.SOURCES) for _ in self.structs]
        self.values = [[gen.random_value(rng, n) for n in gen.scalars(s)] for s in self.structs]
        self.flags = ["-T", "cs_6_2", "-enable-16bit-types", "-verify-each"]
        self.flags += [rng.choice(["-Zpr", "-Zpc"]), rng.choice(["-O0", "-O3", "-O3"])]
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "shader.hlsl").write_text(gen.shader(rng, self.structs, self.sources))
        (folder / "host.cpp").write_text(gen.host_program(self.structs, list(LAYOUTS)))

    def run(self, *command: str, stdin: str = "") -> list[str]:
        done = subprocess.run(command, cwd=self.folder, input=stdin, text=True, capture_output=True)
        if done.returncode != 0:
            raise Fault(f"{' '.join(command)} failed:\n{done.stderr[:2000]}")
        return done.stdout.splitlines()

    def compile(self, layout: str) -> list[str]:
        """Returns the modules that differ."""
        plain, portable = f"{layout}.spv", f"{layout}.portable.spv"
        command = ["hlslspv", "shader.hlsl", *self.flags, *LAYOUTS[layout]]
        self.run(*command, "-Fo", plain, "-Fhost", f"{layout}.h")
        self.run(*command, "-Fo", portable, "-fvk-portable-layout", "-Vd")
        self.run("spirv-val", "--target-env", "vulkan1.0", portable)
        Strides(self.run("spirv-dis", portable)).check_constant_buffers()
        same = (self.folder / plain).read_bytes() == (self.folder / portable).read_bytes()
        return [plain] if same else [plain, portable]

    def describe_run(self, first: int) -> str:
        """Packs the values with the converters from `first` on, as hlslspv-run's input."""
        requests = "".join(
            f"{first + 2 * index + side} {' '.join(map(str, values))}\n"
            for index, values in enumerate(self.values)
            for side in (0, 1)
        )
        packed = self.run("./host", "pack", stdin=requests)
        text = ""
        for struct, source, words, like_output in zip(
            self.structs, self.sources, packed[::2], packed[1::2], strict=True
        ):
            name = struct.name
            before = f"65535*{len(words.split())}" if source == "StructuredBuffer" else ""
            # Drivers check bounds in whole registers.
            text += f"buffer In{name} = uint16 {before} {words} 0*8\n"
            text += f"buffer Out{name} = uint16 0*{2 * len(like_output.split())} 0*8\n"
            text += f"print Out{name}\n"
            if source == "pointer":
                text += f"buffer Address{name} = &In{name}\n"
        return text

    def check_module(self, first: int, description: str, module: str) -> None:
        requests = ""
        for index, line in enumerate(self.run("hlslspv-run", description, module)):
            words = line.split()[2:]
            size = (len(words) - 8) // 2
            if set(words[:size] + words[2 * size :]) != {"0"}:
                raise Fault(f"{module} wrote outside element 1 of {line}")
            requests += f"{first + 2 * index + 1} {' '.join(words[size : 2 * size])}\n"
        unpacked = self.run("./host", stdin=requests)
        for struct, values, line in zip(self.structs, self.values, unpacked, strict=True):
            pairs = enumerate(zip(gen.scalars(struct), values, strict=True), 1)
            expected = [gen.changed(scalar, value, at) for at, (scalar, value) in pairs]
            if list(map(float, line.split())) != expected:
                wanted = " ".join(map(str, expected))
                raise Fault(f"{module} turned {struct.name} into\n{line}\ninstead of\n{wanted}")

    def check(self, cxx: str) -> None:
        modules = {layout: self.compile(layout) for layout in LAYOUTS}
        warnings = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Werror"]
        self.run(cxx, "-std=c++17", *warnings, "host.cpp", "-o", "host")
        for index, layout in enumerate(LAYOUTS):
            first = 2 * BATCH * index
            (self.folder / f"{layout}.run").write_text(self.describe_run(first))
            for module in modules[layout]:
                self.check_module(first, f"{layout}.run", module)


def passes(seed: int, work: Path, cxx: str) -> bool:
    folder = work / f"seed{seed}"
    try:
        Batch(seed, folder).check(cxx)
    except Fault as fault:
        print(f"{folder}: {fault}", flush=True)
        return False
    shutil.rmtree(folder)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the generated files")
    parser.add_argument("--structs", type=int, default=2000, help=f"in batches of {BATCH}")
    parser.add_argument("--seed", type=int, default=0, help="of the first batch")
    parser.add_argument("--cxx", default="clang++", help="the C++ compiler")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    options = parser.parse_args()
    # Each shader runs once, so lavapipe's own optimizer would only cost time.
    os.environ.setdefault("GALLIVM_PERF", "nopt")
    seeds = range(options.seed, options.seed - (-options.structs // BATCH))
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda seed: passes(seed, options.work, options.cxx), seeds))
    print(f"{BATCH * len(results)} structs, {results.count(False)} batches with a fault")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
