"""Fails if a library includes or calls what lib/CMakeLists.txt does not put below it.

The build runs this on each library that it has made. In libraries and tools alike, it refuses
the headers of the operating system outside SYSTEM_FOLDERS.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.*)[">]', re.MULTILINE)
SYSTEM_FOLDERS = ("lib/Support/Posix", "tools/hlslspv/Tuning")
# Ours, our dependencies', C++'s but for signals, and the three that the C interface needs.
PORTABLE = re.compile(
    r"(hlslspv|vk|llvm|clang|spirv|spirv-tools|vulkan)/.*|(?!csignal)\w+|std(bool|def|int)\.h"
)


def sources(*folders: Path) -> list[Path]:
    files = (path for folder in folders for path in sorted(folder.rglob("*")))
    return [path for path in files if path.suffix in (".cpp", ".h")]


def system_faults(root: Path, *folders: Path) -> Iterator[str]:
    for path in sources(*folders):
        if any(path.is_relative_to(root / folder) for folder in SYSTEM_FOLDERS):
            continue
        for written in INCLUDE.findall(path.read_text(encoding="utf-8")):
            is_ours = any((folder / written).is_file() for folder in (path.parent, *folders))
            if not is_ours and not PORTABLE.fullmatch(written):
                yield (
                    f"{path.relative_to(root)} includes {written}; "
                    f"what needs the operating system belongs in {SYSTEM_FOLDERS[0]}"
                )


def include_faults(root: Path, name: str, below: list[str], clang: str) -> Iterator[str]:
    public = root / "include" / "hlslspv"
    own = [root / "lib" / name, public / name]
    allowed = [*own, *(public / other for other in below)]
    files = sources(*own)
    # The list grows, since a header from below may bring in Clang.
    for path in files:
        for written in INCLUDE.findall(path.read_text(encoding="utf-8")):
            searched = (path.parent, own[0], public.parent)
            places = ((folder / written).resolve() for folder in searched)
            header = next(filter(Path.is_file, places), None)
            if header is None:
                fits = not written.startswith("clang/") or (
                    clang != "" and written.startswith(clang)
                )
            else:
                # The installed headers belong to the libraries at the top.
                is_installed = header.parent == public and "Frontend" in below
                fits = is_installed or any(map(header.is_relative_to, allowed))
            if not fits:
                yield f"{path.relative_to(root)} includes {written}"
            elif header and header not in files:
                files.append(header)


def symbols(nm: str, flag: str, archives: list[str]) -> set[str]:
    listing = subprocess.check_output([nm, "-g", "-C", "-j", flag, *archives], text=True)
    return {line for line in listing.splitlines() if not line.endswith(":")}


def symbol_faults(nm: str, archives: list[str], clang: str) -> Iterator[str]:
    needed = symbols(nm, "--undefined-only", archives[:1]) - symbols(nm, "--defined-only", archives)
    for symbol in sorted(needed):
        if "hlslspv::" in symbol or ("clang::" in symbol and not clang):
            yield f"it needs {symbol}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the folder of lib and include")
    parser.add_argument("archives", nargs="*", help="libhlslspvNAME.a, then all those below it")
    parser.add_argument(
        "--clang", default="", help="how the headers of Clang that it may include start"
    )
    parser.add_argument("--tool", help="a folder of tools to check, in place of a library")
    parser.add_argument("--nm", default="nm")
    options = parser.parse_args()
    root = options.root.resolve()
    if options.tool:
        name = options.tool
        faults = list(system_faults(root, root / "tools" / name))
    else:
        name, *below = (Path(path).stem.removeprefix("libhlslspv") for path in options.archives)
        faults = [
            *include_faults(root, name, below, options.clang),
            *system_faults(root, root / "lib" / name, root / "include/hlslspv" / name),
            *symbol_faults(options.nm, options.archives, options.clang),
        ]
    for fault in faults:
        print(f"error: {name} breaks the layering of lib/CMakeLists.txt: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
