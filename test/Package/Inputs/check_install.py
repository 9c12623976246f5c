"""Checks that an install leads nowhere else, and needs only what its documentation says.

Usage: check_install.py PREFIX FORBIDDEN_FOLDER...
"""

import re
import subprocess
import sys
from pathlib import Path

SYSTEM_LIBRARIES = {"c", "m", "rt", "z", "stdc++", "gcc_s", "vulkan"}
NEWEST = {"GLIBC": (2, 34), "GLIBCXX": (3, 4, 29), "CXXABI": (1, 3, 13)}


def faults_of_binary(path: Path, prefix: Path) -> list[str]:
    text = subprocess.check_output(["llvm-readelf", "--dynamic", "--version-info", path], text=True)
    folders = ":".join(re.findall(r"Library r(?:un)?path: \[(.*)\]", text)).split(":")
    faults = [f"searches {folder}" for folder in folders if not folder.startswith("$ORIGIN")]
    for library, name in re.findall(r"Shared library: \[(lib(.+)\.so.*)\]", text):
        if name not in SYSTEM_LIBRARIES and not (prefix / "lib/hlslspv" / library).exists():
            faults.append(f"needs {library}")
    for family, version in set(re.findall(r"Name: (GLIBC|GLIBCXX|CXXABI)_([\d.]+)", text)):
        if tuple(map(int, version.split("."))) > NEWEST[family]:
            faults.append(f"needs {family} {version}")
    return faults


def main() -> int:
    prefix, *forbidden = (Path(name).resolve() for name in sys.argv[1:])
    faults = [] if (prefix / "bin/hlslspv").exists() else ["there is no compiler"]
    for path in prefix.rglob("*"):
        found = []
        if not path.resolve().is_relative_to(prefix):
            found = ["is a link to elsewhere"]
        elif path.suffix == ".cmake":
            found = [f"names {folder}" for folder in forbidden if str(folder) in path.read_text()]
        elif path.is_file() and path.read_bytes().startswith(b"\x7fELF"):
            found = faults_of_binary(path, prefix)
        faults += [f"{path.relative_to(prefix)} {fault}" for fault in found]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
