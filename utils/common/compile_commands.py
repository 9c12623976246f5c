"""Reads a compile_commands.json, as `hlslspv --batch` and CMake write it."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Shader:
    name: str
    path: Path
    folder: Path
    arguments: list[str]  # Without the compiler's name.


def read_database(database: Path) -> list[Shader]:
    shaders = []
    for entry in json.loads(database.read_bytes()):
        folder = database.parent / entry["directory"]
        path = (folder / entry["file"]).resolve()
        words = entry.get("arguments") or shlex.split(entry["command"])
        shaders.append(Shader(entry.get("output", entry["file"]), path, folder, words[1:]))
    return shaders
