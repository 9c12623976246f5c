"""Compares what an application sees of hlslspv's modules and of a peer's, and their sizes.

That is the entry points and their modes, and each variable that the pipeline or a descriptor
supplies: its name, its decorations, and the names and offsets of its members. Jobs that the peer
cannot compile are left out.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from common.job_lines import read_jobs

OWN_MEMORY = {"Function", "Private", "Workgroup"}
# They promise a driver something, and change no byte.
HINTS = re.compile("RelaxedPrecision|NonWritable|NonReadable")


class Module:
    def __init__(self, path: Path) -> None:
        text = subprocess.check_output(["spirv-dis", "--raw-id", "--no-header", path], text=True)
        declarations, _, code = text.partition(" OpFunction ")
        self.size = code.count("\n")
        self.definitions: dict[str, list[str]] = {}
        self.notes = defaultdict[str, list[str]](list)
        self.entries: list[str] = []
        for words in map(str.split, declarations.splitlines()):
            if words[1:2] == ["="]:
                self.definitions[words[0]] = words[2:]
            elif words[0] in ("OpEntryPoint", "OpExecutionMode"):
                self.entries.append(" ".join(word for word in words if word[0] != "%"))
            elif re.match("Op(Member)?(Name|Decorate)$", words[0]):
                self.notes[words[1]].append(" ".join(words[2:]))

    def describe(self, id: str, path: str, seen: tuple[str, ...]) -> Iterator[str]:
        """The names and decorations of a variable or type, and of the types that it is made of."""
        yield from (f"{path}: {note}" for note in self.notes[id] if not HINTS.search(note))
        parts = [word for word in self.definitions.get(id, []) if word[0] == "%"]
        for index, part in enumerate(parts):
            if part not in seen:
                yield from self.describe(part, f"{path}/{index}", (*seen, part))

    def interface(self) -> set[str]:
        facts = set(self.entries)
        for id, words in self.definitions.items():
            if words[:1] == ["OpVariable"] and words[2] not in OWN_MEMORY:
                facts.update(self.describe(id, f"{words[2]} {min(self.notes[id], default='')}", ()))
        return facts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the compiler to compare with")
    parser.add_argument("jobs", type=Path, help="a file with the output of --list-jobs")
    options = parser.parse_args()
    sizes, matches, total = [], 0, 0
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "ours.spv"), Path(folder, "peer.spv")]
        for job in read_jobs(options.jobs):
            if not job.compile(options.peer, "-Fo", paths[1]):
                continue
            total += 1
            if not job.compile("hlslspv", "-Fo", paths[0]):
                print(f"{job}: hlslspv fails")
                continue
            ours, peers = map(Module, paths)
            sizes.append(ours.size / peers.size)
            matches += not (different := ours.interface() ^ peers.interface())
            for fact in sorted(different)[:3]:
                print(f"{job}: only {'ours' if fact in ours.interface() else 'theirs'} has {fact}")
    size = statistics.geometric_mean(sizes or [1])
    print(f"{matches} of {total} match; {size:.2f}x the peer's instructions")
    return 0 if 0 < matches == total else 1


if __name__ == "__main__":
    sys.exit(main())
