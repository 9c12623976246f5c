"""Turns SPIRV-Headers' grammar into the tables that lib/IR/Grammar.cpp includes.

The tables hold offsets, not pointers, so that they need no relocation at start-up.
"""

import argparse
import json
from pathlib import Path
from typing import Any

Item = dict[str, Any]

# In the order of grammar::Family, after Opcode and GLSL.
ENUMERATIONS = [
    "Capability",
    "Decoration",
    "BuiltIn",
    "StorageClass",
    "ExecutionModel",
    "ExecutionMode",
    "Dim",
    "ImageFormat",
    "ImageOperands",
    "MemoryAccess",
    "GroupOperation",
]
CLASSES = {
    "Arithmetic": "Computation",
    "Bit": "Computation",
    "Composite": "Computation",
    "Conversion": "Computation",
    "Relational_and_Logical": "Computation",
    "Derivative": "Derivative",
    "Image": "Image",
    "Non-Uniform": "Wave",
    "Atomic": "Atomic",
}
UNBOUNDED = 255


def number(value: int | str) -> int:
    return int(value, 0) if isinstance(value, str) else value


def count_numbers(enumerant: Item) -> int:
    """How many literal numbers must follow it, before any id or string."""
    count = 0
    for parameter in enumerant.get("parameters", []):
        if "quantifier" in parameter or parameter["kind"].startswith(("Id", "LiteralString")):
            break
        count += 1
    return count


class Tables:
    def __init__(self, core: Item) -> None:
        self.kinds = {kind["kind"]: kind for kind in core["operand_kinds"]}
        self.capability_values = {
            name: capability["value"]
            for capability in self.kinds["Capability"]["enumerants"]
            for name in [capability["enumerant"], *capability.get("aliases", [])]
        }
        self.offsets: dict[str, int] = {}
        self.text_size = 0
        self.lists: list[int] = []
        self.rows: list[str] = []
        self.family_starts = [0]

    def intern(self, text: str) -> int:
        if text not in self.offsets:
            self.offsets[text] = self.text_size
            self.text_size += len(text) + 1
        return self.offsets[text]

    def add_row(self, value: int, name: str, item: Item) -> None:
        capabilities = [self.capability_values[c] for c in item.get("capabilities", [])]
        extensions = [self.intern(e) for e in item.get("extensions", [])]
        version = item.get("version", "1.0")
        kinds = [operand["kind"] for operand in item.get("operands", [])]
        operands = [o for o in item.get("operands", []) if not o["kind"].startswith("IdResult")]
        unbounded = any(
            o.get("quantifier") == "*" or self.kinds[o["kind"]]["category"].endswith("Enum")
            for o in operands
        )
        enum_position, enum_kind = next(
            ((i, o["kind"]) for i, o in enumerate(operands) if o["kind"] in ENUMERATIONS),
            (0, "Opcode"),
        )
        fields = [
            value,
            self.intern(name),
            len(self.lists),
            len(capabilities),
            len(extensions),
            "Entry::NeverCore" if version == "None" else version.split(".")[1],
            str("IdResult" in kinds).lower(),
            str("IdResultType" in kinds).lower(),
            sum("quantifier" not in o for o in operands) + count_numbers(item),
            UNBOUNDED if unbounded else len(operands),
            f"Family::{enum_kind}",
            enum_position,
            f"OpClass::{CLASSES.get(item.get('class', ''), 'Other')}",
        ]
        self.lists += capabilities + extensions
        self.rows.append("{" + ", ".join(map(str, fields)) + "}")

    def add_family(self, items: list[tuple[int, str, Item]]) -> None:
        for value, name, item in sorted(items, key=lambda entry: entry[0]):
            self.add_row(value, name, item)
        self.family_starts.append(len(self.rows))

    def render(self) -> str:
        text = "\n".join(f'"{name}\\0"' for name in self.offsets)
        rows = ",\n".join(self.rows)
        return (
            f"constexpr char Text[] =\n{text};\n"
            f"constexpr uint32_t Lists[] = {{{', '.join(map(str, self.lists))}}};\n"
            f"constexpr Entry Entries[] = {{\n{rows}}};\n"
            f"constexpr uint16_t FamilyStarts[] = {{{', '.join(map(str, self.family_starts))}}};\n"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar_folder", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    core = json.loads((args.grammar_folder / "spirv.core.grammar.json").read_bytes())
    glsl = json.loads((args.grammar_folder / "extinst.glsl.std.450.grammar.json").read_bytes())
    tables = Tables(core)
    tables.add_family([(i["opcode"], i["opname"][2:], i) for i in core["instructions"]])
    tables.add_family([(i["opcode"], "GLSL." + i["opname"], i) for i in glsl["instructions"]])
    for kind in ENUMERATIONS:
        enumerants = tables.kinds[kind]["enumerants"]
        tables.add_family([(number(e["value"]), e["enumerant"], e) for e in enumerants])
    args.output.parent.mkdir(parents=True, exist_ok=True)
    args.output.write_text(tables.render())


if __name__ == "__main__":
    main()
