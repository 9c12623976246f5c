"""Lists the passes that no test runs on IR text, and fails if there are any.

The passes' names come from standard input. A test counts for the first pass of each
`--pass` whose output FileCheck reads; the later ones only tidy up.
"""

import re
import sys
from pathlib import Path

TESTED = re.compile(r"^// RUN: (?:not )?%ir-opt .*--pass=([\w-]+).*\| FileCheck ", re.MULTILINE)


def main(tests: Path) -> int:
    passes = sys.stdin.read().split()
    tested = {name for test in tests.glob("*.ir") for name in TESTED.findall(test.read_text())}
    untested = [name for name in passes if name not in tested]
    for name in untested:
        print(f"{name} has no test on IR text")
    return 1 if untested or not passes else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(f"usage: hlslspv-opt --list-passes | {sys.argv[0]} TEST_FOLDER")
    sys.exit(main(Path(sys.argv[1])))
