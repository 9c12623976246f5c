"""Times the shaders of workloads/ on a Vulkan device, as compiled by hlslspv and by a peer."""

from __future__ import annotations

import argparse
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

WORKLOADS = Path(__file__).resolve().parent / "workloads"
GROUP_SIZE = 64
# A rounding may send a few invocations down another branch.
MIN_AGREEMENT = 0.99
IDLE_TURNS = 5


@dataclass(frozen=True)
class Run:
    module: Path
    rounds: int


@dataclass(frozen=True)
class Device:
    name: str
    groups: int
    folder: Path

    def describe(self, rounds: int, statement: str) -> Path:
        description = self.folder / f"{rounds}.txt"
        description.write_text(
            f"buffer Out = float 0*{self.groups * GROUP_SIZE}\nbuffer In = uint 0..4095\n"
            f"buffer Settings = uint {rounds}\ndispatch {self.groups}\n{statement}\n"
        )
        return description

    def run(self, runs: list[Run], statement: str = "") -> str:
        """All in one process. With one thread, lavapipe spends no time on sharing out work."""
        command = ["hlslspv-run", "--time", f"--device={self.name}"]
        for run in runs:
            command += [str(self.describe(run.rounds, statement)), str(run.module)]
        environment = {**os.environ, "LP_NUM_THREADS": "1"}
        return subprocess.check_output(command, env=environment, text=True)

    def seconds(self, runs: list[Run]) -> list[float]:
        return [float(time) for time in re.findall(r"time: (\S+) s", self.run(runs))]

    def results(self, module: Path) -> list[float]:
        printed = self.run([Run(module, 2)], "print Out float").split("time:")[0]
        return [float(word) for word in printed.split()[-self.groups * GROUP_SIZE :]]


def compile_workload(compiler: str, source: Path, module: Path) -> Path:
    subprocess.run([compiler, "-spirv", "-T", "cs_6_0", source, "-Fo", module], check=True)
    return module


def agree(ours: list[float], theirs: list[float]) -> bool:
    pairs = zip(ours, theirs, strict=True)
    same = sum(math.isclose(a, b, rel_tol=1e-3, abs_tol=1e-3) for a, b in pairs)
    return same >= MIN_AGREEMENT * len(ours) > 0


def rounds_for(device: Device, module: Path, seconds: float) -> int:
    rounds = 1
    while True:
        times = device.seconds([Run(module, 0), Run(module, rounds)] * 2)
        if min(times[1::2]) - min(times[::2]) >= seconds:
            return rounds
        rounds *= 2


def time_in_turns(
    device: Device, modules: list[Path], rounds: int, turns: int
) -> list[list[float]]:
    """Each module's times, less that of no rounds, which holds the copies and the driver's work."""
    idle = device.seconds([Run(module, 0) for module in modules] * IDLE_TURNS)
    # Neither always goes first.
    order = [(turn + place) % 2 for turn in range(turns) for place in range(2)]
    times: list[list[float]] = [[], []]
    busy = device.seconds([Run(modules[index], rounds) for index in order])
    for index, time in zip(order, busy, strict=True):
        times[index].append(time - statistics.median(idle[index::2]))
    return times


def main() -> int:
    sources = {path.stem: path for path in sorted(WORKLOADS.glob("*.hlsl"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="a compiler with DXC's command line")
    parser.add_argument("--workloads", nargs="+", choices=sources, default=list(sources))
    parser.add_argument("--device", default="", help="a part of the device's name")
    parser.add_argument("--groups", type=int, default=64, help="a GPU needs about 8192")
    parser.add_argument("--seconds", type=float, default=0.02, help="the least time of one run")
    parser.add_argument("--repeats", type=int, default=60, help="the runs of each module")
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
            rounds = rounds_for(device, modules[0], args.seconds)
            ours, theirs = time_in_turns(device, modules, rounds, args.repeats)
            # Two runs in a row meet the same state of the machine.
            ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
            times = "".join(f"{1000 * statistics.median(each):7.1f} ms" for each in (ours, theirs))
            print(f"{name:10}{times}{ratio:8.3f}", flush=True)
            passed &= ratio <= args.at_most
    return 0 if passed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(str(failure))
