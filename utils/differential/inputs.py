"""Makes seeded inputs for a shader, as a description for hlslspv-run."""

from __future__ import annotations

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from .reflection import Image, Module, Resource, Scalar, Varying

SIDE = 8
MIPS = 3
# The length of an unbounded descriptor array. Integers stay below it, since any may be an index.
DESCRIPTORS = 8
MAX_DESCRIPTORS = 64

FLOAT = Scalar("float", 4)
UINT = Scalar("uint", 4)
PACKING = {"float": {2: "e", 4: "f", 8: "d"}, "int": {1: "B", 2: "H", 4: "I", 8: "Q"}}
PACKING["uint"] = PACKING["int"]


@dataclass(frozen=True)
class Texel:
    format: str
    channels: int
    scalar: Scalar
    is_normalized: bool

    def value_type(self) -> str:
        """As hlslspv-run names it."""
        if self.scalar.size == 4:
            return self.scalar.family
        return "half" if self.scalar.family == "float" else f"uint{self.scalar.size * 8}"


@dataclass
class Output:
    """Memory that the shader may write, with its values at the start."""

    label: str
    initial: list[float]
    # A buffer is printed as words, and has the scalar at each offset here.
    contents: Texel | dict[int, Scalar]
    # A texel's further channels are undefined.
    written_channels: int = 4


