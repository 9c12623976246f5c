"""Reads what a SPIR-V module needs and gives, whichever compiler made it."""

from __future__ import annotations

import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

# A runtime array gets as many elements as fit in this many bytes.
RUNTIME_ARRAY_BYTES = 8192


@dataclass(frozen=True)
class Scalar:
    family: str  # float, int or uint.
    size: int


@dataclass(frozen=True)
class Image:
    view: str  # As hlslspv-run names it; or buffer, or subpass.
    sampled: Scalar
    format: str
    is_multisampled: bool


@dataclass
class Resource:
    """`kind` is the statement of hlslspv-run that describes it, or "combined"."""

    kind: str
    id: str
    name: str
    set: int
    binding: int
    count: int = -1  # 0 for an unbounded array, and -1 for no array.
    is_writable: bool = False
    compares: bool = False
    written_channels: int = 4
    image: Image | None = None
    layout: dict[int, Scalar] | None = None  # By offset.
    is_raw: bool = False

    @property
    def place(self) -> str:
        """Its name for hlslspv-run."""
        return f"@{self.set}:{self.binding}"


@dataclass(frozen=True)
class Varying:
    scalar: Scalar
    channels: int


class Module:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.model = ""
        self.names: dict[str, str] = {}
        self.definitions: dict[str, list[str]] = {}
        self.image_writes: list[tuple[str, str]] = []  # Of an image and a texel.
        self.decorations: dict[tuple[str, int], dict[str, list[str]]] = defaultdict(dict)
        command = ["spirv-dis", "--raw-id", "--no-header", str(path)]
        text = subprocess.run(command, capture_output=True, check=True).stdout
        for line in text.decode(errors="replace").splitlines():
            self.read(line.split())

        self.variables: list[Resource] = []
        self.push: dict[int, Scalar] = {}
        self.inputs: dict[int, Varying] = {}  # By location, as are the outputs.
        self.outputs: dict[int, Varying] = {}
        self.writes_depth = False
        self.comparing = {self.origin(d[2]) for d in self.definitions.values() if "Dref" in d[0]}
        self.written_channels = {
            self.origin(image): self.varyings(self.definitions[texel][1])[0].channels
            for image, texel in self.image_writes
        }
        for id, (opcode, *operands) in self.definitions.items():
            if opcode == "OpVariable" and operands[1] != "Function":
                self.add_variable(id, self.definitions[operands[0]][2], operands[1])

    def read(self, words: list[str]) -> None:
        match words:
            case [id, "=", *definition]:
                self.definitions[id] = definition
            case ["OpEntryPoint", model, *_]:
                self.model = model
            case ["OpImageWrite", image, _, texel, *_]:
                self.image_writes.append((image, texel))
            case ["OpName", id, name]:
                self.names[id] = name.strip('"')
            case ["OpDecorate", id, kind, *operands]:
                self.decorations[id, -1][kind] = operands
            case ["OpMemberDecorate", id, member, kind, *operands]:
                self.decorations[id, int(member)][kind] = operands

    def number(self, id: str, decoration: str, member: int = -1) -> int:
        return int(self.decorations[id, member].get(decoration, ["0"])[0])

    def origin(self, handle: str) -> str:
        """The variable that an image comes from, or the sampler of a sampled image."""
        match self.definitions[handle]:
            case ["OpSampledImage", _, _, sampler]:
                return self.origin(sampler)
            case ["OpLoad" | "OpAccessChain" | "OpCopyObject", _, source, *_]:
                return self.origin(source)
        return handle

    def scalar(self, type: str) -> Scalar:
        match self.definitions[type]:
            case ["OpTypeFloat", bits]:
                return Scalar("float", int(bits) // 8)
            case ["OpTypeInt", bits, signed]:
                return Scalar("int" if signed == "1" else "uint", int(bits) // 8)
            case ["OpTypeVector", element, _]:
                return self.scalar(element)
        return Scalar("uint", 8)  # A pointer.

    def length(self, constant: str) -> int:
        return int(self.definitions[constant][2])

    def scalars(
        self, type: str, start: int, matrix: tuple[int, bool]
    ) -> Iterator[tuple[int, Scalar]]:
        """The offset and type of each scalar. `matrix` is a stride, and whether it is a row's."""
        match self.definitions[type]:
            case ["OpTypeStruct", *members]:
                for index, member in enumerate(members):
                    stride = self.number(type, "MatrixStride", index)
                    offset = start + self.number(type, "Offset", index)
                    by_rows = "RowMajor" in self.decorations[type, index]
                    yield from self.scalars(member, offset, (stride, by_rows))
            case ["OpTypeArray" | "OpTypeRuntimeArray", element, *length]:
                stride = self.number(type, "ArrayStride")
                fitting = max(RUNTIME_ARRAY_BYTES // max(stride, 1), 8)
                one = list(self.scalars(element, start, matrix))
                for index in range(self.length(length[0]) if length else fitting):
                    yield from ((offset + index * stride, scalar) for offset, scalar in one)
            case ["OpTypeMatrix", column, count]:
                scalar, counts = self.scalar(column), [int(count), int(self.definitions[column][2])]
                lines, across = counts[::-1] if matrix[1] else counts
                for line in range(lines):
                    for index in range(across):
                        yield start + line * matrix[0] + index * scalar.size, scalar
            case ["OpTypeVector", element, count]:
                scalar = self.scalar(element)
                yield from ((start + i * scalar.size, scalar) for i in range(int(count)))
            case _:
                yield start, self.scalar(type)

    def varyings(self, type: str) -> list[Varying]:
        match self.definitions[type]:
            case ["OpTypeArray", element, length]:
                return self.varyings(element) * self.length(length)
            case ["OpTypeMatrix", column, count]:
                return self.varyings(column) * int(count)
            case ["OpTypeStruct", *members]:
                return [varying for member in members for varying in self.varyings(member)]
            case ["OpTypeVector", element, count]:
                return [Varying(self.scalar(element), int(count))]
        return [Varying(self.scalar(type), 1)]

    def add_variable(self, id: str, type: str, storage: str) -> None:
        decorations = self.decorations[id, -1]
        if storage == "PushConstant":
            self.push = dict(self.scalars(type, 0, (0, False)))
        elif "Location" in decorations:
            located = enumerate(self.varyings(type), self.number(id, "Location"))
            (self.inputs if storage == "Input" else self.outputs).update(located)
        elif decorations.get("BuiltIn") == ["FragDepth"]:
            self.writes_depth = True
        elif "Binding" in decorations:
            self.variables.append(self.resource(id, type, storage))

    def descriptors(self) -> dict[str, Resource]:
        """What to bind at each place. Of several variables there, the first decides."""
        found: dict[str, Resource] = {}
        for resource in self.variables:
            first = found.setdefault(resource.place, replace(resource))
            first.is_writable |= resource.is_writable
            if {first.kind, resource.kind} == {"texture", "sampler"}:
                texture = first if first.image else resource
                compares = first.compares or resource.compares
                found[resource.place] = replace(texture, kind="combined", compares=compares)
        return found

    def resource(self, id: str, type: str, storage: str) -> Resource:
        place = self.number(id, "DescriptorSet"), self.number(id, "Binding")
        resource = Resource("buffer", id, self.names.get(id, id), *place)
        resource.compares = id in self.comparing
        resource.written_channels = self.written_channels.get(id, 4)
        while (definition := self.definitions[type])[0].endswith("Array"):
            length = self.length(definition[2]) if definition[2:] else 0
            resource.count, type = abs(resource.count) * length, definition[1]
        if definition[0] == "OpTypeSampledImage":
            resource.kind, definition = "combined", self.definitions[definition[1]]
        match definition:
            case ["OpTypeSampler"]:
                resource.kind = "sampler"
            case ["OpTypeAccelerationStructureKHR"]:
                resource.kind = "scene"
            case ["OpTypeImage", sampled, dim, _, arrayed, multisampled, use, format]:
                view = dim.lower() + ("-array" if arrayed == "1" else "")
                resource.image = Image(
                    view, self.scalar(sampled), format.lower(), multisampled == "1"
                )
                resource.is_writable = use == "2" and dim != "SubpassData"
                if resource.kind != "combined" and dim != "Buffer":
                    resource.kind = "target" if dim == "SubpassData" else "texture"
            case [_, *members]:
                resource.layout = dict(self.scalars(type, 0, (0, False)))
                is_storage = (
                    storage == "StorageBuffer" or "BufferBlock" in self.decorations[type, -1]
                )
                resource.is_writable = is_storage and "NonWritable" not in self.decorations[type, 0]
                resource.is_raw = len(members) == 1 and "ByteAddress" in self.names.get(type, "")
        return resource
