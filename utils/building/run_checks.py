"""Runs the linters and the tests on the finished builds, and counts the outcomes."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DEBUG_BUILD = BUILD / "debug"
PRECOMPILED_HEADER = re.compile(r' -Xclang -include(-pch)? -Xclang ("[^"]*"|\S+)')
SOURCE_FOLDERS = ("cmake", "editors", "examples", "include", "lib", "test", "tools", "utils")


def sources(*suffixes: str) -> list[str]:
    files = (path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))
    return sorted(
        str(path) for path in files if path.suffix in suffixes and "node_modules" not in path.parts
    )


def succeeds(command: list[str]) -> bool:
    """Runs a command, and shows its output only if it fails."""
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode != 0:
        print(f"FAIL: {command[0]}\n{result.stdout.decode(errors='replace')}", flush=True)
    return result.returncode == 0


def generate_example_headers(folder: Path) -> bool:
    """Writes the headers that the examples' own builds would make of their shaders."""
    folder.mkdir(exist_ok=True)
    move = folder / "move_BOUNCE_1"
    jobs = [
        ["examples/particles.hlsl", "-Fhost", f"{folder}/particles.h"],
        ["examples/cmake/shaders/move.hlsl", "-DBOUNCE=1", "-Fhost", f"{move}.h"]
        + ["-Fh", f"{move}.spv.h", "-Vn", f"{move.name}_spv"],
    ]
    return all(succeeds([str(BUILD / "bin/hlslspv"), "-T", "cs_6_0", *job]) for job in jobs)


def write_plain_commands(folder: Path) -> None:
    """A compilation database without the precompiled headers, which would hide a missing include.

    The Debug build's commands show the assertions too, but it lacks the files of the tuning.
    """
    entries = {
        entry["file"]: entry | {"command": PRECOMPILED_HEADER.sub("", entry["command"])}
        for build in (BUILD, DEBUG_BUILD)
        for entry in json.loads((build / "compile_commands.json").read_text())
    }
    if any("-include-pch" in entry["command"] for entry in entries.values()):
        sys.exit("cannot take the precompiled headers out of compile_commands.json")
    (folder / "compile_commands.json").write_text(json.dumps(list(entries.values())))


def tidy() -> bool:
    folder = BUILD / "tidy"
    if not generate_example_headers(folder):
        return False
    write_plain_commands(folder)
    command = ["clang-tidy", "--quiet", "-p", str(folder), f"--extra-arg=-isystem{folder}"]
    commands = [[*command, path] for path in sources(".cpp")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(succeeds, commands)))


def lint() -> list[bool]:
    """One outcome for each linter."""
    python = sources(".py")
    return [
        succeeds(["clang-format", "--dry-run", "--Werror", *sources(".cpp", ".h")]),
        succeeds(["ruff", "check", *python]),
        succeeds(["ruff", "format", "--check", *python]),
        succeeds(["mypy", *python]),
        tidy(),
    ]


def run_lit(build: Path, variables: dict[str, str]) -> list[bool]:
    """One outcome for each test that ran."""
    print(f"Testing {build.relative_to(ROOT)}", flush=True)
    report = build / "test-results.json"
    report.unlink(missing_ok=True)
    command = ["lit", "-sv", "--no-progress-bar", "-o", str(report), str(build / "test")]
    subprocess.run(command, env=os.environ | variables)
    if not report.exists():
        return [False]
    return [entry["code"] == "PASS" for entry in json.loads(report.read_text())["tests"]]


def test() -> list[bool]:
    """The tests of both builds, and then whether they reached all that they should."""
    log = DEBUG_BUILD / "coverage"
    shutil.rmtree(log, ignore_errors=True)
    log.mkdir()
    return [
        *run_lit(BUILD, {}),
        *run_lit(DEBUG_BUILD, {"HLSLSPV_COVERAGE": str(log)}),
        succeeds([sys.executable, "utils/testing/check_coverage.py", str(log)]),
    ]


def main() -> int:
    parts = {"tests": test, "lint": lint}
    parser = argparse.ArgumentParser(prog="utils/check", description=__doc__)
    parser.add_argument("--only", choices=parts, help="run just the tests, or just the linters")
    only = parser.parse_args().only
    outcomes = [passed for name, run in parts.items() if only in (None, name) for passed in run()]
    print(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