def texel_of(sampled: Scalar, declared: str = "", channels: int = 4) -> Texel:
    if parts := re.fullmatch(r"(r|rg|rgba)(8|16|32|64)(f|i|ui|snorm|)", declared):
        scalar = Scalar("float" if parts[3] == "f" else "uint", int(parts[2]) // 8)
        return Texel(declared, len(parts[1]), scalar, parts[3] in ("", "snorm"))
    suffix = {"float": "f", "int": "i", "uint": "ui"}[sampled.family]
    letters = "r" if sampled.size == 8 else ["r", "rg", "rgba", "rgba"][channels - 1]
    return texel_of(sampled, f"{letters}{max(sampled.size, 4) * 8}{suffix}")


def texel_count(image: Image) -> tuple[str, int]:
    """The settings that give a texture its size, and the number of its texels."""
    dimensions = int(image.view[0]) if image.view[0].isdigit() else 2
    side = SIDE // 2 if dimensions == 3 else SIDE
    settings = f"view={image.view} size={'x'.join([str(side)] * dimensions)}"
    layers = (6 if "cube" in image.view else 1) * (2 if "array" in image.view else 1)
    if image.is_multisampled:
        return f"{settings} layers={layers} samples=4", 1
    texels = sum((side >> mip) ** dimensions for mip in range(MIPS))
    return f"{settings} layers={layers} mips={MIPS}", texels * layers


@dataclass
class Inputs:
    """`nudge` changes the floats in their last bits, to show what rounding can do."""

    seed: int
    nudge: int = 0
    lines: list[str] = field(default_factory=list)
    outputs: dict[str, Output] = field(default_factory=dict)

    def numbers(self, name: str, scalars: Sequence[Scalar]) -> list[float]:
        """Even seeds give positive numbers; odd ones also zero, and negative floats."""
        random, noise = Random(f"{self.seed} {name}").random, Random(self.nudge).random
        is_odd, wobble = self.seed % 2, 2e-6 if self.nudge else 0
        low, first, count = (-0.5, 0, 4) if is_odd else (0.1, 1, DESCRIPTORS - 1)
        return [
            (low + random() * (1 - low)) * (1 + wobble * (noise() - 0.5))
            if scalar.family == "float"
            else first + int(random() * count)
            for scalar in scalars
        ]

    def words(self, name: str, layout: dict[int, Scalar]) -> list[float]:
        end = max((offset + scalar.size for offset, scalar in layout.items()), default=4)
        data = bytearray((end + 15) // 16 * 16)
        numbers = self.numbers(name, list(layout.values()))
        for (offset, scalar), number in zip(layout.items(), numbers, strict=True):
            struct.pack_into("<" + PACKING[scalar.family][scalar.size], data, offset, number)
        return list(struct.unpack(f"<{len(data) // 4}I", data))

    def texels(self, name: str, texel: Texel, count: int) -> list[float]:
        if not texel.is_normalized:
            return self.numbers(name, [texel.scalar] * (texel.channels * count))
        top = (1 << texel.scalar.size * 8 - 1) - 1
        fractions = Inputs(self.seed).numbers(name, [FLOAT] * (texel.channels * count))
        return [int(abs(fraction) * top) for fraction in fractions]

    def add(self, head: str, values: Sequence[float] = ()) -> None:
        self.lines.append(" ".join([head, *(f"{v:.9g}" if v % 1 else str(int(v)) for v in values)]))

    def watch(self, name: str, output: Output) -> None:
        self.outputs[name] = output
        self.add(f"print {name}" + (" uint" if isinstance(output.contents, dict) else ""))

    def add_image(self, name: str, resource: Resource, image: Image) -> Output:
        texel = texel_of(image.sampled, image.format)
        if resource.kind == "buffer":
            head, count = f"buffer {name} format={texel.format} = {texel.value_type()}", 256
        elif resource.kind == "target":
            head, count = f"target {name} format={texel.format} size={SIDE}x{SIDE}", SIDE * SIDE
        else:
            settings, count = texel_count(image)
            head = f"texture {name} format={texel.format} {settings}"
        self.add(head, values := self.texels(name, texel, count))
        return Output(resource.name, values, texel, resource.written_channels)

    def add_resource(self, name: str, resource: Resource) -> None:
        output = None
        if resource.kind in ("sampler", "combined"):
            self.add(f"sampler {name} filter=linear" + (" compare=less" * resource.compares))
        if resource.kind == "scene":
            self.add(f"scene {name}", [-4, -4, 1, 12, -4, 2, -4, 12, 3])
        if resource.image:
            output = self.add_image(name, resource, resource.image)
        if (layout := resource.layout) is not None:
            # Nothing says what a byte-address buffer holds, so the seeds take turns.
            as_floats = resource.is_raw and self.seed % 2
            words = self.words(name, dict.fromkeys(layout, FLOAT) if as_floats else layout)
            self.add(f"buffer {name} = uint", words)
            output = Output(resource.name, words, layout)
        can_be_read_back = not (resource.image and resource.image.is_multisampled)
        if output and resource.is_writable and can_be_read_back:
            self.watch(name, output)

    def add_targets(self, module: Module) -> None:
        for location in range(max(module.outputs, default=0) + 1):
            varying = module.outputs.get(location, Varying(FLOAT, 1))
            texel, name = texel_of(varying.scalar, "", varying.channels), f"SV_Target{location}"
            self.add(f"target {name} size={SIDE}x{SIDE} format={texel.format}")
            if location in module.outputs:
                zeros = [0.0] * (SIDE * SIDE * texel.channels)
                self.watch(name, Output(name, zeros, texel, varying.channels))
        if module.writes_depth:
            self.add("depth SV_Depth = 1")
            self.watch("SV_Depth", Output("SV_Depth", [1.0] * (SIDE * SIDE), texel_of(FLOAT)))

    def add_draw(self, module: Module) -> None:
        self.add_targets(module)
        for location, varying in module.inputs.items():
            name = f"@{location}"
            scalars = [varying.scalar] * (varying.channels * 3)
            self.add(f"input {name}", self.numbers(name, scalars))
        self.add("draw 3")

    def describe(self, modules: Sequence[Module]) -> str:
        """Describes what any of the modules needs; what the first one writes is printed."""
        self.add("version 1")
        if modules[0].model == "Fragment":
            self.add_draw(modules[0])
        described: set[str] = set()
        descriptors = [module.descriptors() for module in modules]
        for of_module in descriptors:
            for place, resource in of_module.items():
                if place in described:
                    continue
                described.add(place)
                resource.is_writable &= all(place in other for other in descriptors)
                indices = range(min(resource.count, MAX_DESCRIPTORS) or DESCRIPTORS)
                for name in [f"{place}[{index}]" for index in indices] or [place]:
                    self.add_resource(name, resource)
        if push := max((module.push for module in modules), key=len):
            self.add("push = uint", self.words("push", push))
        return "".join(line + "\n" for line in self.lines)


def vertex_shader(inputs: dict[int, Varying]) -> str:
    """HLSL that covers the target with a triangle, and hands each vertex input on."""
    parameters = ["uint id : SV_VertexID"]
    body = []
    for location, varying in inputs.items():
        scalar, at = varying.scalar, f"[[vk::location({location})]]"
        type = f"{scalar.family}{scalar.size * 8}_t{varying.channels}"
        parameters.append(f"{at} {type} in{location} : IN{location}")
        parameters.append(f"{at} out {type} out{location} : OUT{location}")
        body.append(f"  out{location} = in{location};\n")
    return (
        f"float4 main({', '.join(parameters)}) : SV_Position {{\n{''.join(body)}"
        "  return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0.25 * (id + 1), 1);\n}\n"
    )
