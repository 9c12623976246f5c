#!/usr/bin/env python3
"""Runs a compute or pixel shader as two compilers translate it, and compares what it writes.

hlslspv, hlslspv-run and spirv-dis must be on PATH.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from common.compile_commands import Shader, read_database
from differential.aliases import Moves, apply_moves, plan_moves
from differential.inputs import Inputs, vertex_shader
from differential.reflection import Module
from differential.results import Place, Results, differences, parse_results

# From the worst to the best; a shader gets the worst that any of its inputs gives.
VERDICTS = ["differ", "unstable", "agree", "idle", "not run"]
NUDGES = 4


class Failed(Exception):
    """A command failed; holds the first line of its complaint."""


class Comparison:
    def __init__(self, options: argparse.Namespace, shader: Shader, folder: Path) -> None:
        self.options = options
        self.shader = shader
        self.folder = folder
        self.stages: list[Path] = []  # Those before the shader.
        self.modules: list[Module] = []
        self.moves: Moves = {}

    def execute(self, *command: str | Path) -> str:
        # With a cache, the driver compiles each module once for all inputs.
        environment = {**os.environ, "MESA_SHADER_CACHE_DIR": str(self.folder / "cache")}
        program = Path(shutil.which(command[0]) or command[0]).absolute()
        try:
            done = subprocess.run(
                [program, *command[1:]],
                cwd=self.shader.folder,
                env=environment,
                capture_output=True,
                errors="replace",
                timeout=self.options.timeout,
            )
        except subprocess.TimeoutExpired:
            raise Failed(f"{command[0]} ran out of time") from None
        if done.returncode < 0:
            raise Failed(f"{command[0]} ended with signal {-done.returncode}")
        if done.returncode:
            errors = (line for line in done.stderr.splitlines() if "error" in line)
            raise Failed(next(errors, f"{command[0]} failed"))
        return done.stdout

    def compile(self, compiler: str, name: str, *flags: str) -> Path:
        program, *own_flags = shlex.split(compiler)
        module = self.folder / f"{name}.spv"
        self.execute(program, *self.shader.arguments, *own_flags, *flags, "-Fo", module)
        return module

    def add_vertex_shader(self) -> None:
        source, module = self.folder / "vertex.hlsl", self.folder / "vertex.spv"
        source.write_text(vertex_shader(self.modules[0].inputs))
        self.execute("hlslspv", "-T", "vs_6_2", "-enable-16bit-types", source, "-Fo", module)
        self.stages = [module]

    def describe(self, inputs: Inputs) -> Path:
        path = self.folder / f"inputs-{inputs.seed}-{inputs.nudge}.txt"
        path.write_text(inputs.describe(self.modules))
        return path

    def run(self, description: Path, module: Path) -> Results:
        return parse_results(self.execute("hlslspv-run", description, *self.stages, module))

    def reruns(self, seed: int, description: Path, reference: Path) -> Iterator[Results]:
        """What the reference gives under changes that a well-behaved shader does not notice."""
        yield self.run(description, reference)
        for nudge in range(1, NUDGES + 1):
            yield self.run(self.describe(Inputs(seed, nudge)), reference)
        for level in ("-O0", "-O3"):
            other = self.compile(self.options.reference, "other", level)
            apply_moves(Module(other), self.moves)
            if other.read_bytes() != reference.read_bytes():
                yield self.run(description, other)

    def compare(self, seed: int, reference: Path, candidate: Path) -> tuple[str, str]:
        description = self.describe(inputs := Inputs(seed))
        try:
            wanted = self.run(description, reference)
        except Failed as failure:
            return "not run", str(failure)

        def departures(results: Results) -> set[Place]:
            return set(differences(inputs.outputs, wanted, results, self.options.tolerance))

        try:
            got = self.run(description, candidate)
        except Failed as failure:
            return "differ", f"only the reference runs: {failure}"
        if not (unexplained := departures(got)):
            initial = {name: output.initial for name, output in inputs.outputs.items()}
            return ("agree", "") if departures(initial) else ("idle", "")
        name, index = min(unexplained)
        with suppress(Failed):
            for results in self.reruns(seed, description, reference):
                if not (unexplained := unexplained - departures(results)):
                    return "unstable", f"in {inputs.outputs[name].label}"
        name, index = min(unexplained)
        return "differ", (
            f"{len(unexplained)} values with seed {seed}; {inputs.outputs[name].label}[{index}] "
            f"is {got[name][index]:.10g}, and the reference has {wanted[name][index]:.10g}"
        )

    def verdict(self) -> tuple[str, str]:
        try:
            reference = self.compile(self.options.reference, "reference")
            self.modules.append(Module(reference))
        except Failed as failure:
            return "not run", str(failure)
        if self.modules[0].model not in ("GLCompute", "Fragment"):
            return "not run", "neither a compute nor a pixel shader"
        try:
            candidate = self.compile(self.options.candidate, "candidate")
            self.modules.append(Module(candidate))
            if self.modules[0].model == "Fragment":
                self.add_vertex_shader()
        except Failed as failure:
            return "differ", f"only the reference compiles: {failure}"
        self.moves = plan_moves(self.modules)
        for module in self.modules:
            apply_moves(module, self.moves)
        seeds = range(self.options.seed, self.options.seed + self.options.runs)
        verdicts = [self.compare(seed, reference, candidate) for seed in seeds]
        return min(verdicts, key=lambda verdict: VERDICTS.index(verdict[0]))


def judge(options: argparse.Namespace, shader: Shader) -> str:
    with tempfile.TemporaryDirectory() as folder:
        verdict, detail = Comparison(options, shader, Path(folder)).verdict()
        if options.keep and verdict not in ("agree", "idle"):
            kept = options.keep / re.sub(r"[^\w.-]", "_", shader.name)
            shutil.copytree(
                folder, kept, ignore=shutil.ignore_patterns("cache"), dirs_exist_ok=True
            )
    print(f"{shader.name}: {verdict}{detail and ': '}{detail}", flush=True)
    return verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--reference", default="dxc -spirv", metavar="COMMAND", help="default: %(default)s")
    add("--candidate", default="hlslspv", metavar="COMMAND", help="default: %(default)s")
    add("--database", type=Path, metavar="FILE", help="shaders, as in compile_commands.json")
    add("--tolerance", type=float, default=2e-3, help="absolute up to 1, relative above")
    add("--seed", type=int, default=0, help="of the first inputs")
    add("--runs", type=int, default=2, help="sets of inputs for each shader")
    add("--timeout", type=float, default=60, metavar="SECONDS", help="for each command")
    add("--jobs", type=int, help="processes; by default one for each core")
    add("--keep", type=Path, metavar="DIR", help="for the modules and inputs of each problem")
    add("arguments", nargs="*", help="after --, one shader and its flags")
    options = parser.parse_args()
    if bool(options.database) == bool(options.arguments) or options.runs < 1:
        parser.error("give either --database or a shader and its flags, and at least one run")
    compilers = [shlex.split(command)[0] for command in (options.reference, options.candidate)]
    for program in [*compilers, "hlslspv", "hlslspv-run", "spirv-dis"]:
        if not shutil.which(program):
            parser.error(f"cannot find {program}")

    shaders = [Shader("shader", Path(), Path(), options.arguments)]
    try:
        shaders = read_database(options.database) if options.database else shaders
    except (OSError, ValueError, KeyError) as problem:
        parser.error(f"cannot read {options.database}: {problem!r}")
    with ProcessPoolExecutor(options.jobs) as pool:
        counts = Counter(pool.map(partial(judge, options), shaders))
    print(", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS))
    return 1 if counts["differ"] or not counts["agree"] else 0


if __name__ == "__main__":
    sys.exit(main())
