"""Checks that random programs give their own results, however they are compiled.

hlslspv, hlslspv-run and spirv-dis must be on PATH. Each program that fails is saved as a test.
"""

import argparse
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from testing.programs.make_programs import make_program
from testing.programs.make_teams import make_team
from testing.programs.reducing import reduce
from testing.programs.running import WAYS, Failure, check, shader_text
from testing.programs.statements import Program

# Programs in one shader. The shader's number chooses its buffer layout and target.
BATCH = 10
# One shader in so many has several invocations.
TEAM_PERIOD = 7


def report(options: argparse.Namespace, programs: list[Program], failure: Failure) -> None:
    seed = programs[0].seed
    path = options.keep / f"program-{seed}.hlsl"
    options.keep.mkdir(parents=True, exist_ok=True)
    path.write_text(shader_text(programs, seed // BATCH))
    heading = f"{path} fails ({', '.join(failure.ways)}):"
    print(heading, *failure.message.splitlines()[:4], sep="\n  ", flush=True)


def check_alone(
    options: argparse.Namespace, program: Program, ways: Sequence[str]
) -> Failure | None:
    """Tries one way at a time, to tell which is at fault."""
    failures = (check([program], program.seed // BATCH, [way], options.device) for way in ways)
    return next(filter(None, failures), None)


def shrink(options: argparse.Namespace, program: Program, failure: Failure) -> None:
    def still_fails() -> bool:
        again = check_alone(options, program, failure.ways)
        return again is not None and again.kind() == failure.kind()

    reduce(program, still_fails)


def count_failures(options: argparse.Namespace, seeds: range) -> int:
    make = make_team if seeds[0] // BATCH % TEAM_PERIOD == TEAM_PERIOD - 1 else make_program
    programs = [make(seed) for seed in seeds]
    together = check(programs, seeds[0] // BATCH, options.ways, options.device)
    if not together:
        return 0
    alone = [(p, failure) for p in programs if (failure := check_alone(options, p, together.ways))]
    for program, failure in alone:
        if options.reduce:
            shrink(options, program, failure)
        report(options, [program], failure)
    if not alone:
        report(options, programs, together)
    return len(alone) or 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first program's seed")
    parser.add_argument("--count", type=int, default=100, help="how many programs to check")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS, help="how to compile")
    parser.add_argument("--no-device", dest="device", action="store_false", help="only interpret")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--keep", type=Path, default=Path("build/programs"), help="for failures")
    parser.add_argument("--reduce", action="store_true", help="shrink the programs that fail")
    options = parser.parse_args()
    if options.first < 0 or options.count < 1:
        parser.error("--first cannot be negative, and --count must be positive")

    first, end = options.first, options.first + options.count
    starts = range(first - first % BATCH, end, BATCH)
    batches = [range(max(start, first), min(start + BATCH, end)) for start in starts]
    with ProcessPoolExecutor(options.jobs) as pool:
        failures = sum(pool.map(partial(count_failures, options), batches))
    print(f"{options.count - failures} of {options.count} programs agree")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
