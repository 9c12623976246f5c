"""Runs the linters and the tests on a finished build, and counts the outcomes."""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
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


def tidy() -> bool:
    headers = BUILD / "example-headers"
    if not generate_example_headers(headers):
        return False
    command = ["clang-tidy", "--quiet", "-p", str(BUILD), f"--extra-arg=-isystem{headers}"]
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


def test() -> list[bool]:
    """One outcome for each test that ran."""
    report = BUILD / "test-results.json"
    report.unlink(missing_ok=True)
    subprocess.run(["lit", "-sv", "--no-progress-bar", "-o", report, BUILD / "test"])
    if not report.exists():
        return [False]
    return [entry["code"] == "PASS" for entry in json.loads(report.read_text())["tests"]]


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
