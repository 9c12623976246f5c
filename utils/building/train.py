"""Compiles the project's own shaders, and writes how often each branch is taken.

It takes a build with -DHLSLSPV_TRAINING=ON. A Release build is optimized by the result.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from testing.fuzz_seeds import TESTS, flag_sets

ROOT = TESTS.parent
PROFILE = ROOT / "cmake/Branches.profdata"
# Real shaders include much code that is only checked, and more like these than like tests.
EVERYDAY = [
    *(["-T", "cs_6_0", str(path)] for path in sorted(ROOT.glob("utils/bench/workloads/*.hlsl"))),
    ["-T", "vs_6_0", "-E", "VSMain", f"{ROOT}/examples/lit.hlsl"],
    ["-T", "ps_6_0", "-E", "PSMain", f"{ROOT}/examples/lit.hlsl"],
]
EVERYDAY_COMPILATIONS = 10
EVERYDAY_CHECKS = 100


def run(command: list[str], counts: str = os.devnull) -> int:
    """A training build adds its counts to the file of that name."""
    variables = os.environ | {"LLVM_PROFILE_FILE": counts}
    return subprocess.run(command, capture_output=True, env=variables).returncode


def valid_jobs(compiler: str) -> list[list[str]]:
    """The tests that compile with their first profile, or else as a library."""
    jobs = []
    for shader in sorted(TESTS.rglob("*.hlsl")):
        named = (flags for flags in flag_sets(shader.read_text(errors="replace")) if "-T" in flags)
        jobs.append([*next(named, "-T lib_6_8").split(), str(shader)])
    return [job for job in jobs if run([compiler, *job, "-Fo", os.devnull]) == 0]


def train(command: list[str], counts: str) -> None:
    if run([*command, "-Fo", os.devnull], counts) != 0:
        sys.exit(f"failed: {shlex.join(command)}")


def write_profile(compiler: str, scratch: Path) -> None:
    checks = [["-fsyntax-only", *job] for job in EVERYDAY] * EVERYDAY_CHECKS
    for job in valid_jobs(compiler) + EVERYDAY * EVERYDAY_COMPILATIONS + checks:
        train([compiler, *job], f"{scratch}/%m.profraw")
    counts = scratch.glob("*.profraw")
    subprocess.run(["llvm-profdata", "merge", "--sparse", *counts, "-o", PROFILE], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", help="the path of hlslspv")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        write_profile(options.compiler, Path(scratch))


if __name__ == "__main__":
    main()
