"""Times hlslspv beside a peer with DXC's command line: a process per shader, and as a batch.

Without --jobs it uses shaders of the repository: the example, and generated programs. Only the
jobs that both compilers accept are timed. Each run starts without outputs, and the fastest counts.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from common.job_lines import Job, read_jobs
from testing.programs.make_programs import make_program
from testing.programs.running import flags_for, shader_text

ROOT = Path(__file__).resolve().parents[2]


def own_jobs(folder: Path, count: int) -> list[Job]:
    jobs = [
        Job(ROOT / "examples", ["-spirv", "-T", f"{stage}_6_0", "-E", entry, "lit.hlsl"])
        for stage, entry in (("vs", "VSMain"), ("ps", "PSMain"))
    ]
    for seed in range(count):
        (folder / f"program{seed}.hlsl").write_text(shader_text([make_program(seed)], 0))
        jobs.append(Job(folder, ["-spirv", *flags_for(0), f"program{seed}.hlsl"]))
    return jobs


class Benchmark:
    def __init__(self, options: argparse.Namespace, folder: Path, jobs: list[Job]) -> None:
        self.ours, self.peer, self.repeat = options.compiler, options.peer, options.repeat
        self.folder, self.outputs = folder, folder / "outputs"
        self.outputs.mkdir()
        self.jobs = [job for job in jobs if self.run(self.ours, job) and self.run(self.peer, job)]
        print(f"{len(self.jobs)} of {len(jobs)} jobs compile with both")

    def run(self, compiler: str, job: Job, number: int = 0) -> bool:
        return job.compile(compiler, "-Fo", self.outputs / f"{number}.spv")

    def seconds(self, work: Callable[[], bool]) -> float:
        start = time.perf_counter()
        if not work():
            sys.exit("a compiler failed on a job that it had accepted")
        return time.perf_counter() - start

    def fastest(self, *works: Callable[[], bool]) -> list[float]:
        """Seconds for each. They take turns, so that a busy moment hurts all alike."""
        best = [float("inf")] * len(works)
        for _ in range(self.repeat):
            for index, work in enumerate(works):
                # Replacing a file would time the disk, as some file systems then wait for it.
                shutil.rmtree(self.outputs)
                self.outputs.mkdir()
                best[index] = min(best[index], self.seconds(work))
        return best

    def single_runs(self) -> None:
        times = [
            self.fastest(partial(self.run, self.ours, j), partial(self.run, self.peer, j))
            for j in self.jobs
        ]
        ratios = [peer / ours for ours, peer in times]
        ours, peer = map(sum, zip(*times, strict=True))
        print(
            f"a process per shader: {statistics.geometric_mean(ratios):.2f}x the peer's speed "
            f"(geometric mean; worst {min(ratios):.2f}x), {ours:.2f} s against {peer:.2f} s"
        )

    def peer_on_cores(self, cores: int) -> bool:
        with ThreadPoolExecutor(cores) as pool:
            return all(pool.map(partial(self.run, self.peer), self.jobs, range(len(self.jobs))))

    def our_batch(self, *flags: str) -> bool:
        batch = str(self.folder / "batch.json")
        command = [self.ours, "--batch", batch, "--build-folder", str(self.outputs), *flags]
        return subprocess.run(command, capture_output=True).returncode == 0

    def batch(self, cores: int) -> None:
        entries = [
            {
                "directory": str(job.folder),
                "command": [*job.arguments, f"-Fo{self.outputs}/{n}.spv"],
            }
            for n, job in enumerate(self.jobs)
        ]
        (self.folder / "batch.json").write_text(json.dumps({"version": 1, "jobs": entries}))
        peer, one, all_cores = self.fastest(
            partial(self.peer_on_cores, cores),
            partial(self.our_batch, "-j1"),
            partial(self.our_batch, f"-j{cores}"),
        )
        again = self.seconds(partial(self.our_batch, f"-j{cores}"))
        print(
            f"--batch on {cores} cores: {peer / all_cores:.2f}x a peer process per core, "
            f"{all_cores:.2f} s against {peer:.2f} s; {one / all_cores:.2f}x one thread; "
            f"{again:.3f} s when up to date"
        )


def program(name: str) -> str:
    return os.path.abspath(shutil.which(name) or sys.exit(f"cannot find the program '{name}'"))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=program, help="the compiler to compare with")
    parser.add_argument("--compiler", type=program, default=str(ROOT / "build/bin/hlslspv"))
    parser.add_argument("--jobs", type=Path, help="a file with the output of --list-jobs")
    parser.add_argument("--programs", type=positive, default=100, help="how many to generate")
    parser.add_argument("--repeat", type=positive, default=3)
    parser.add_argument("--cores", type=positive, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--only", choices=["single", "batch"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        jobs = read_jobs(options.jobs) if options.jobs else own_jobs(folder, options.programs)
        benchmark = Benchmark(options, folder, jobs)
        if not benchmark.jobs:
            return 1
        if options.only != "batch":
            benchmark.single_runs()
        if options.only != "single":
            benchmark.batch(options.cores)
    return 0


if __name__ == "__main__":
    sys.exit(main())
