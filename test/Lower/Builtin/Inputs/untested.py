"""Prints the names in a preprocessed Builtins.def, on standard input, that no test uses."""

import re
import sys
from pathlib import Path

tests = (path for path in Path(sys.argv[1]).rglob("*.hlsl*") if path.is_file())
used = {word for path in tests for word in re.findall(r"\w+", path.read_text("latin-1"))}
names = set(re.findall(r'ROW "(\w+)"', sys.stdin.read()))
print(len(names), "names, untested:", *sorted(names - used) or ["none"])
