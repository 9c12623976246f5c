"""Compiles the project's own shaders, and writes what a Release build is optimized by.

`profile` takes a build with -DHLSLSPV_TRAINING=ON, and writes how often each branch is taken.
`order` takes an ordinary one, needs valgrind, and lists the libraries' functions that run.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from testing.fuzz_seeds import TESTS, flag_sets

ROOT = TESTS.parent
PROFILE = ROOT / "cmake/Branches.profdata"
ORDER = ROOT / "cmake/FunctionOrder.txt"
# Ours lie together anyway, and link-time optimization renames them.
OURS = re.compile(r"hlslspv|\.llvm\.")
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


def train(command: list[str], counts: str = os.devnull) -> None:
    if run([*command, "-Fo", os.devnull], counts) != 0:
        sys.exit(f"failed: {shlex.join(command)}")


def write_profile(compiler: str, scratch: Path) -> None:
    checks = [["-fsyntax-only", *job] for job in EVERYDAY] * EVERYDAY_CHECKS
    for job in valid_jobs(compiler) + EVERYDAY * EVERYDAY_COMPILATIONS + checks:
        train([compiler, *job], f"{scratch}/%m.profraw")
    counts = scratch.glob("*.profraw")
    subprocess.run(["llvm-profdata", "merge", "--sparse", *counts, "-o", PROFILE], check=True)


def write_order(compiler: str, scratch: Path) -> None:
    listing = subprocess.check_output(["nm", "--defined-only", compiler], text=True)
    known = {name for name in re.findall(r" [TtWw] (\S+)", listing) if not OURS.search(name)}
    trace = scratch / "trace"
    tool = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]
    uses: Counter[str] = Counter()
    for job in valid_jobs(compiler) + EVERYDAY:
        # The validator is another library, and most of the time.
        train([*tool, f"--callgrind-out-file={trace}", compiler, "-Vd", *job])
        uses.update(known.intersection(re.findall(r"\nfn=([^'\n]+)", trace.read_text())))
    # Within a power of two, the names keep each class together.
    names = sorted(uses, key=lambda name: (-uses[name].bit_length(), name))
    ORDER.write_text("\n".join(["# Written by utils/building/train.py.", *names, ""]))


def main() -> None:
    writers = {"profile": write_profile, "order": write_order}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=writers)
    parser.add_argument("compiler", help="the path of hlslspv")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        writers[options.what](options.compiler, Path(scratch))


if __name__ == "__main__":
    main()
