"""Holds the first word that a module writes in the interpreter against a number."""

import sys
from pathlib import Path

from testing.programs.running import interpret

print(interpret(Path(sys.argv[1]), [int(sys.argv[2])]) or "as expected")
