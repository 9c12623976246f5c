"""Checks what RenderDoc would show of a shader's variables, given its disassembly on stdin.

RenderDoc files each DebugValue and DebugDeclare under the scope that it stands in, and ignores
both the inlined call and the path. At an instruction it applies what stands earlier in the text,
from the function's scope inwards.

A source line that ends in `// SHOWS: name` or `// SHOWS: name.1` stores that variable or member,
and each copy of the store must find the stored value under that name.
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

Part = tuple[int, ...]


@dataclass
class Reader:
    definitions: dict[str, list[str]] = field(default_factory=dict)
    filed: dict[str, list[tuple[str, Part, str]]] = field(default_factory=lambda: defaultdict(list))
    scope: str = ""
    line: int = 0

    def number(self, constant: str) -> int:
        return int(self.definitions[constant][-1])

    def read(self, words: list[str]) -> None:
        if words[0] == "OpLabel":
            self.scope = ""
        elif words[0] == "OpExtInst" and words[3] == "DebugScope":
            self.scope = words[4]
        elif words[0] == "OpExtInst" and words[3] == "DebugLine":
            self.line = self.number(words[5])
        elif words[0] == "OpExtInst" and words[3] in ("DebugValue", "DebugDeclare"):
            name = self.definitions[self.definitions[words[4]][4]][1].strip('"')
            self.filed[self.scope].append((name, tuple(map(self.number, words[7:])), words[5]))

    def shown(self, name: str, part: Part) -> str | None:
        scopes = [self.scope]
        while self.definitions[scopes[0]][3] == "DebugLexicalBlock":
            scopes.insert(0, self.definitions[scopes[0]][7])
        values = [
            value
            for scope in scopes
            for variable, path, value in self.filed[scope]
            if variable == name and part[: len(path)] == path
        ]
        return values[-1] if values else None

    def holders(self, value: str) -> list[str]:
        """The value, and the composite or the memory that it is taken from."""
        words = self.definitions[value]
        if words[0] in ("OpLoad", "OpAccessChain", "OpCompositeExtract"):
            return [value, *self.holders(words[2])]
        return [value]


def main(source: Path) -> int:
    marks = {
        number: found[1]
        for number, text in enumerate(source.read_text().splitlines(), 1)
        if (found := re.search(r"// SHOWS: (\S+)$", text))
    }
    reader, unseen, faults = Reader(), set(marks), []
    for text in sys.stdin:
        words = text.split(";")[0].split()
        if words[1:2] == ["="]:
            reader.definitions[words[0]] = words[2:]
            words = words[2:]
        if not words:
            continue
        reader.read(words)
        if words[0] != "OpStore" or reader.line not in marks:
            continue
        unseen.discard(reader.line)
        subject = marks[reader.line]
        name, *part = subject.split(".")
        shown = reader.shown(name, tuple(map(int, part)))
        if shown not in reader.holders(words[2]):
            faults.append(f"line {reader.line}: {subject} shows {shown} at {text.strip()}")
    faults += [f"line {line}: no store" for line in sorted(unseen)]
    print(*faults, sep="\n")
    return 1 if faults or not marks else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
