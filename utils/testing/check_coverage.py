"""Fails if the tests have not reached each entry of the compiler's tables.

A build with assertions logs what it reaches into the folder that HLSLSPV_COVERAGE names, in
a file for each kind of table. test/coverage-exceptions.txt lists what no test can reach.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

# A name for people, and the key that the compiler logs.
Entry = tuple[str, str]

EXCEPTIONS = "test/coverage-exceptions.txt"
EXCEPTION = re.compile(r"(\w+) (.+?): \S.*")
DIAGNOSTIC = re.compile(r'\bconstexpr\s+Diag\s+(\w+)(?:[^";]|"(?:[^"\\]|\\.)*")*;')


def diagnostics(root: Path) -> Iterator[Entry]:
    """The key is the line where the definition ends, as Clang's `source_location` gives it."""
    for header in sorted((root / "include/hlslspv/Basic/Diagnostics").rglob("*.h")):
        source = header.read_text()
        for definition in DIAGNOSTIC.finditer(source):
            yield definition[1], f"{header.name}:{len(source[: definition.end()].splitlines())}"


def intrinsics(root: Path) -> Iterator[Entry]:
    """`Load#3` is the third row that is called `Load`. It is logged when a call is lowered."""
    table = root / "include/hlslspv/AST/Builtins.def"
    command = ["clang", "-E", "-P", "-xc++", "-DBUILTIN(Owner, Name, ...)=ROW Name", str(table)]
    seen: Counter[str] = Counter()
    for name in re.findall(r'ROW "([^"]+)"', subprocess.check_output(command, text=True)):
        seen[name] += 1
        form = f"{name}#{seen[name]}"
        yield form, form


KINDS = {"diagnostics": diagnostics, "intrinsics": intrinsics}


def read_exceptions(root: Path) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {kind: set() for kind in KINDS}
    for line in (root / EXCEPTIONS).read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        fields = EXCEPTION.fullmatch(line)
        if not fields or fields[1] not in KINDS:
            sys.exit(f"{EXCEPTIONS}: expected 'KIND NAME: reason', not '{line}'")
        names[fields[1]].add(fields[2])
    return names


def faults(entries: list[Entry], logged: set[str], excepted: set[str]) -> Iterator[str]:
    if not logged:
        yield "nothing was logged; the tests need HLSLSPV_COVERAGE and a build with assertions"
        return
    names: dict[str, str] = {}
    for name, key in entries:
        if key in names:
            yield f"{name} cannot be told from {names[key]}"
        names[key] = name
        if key in logged and name in excepted:
            yield f"{name} is reached, so take it out of {EXCEPTIONS}"
        elif key not in logged and name not in excepted:
            yield f"{name} is reached by no test"
    for name in sorted(excepted - {name for name, _ in entries}):
        yield f"{name} does not exist, so take it out of {EXCEPTIONS}"
    for key in sorted(logged - names.keys()):
        yield f"'{key}' was logged, but is not in the table"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="what HLSLSPV_COVERAGE named")
    parser.add_argument("--only", choices=KINDS, help="check one kind of table")
    parser.add_argument(
        "--root", type=Path, default=Path(__file__).resolve().parents[2], help="the source folder"
    )
    options = parser.parse_args()
    exceptions = read_exceptions(options.root)
    found = []
    for kind in [options.only] if options.only else KINDS:
        log = options.folder / kind
        logged = set(log.read_text().splitlines()) if log.exists() else set()
        entries = list(KINDS[kind](options.root))
        found += [f"{kind}: {fault}" for fault in faults(entries, logged, exceptions[kind])]
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
