"""Prints a job for each shader under a folder whose name tells its stage, as --list-jobs would.

The stage is an extension, as in `gears.vert`, or ends a word, as in `objectPS_prepass.hlsl`.
"""

import argparse
import re
import shlex
import sys
from pathlib import Path

EXTENSIONS = {
    **{".vert": "vs", ".frag": "ps", ".comp": "cs", ".geom": "gs", ".tesc": "hs", ".tese": "ds"},
    **{".mesh": "ms", ".task": "as"},
    **dict.fromkeys([".rgen", ".rchit", ".rahit", ".rmiss", ".rint", ".rcall"], "lib"),
}
SUFFIX = re.compile(r"([VPCGHDMA]S)(_\w+)?\.hlsl$")
# These stages do not exist in Vulkan 1.0, which is the default.
NEWER = {"ms", "as", "lib"}


def stage_of(path: Path) -> str | None:
    named = SUFFIX.search(path.name)
    return named[1].lower() if named else EXTENSIONS.get(path.suffix)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="for every job")
    options = parser.parse_args()
    folder = options.folder.resolve()
    shaders = [(path, stage) for path in sorted(folder.rglob("*")) if (stage := stage_of(path))]
    names_target = any("target-env" in flag for flag in options.flags)
    for path, stage in shaders:
        target = ["-fspv-target-env=vulkan1.2"] * (stage in NEWER and not names_target)
        words = ["-T", f"{stage}_6_5", *target, *options.flags, str(path.relative_to(folder))]
        print(f"cd {shlex.quote(str(folder))} && hlslspv {shlex.join(words)}")
    return 0 if shaders else sys.exit(f"no name under {folder} tells a stage")


if __name__ == "__main__":
    sys.exit(main())
