"""Checks modules against SPIRV-Cross. hlslspv and spirv-cross must be on PATH.

Its reflection must agree with -Fre on sets, bindings and offsets. With --peer, it must also give
the names that it gives for the peer's modules, and make MSL and HLSL of ours wherever it can of
the peer's.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from common.job_lines import Job, read_jobs

Json = dict[str, Any]

TRANSLATIONS = {
    "MSL": ["--msl", "--msl-version", "30000"],
    "HLSL": ["--hlsl", "--shader-model", "65"],
}


def spirv_cross(module: Path, *flags: str) -> str | None:
    done = subprocess.run(["spirv-cross", module, *flags], capture_output=True, text=True)
    return done.stdout if done.returncode == 0 else None


def reflect(module: Path) -> Json | None:
    text = spirv_cross(module, "--reflect")
    return json.loads(text) if text else None


def variables(theirs: Json) -> Iterator[tuple[str, Json]]:
    for kind, entries in theirs.items():
        if kind != "types":
            yield from ((kind, entry) for entry in entries)


def their_offsets(theirs: Json, data: Json, start: int = 0) -> Iterator[int]:
    """Of each member that is not a struct. An array's first element stands for all."""
    start += data.get("offset", 0)
    if data["type"] in theirs.get("types", {}) and not data.get("physical_pointer"):
        for member in theirs["types"][data["type"]].get("members", []):
            yield from their_offsets(theirs, member, start)
    else:
        yield start


def our_offsets(ours: Json, data: Json, start: int = 0) -> Iterator[int]:
    start += data.get("offset", 0)
    if "struct" in data:
        for member in ours["structs"][data["struct"]]["members"]:
            yield from our_offsets(ours, member, start)
    else:
        yield start


def our_layout(ours: Json) -> set[tuple[Any, ...]]:
    """The set, binding and offsets of each descriptor or push constant block in use."""
    facts: set[tuple[Any, ...]] = set()
    for entry in ours["bindings"] + ours["pushConstants"]:
        if entry["used"]:
            # A raw buffer is an array of words.
            is_raw = entry.get("descriptorType") == "STORAGE_BUFFER" and "content" not in entry
            offsets = our_offsets(ours, entry["content"]) if "content" in entry else [0] * is_raw
            facts.add((entry.get("set"), entry.get("binding"), *sorted(set(offsets))))
        if entry.get("counter", {}).get("used"):
            facts.add((entry["counter"]["set"], entry["counter"]["binding"], 0))
    return facts


def their_layout(theirs: Json) -> set[tuple[Any, ...]]:
    facts: set[tuple[Any, ...]] = set()
    for kind, entry in variables(theirs):
        if "binding" in entry or kind == "push_constants":
            is_block = entry["type"] in theirs.get("types", {})
            offsets = set(their_offsets(theirs, entry)) if is_block else set()
            facts.add((entry.get("set"), entry.get("binding"), *sorted(offsets)))
    return facts


def type_names(theirs: Json, data: Json, path: str, seen: tuple[str, ...] = ()) -> Iterator[str]:
    struct = theirs.get("types", {}).get(data.get("type"))
    yield f"{path}: {struct['name'] if struct else data.get('type', '')}"
    if struct and data["type"] not in seen:
        for member in struct.get("members", []):
            yield from type_names(theirs, member, f"{path}/{member['name']}", (*seen, data["type"]))


def names(theirs: Json) -> set[str]:
    paths = (type_names(theirs, v, f"{kind}/{v.get('name')}") for kind, v in variables(theirs))
    return {name for path in paths for name in path}


def differences(first: set[Any], first_name: str, second: set[Any], second_name: str) -> list[str]:
    only_first = [f"only {first_name} has {fact}" for fact in first - second]
    return sorted(only_first + [f"only {second_name} has {fact}" for fact in second - first])


def check(job: Job, peer: str | None, folder: Path) -> list[str] | None:
    """The faults found; None if SPIRV-Cross cannot read the module, nor the peer's."""
    module, peers, described = folder / "ours.spv", folder / "peer.spv", folder / "ours.json"
    if not job.compile("hlslspv", "-Fo", module, "-Fre", described):
        return ["hlslspv fails"]
    if peer and not job.compile(peer, "-Fo", peers):
        return ["the peer fails"]
    theirs, expected = reflect(module), reflect(peers) if peer else None
    if not theirs:
        return ["spirv-cross reads only the peer's module"] if expected else None
    ours = json.loads(described.read_text())
    faults = differences(our_layout(ours), "-Fre", their_layout(theirs), "spirv-cross")
    if expected:
        faults += differences(names(theirs), "our module", names(expected), "the peer's")
        for language, flags in TRANSLATIONS.items():
            if not spirv_cross(module, *flags) and spirv_cross(peers, *flags):
                faults.append(f"spirv-cross makes {language} only of the peer's module")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", type=Path, help="a file with the output of --list-jobs")
    parser.add_argument("--peer", type=os.path.abspath, help="the path of DXC")
    options = parser.parse_args()
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        for job in read_jobs(options.jobs):
            outcomes.append(check(job, options.peer, Path(folder)))
            for fault in outcomes[-1] or []:
                print(f"{job}: {fault}", flush=True)
    agree, unread = outcomes.count([]), outcomes.count(None)
    print(f"{agree} of {len(outcomes) - unread} agree; spirv-cross cannot read {unread} more")
    return 0 if 0 < agree == len(outcomes) - unread else 1


if __name__ == "__main__":
    sys.exit(main())
