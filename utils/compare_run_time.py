#!/usr/bin/env python3
"""Times the shaders of utils/workloads on a Vulkan device, as compiled by hlslspv and by a peer."""

from __future__ import annotations

import argparse
import math
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

WORKLOADS = Path(__file__).resolve().parent / "workloads"
GROUP_SIZE = 64
# A rounding may send a few invocations down another branch.
MIN_AGREEMENT = 0.99


@dataclass(frozen=True)
class Device:
    name: str
    groups: int
    folder: Path

    def run(self, module: Path, rounds: int, statement: str = "") -> str:
        description = self.folder / "description.txt"
        description.write_text(
            f"buffer Out = float 0*{self.groups * GROUP_SIZE}\nbuffer In = uint 0..4095\n"
            f"buffer Settings = uint {rounds}\ndispatch {self.groups}\n{statement}\n"
        )
        command = ["hlslspv-run", "--time", f"--device={self.name}", description, module]
        return subprocess.run(
            list(map(str, command)), check=True, stdout=subprocess.PIPE
        ).stdout.decode()

    def seconds(self, module: Path, rounds: int) -> float:
        return float(re.findall(r"time: (\S+) s", self.run(module, rounds))[0])

    def results(self, module: Path) -> list[float]:
        printed = self.run(module, 2, "print Out float").split("time:")[0]
        return [float(word) for word in printed.split()[-self.groups * GROUP_SIZE :]]


def compile_workload(compiler: str, source: Path, module: Path) -> Path:
    subprocess.run([compiler, "-spirv", "-T", "cs_6_0", source, "-Fo", module], check=True)
    return module


def agree(ours: list[float], theirs: list[float]) -> bool:
    pairs = zip(ours, theirs, strict=True)
    same = sum(math.isclose(a, b, rel_tol=1e-3, abs_tol=1e-3) for a, b in pairs)
    return same >= MIN_AGREEMENT * len(ours) > 0


def best_times(device: Device, modules: list[Path], least: float, repeats: int) -> list[float]:
    """Takes off the time of no rounds, which holds the copies and the driver's compiler."""
    rounds = 4
    while device.seconds(modules[0], rounds) - device.seconds(modules[0], 0) < least:
        rounds *= 2
    jobs = [(module, count) for module in modules for count in (rounds, 0)]
    turns = [[device.seconds(*job) for job in jobs] for _ in range(repeats)]
    best = [min(times) for times in zip(*turns, strict=True)]
    return [busy - idle for busy, idle in zip(best[::2], best[1::2], strict=True)]


def main() -> int:
    sources = {path.stem: path for path in sorted(WORKLOADS.glob("*.hlsl"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="a compiler with DXC's command line")
    parser.add_argument("--workloads", nargs="+", choices=sources, default=list(sources))
    parser.add_argument("--device", default="", help="a part of the device's name")
    parser.add_argument("--groups", type=int, default=64, help="a GPU needs about 8192")
    parser.add_argument("--seconds", type=float, default=0.3, help="the least time of one run")
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--at-most", type=float, default=1.03, help="the ratio that still passes")
    args = parser.parse_args()
    if args.groups < 1 or args.repeats < 1 or args.seconds <= 0:
        parser.error("--groups, --repeats and --seconds must be positive")

    passed = True
    with tempfile.TemporaryDirectory() as folder:
        device = Device(args.device, args.groups, Path(folder))
        print(f"{'':10}{'hlslspv':>10}{'peer':>10}{'ratio':>8}")
        for name in args.workloads:
            modules = [
                compile_workload(compiler, sources[name], Path(folder, f"{index}.spv"))
                for index, compiler in enumerate(["hlslspv", args.peer])
            ]
            if not agree(*map(device.results, modules)):
                sys.exit(f"the two modules of '{name}' give different results")
            ours, theirs = best_times(device, modules, args.seconds, args.repeats)
            print(f"{name:10}{ours:8.3f} s{theirs:8.3f} s{ours / theirs:8.3f}", flush=True)
            passed &= ours <= theirs * args.at_most
    return 0 if passed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(str(failure))
