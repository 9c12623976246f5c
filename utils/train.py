#!/usr/bin/env python3
"""Compiles the project's own shaders, and writes what a Release build is optimized by.

`profile` takes a build with -DHLSLSPV_TRAINING=ON, and writes how often each branch is taken.
`order` takes an ordinary one, needs valgrind, and lists the libraries' functions that run.
"""

import argparse
import os
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from fuzz_seeds import TESTS, flag_sets

ROOT = TESTS.parent
PROFILE = ROOT / "cmake/Branches.profdata"
ORDER = ROOT / "cmake/FunctionOrder.txt"
# Ours lie together anyway, and link-time optimization renames them.
OURS = re.compile(r"hlslspv|\.llvm\.")
# Real shaders include much code that is only checked, and more like these than like tests.
EVERYDAY = [*ROOT.glob("utils/workloads/*.hlsl"), *ROOT.glob("examples/*.hlsl")]
EVERYDAY_CHECKS = 100


def jobs(output: Path) -> Iterator[list[str]]:
    """Each shader with the first profile that its test names, or else as a library."""
    for shader in sorted([*TESTS.rglob("*.hlsl"), *EVERYDAY]):
        named = (flags for flags in flag_sets(shader.read_text(errors="replace")) if "-T" in flags)
        yield [*next(named, "-T lib_6_8").split(), str(shader), "-Fo", str(output)]


def succeeds(command: list[str], **variables: str) -> bool:
    return subprocess.run(command, capture_output=True, env=os.environ | variables).returncode == 0


def write_profile(compiler: str, scratch: Path) -> None:
    runs = [
        job
        for job in jobs(scratch / "out.spv")
        if succeeds([compiler, *job], LLVM_PROFILE_FILE=os.devnull)
    ]
    runs += [["-T", "lib_6_8", "-fsyntax-only", str(path)] for path in EVERYDAY] * EVERYDAY_CHECKS
    for job in runs:
        succeeds([compiler, *job], LLVM_PROFILE_FILE=f"{scratch}/%m.profraw")
    counts = scratch.glob("*.profraw")
    subprocess.run(["llvm-profdata", "merge", "--sparse", *counts, "-o", PROFILE], check=True)


def write_order(compiler: str, scratch: Path) -> None:
    listing = subprocess.check_output(["nm", "--defined-only", compiler], text=True)
    known = {name for name in re.findall(r" [TtWw] (\S+)", listing) if not OURS.search(name)}
    trace = scratch / "trace"
    tool = ["valgrind", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]
    uses: Counter[str] = Counter()
    for job in jobs(scratch / "out.spv"):
        # The validator is another library, and most of the time.
        if succeeds([*tool, f"--callgrind-out-file={trace}", compiler, "-Vd", *job]):
            uses.update(known.intersection(re.findall(r"\nfn=([^'\n]+)", trace.read_text())))
    # Within a power of two, the names keep each class together.
    names = sorted(uses, key=lambda name: (-uses[name].bit_length(), name))
    ORDER.write_text("\n".join(["# Written by utils/train.py.", *names, ""]))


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
