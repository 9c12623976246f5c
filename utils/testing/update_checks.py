"""Rewrites the CHECK lines of tests that opt in with a line `// AUTOUPDATE`.

Each RUN line of the form `COMMAND | FileCheck %s` is run, and all that it prints
becomes the expectation under its prefix. What it prints of a function goes above that
function. Read the diff: the script records what the tools do, right or wrong.
"""

import argparse
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

MARK = "// AUTOUPDATE"
RUN = re.compile(r"// RUN: (?P<command>.*)\| FileCheck %s(?P<flags>[^|]*)$")
PREFIX = re.compile(r"--check-prefix=([\w-]+)")
# What starts a declaration that the input and the output have in common.
HEADING = re.compile(r'function @[^(]+\(|entry \w+ "[^"]*"')
TOOLS = {"%ir-opt": "hlslspv-opt", "%hlslspv": "hlslspv -verify-each"}


class UpdateError(Exception):
    pass


def run(command: str, test: Path) -> list[str]:
    known = TOOLS | {"%s": shlex.quote(str(test)), "%S": shlex.quote(str(test.parent))}

    def substitute(name: re.Match[str]) -> str:
        if name[0] not in known:
            raise UpdateError(f"cannot substitute {name[0]}")
        return known[name[0]]

    line = re.sub(r"%[\w-]+", substitute, command)
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", line], capture_output=True, text=True, check=False
    )
    if result.returncode != 0:
        raise UpdateError(f"'{line.strip()}' failed:\n{result.stderr}")
    return result.stdout.strip("\n").splitlines()


def directive(prefix: str, text: str, is_first: bool) -> str:
    if not text.strip():
        return f"// {prefix}-EMPTY:"
    kind = prefix if is_first else f"{prefix}-NEXT"
    literal = "{LITERAL}" if "[[" in text or "{{" in text else ""
    return f"// {kind}{literal}: {text}"


def place(output: list[str], source: list[str], prefix: str) -> Iterator[tuple[int, str]]:
    """Each directive, with the line of the source that it goes above."""
    headings = {match[0]: at for at, line in enumerate(source) if (match := HEADING.match(line))}
    code = (at for at, line in enumerate(source) if line and not line.startswith("//"))
    position = next(code, len(source))
    for index, text in enumerate(output):
        if heading := HEADING.match(text):
            position = max(position, headings.get(heading[0], position))
        yield position, directive(prefix, text, index == 0)
    yield position, f"// {prefix}-NOT: {{{{.}}}}"


def updated(test: Path) -> str:
    lines = test.read_text().splitlines()
    commands: dict[str, str] = {}
    for match in filter(None, map(RUN.match, lines)):
        named = PREFIX.search(match["flags"])
        if "--match-full-lines" not in match["flags"]:
            raise UpdateError("FileCheck needs --match-full-lines")
        commands.setdefault(named[1] if named else "CHECK", match["command"])
    if not commands:
        raise UpdateError("no RUN line ends in '| FileCheck %s'")

    old = re.compile(rf"\s*// ({'|'.join(commands)})(-[A-Z]+)?(\{{LITERAL\}})?:")
    source = [line for line in lines if not old.match(line)]
    above: list[list[str]] = [[] for _ in range(len(source) + 1)]
    for prefix, command in commands.items():
        for position, text in place(run(command, test), source, prefix):
            above[position].append(text)
    result = [text for at, line in enumerate(source) for text in (*above[at], line)]
    return "\n".join(result + above[-1]) + "\n"


def opts_in(test: Path) -> bool:
    return test.suffix in (".ir", ".hlsl") and MARK in test.read_text("latin-1").splitlines()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="tests, or folders of them")
    failed = False
    for path in parser.parse_args().paths:
        for test in sorted(filter(opts_in, path.rglob("*.*"))) if path.is_dir() else [path]:
            try:
                if not opts_in(test):
                    raise UpdateError(f"it has no line '{MARK}'")
                if (text := updated(test)) != test.read_text():
                    test.write_text(text)
                    print(f"updated {test}")
            except (UpdateError, OSError) as error:
                print(f"{test}: error: {error}", file=sys.stderr)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
