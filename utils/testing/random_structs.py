"""Makes random structs, a shader that changes each, and a C++ program that packs them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

# A struct stops growing at this many scalars.
MAX_SCALARS = 40

# The width and signedness of each integer type.
INTEGERS = {
    "int": (32, True),
    "uint": (32, False),
    "int16_t": (16, True),
    "uint16_t": (16, False),
    "int64_t": (64, True),
    "uint64_t": (64, False),
}
KINDS = [*INTEGERS, "bool", "float", "float", "float", "float16_t", "double"]
SOURCES = ["ConstantBuffer", "ConstantBuffer", "TextureBuffer", "StructuredBuffer", "pointer"]


@dataclass(frozen=True)
class Numbers:
    """A scalar, a vector with one length, a matrix with two, or a bit-field."""

    kind: str
    lengths: tuple[int, ...] = ()
    order: str = ""
    bits: int = 0

    def spelled(self, kind: str = "") -> str:
        return (kind or self.kind) + "x".join(map(str, self.lengths))


@dataclass(frozen=True)
class Array:
    element: "Type"
    length: int


@dataclass(frozen=True)
class Struct:
    name: str
    base: "Struct | None"
    fields: tuple[tuple[str, "Type"], ...]
    compact: bool = False

    def all_fields(self) -> list[tuple[str, "Type"]]:
        return [*(self.base.all_fields() if self.base else []), *self.fields]


Type = Numbers | Array | Struct
EMPTY = Struct("Empty", None, ())


def scalars(of: Type) -> Iterator[Numbers]:
    """Each scalar in a type, in the order in which the shader and the host visit them."""
    if isinstance(of, Struct):
        for _, field in of.all_fields():
            yield from scalars(field)
    elif isinstance(of, Array):
        for _ in range(of.length):
            yield from scalars(of.element)
    elif of.lengths:
        for _ in range(of.lengths[0]):
            yield from scalars(Numbers(of.kind, of.lengths[1:]))
    else:
        yield of


def count(of: Type) -> int:
    return sum(1 for _ in scalars(of))


def wrap(scalar: Numbers, number: int) -> int:
    width, signed = INTEGERS[scalar.kind]
    width = scalar.bits or width
    bias = 1 << (width - 1) if signed else 0
    return (number + bias) % (1 << width) - bias


def random_value(rng: random.Random, scalar: Numbers) -> int:
    """A whole number that the scalar holds exactly, and so does a double."""
    if scalar.kind == "bool":
        return rng.randrange(2)
    if scalar.kind in INTEGERS:
        return wrap(scalar, rng.randrange(1 << 50))
    limit = {"float16_t": 1 << 10, "float": 1 << 23, "double": 1 << 50}[scalar.kind]
    return rng.randrange(-limit, limit)


def changed(scalar: Numbers, value: int, position: int) -> int:
    """What the shader makes of the scalar at a position, counted from 1."""
    if scalar.kind == "bool":
        return value ^ (position % 3 == 0)
    return wrap(scalar, value + position) if scalar.kind in INTEGERS else value + position


def random_type(rng: random.Random, earlier: list[Struct]) -> Type:
    draw, kind = rng.random(), rng.choice(KINDS)
    if draw < 0.2:
        return Array(random_type(rng, earlier), rng.choice([1, 2, 2, 3, 3, 5, 18]))
    if draw < 0.4:
        return rng.choice(earlier)
    if draw < 0.6:
        order = rng.choice(["", "row_major ", "column_major "])
        return Numbers(kind, (rng.randint(1, 4), rng.randint(1, 4)), order)
    return Numbers(kind, (rng.randint(1, 4),) if draw < 0.8 else ())


def random_bit_fields(rng: random.Random) -> list[Type]:
    kinds = rng.choice([["int", "uint"], ["int16_t", "uint16_t"], ["int64_t", "uint64_t"]])
    most = min(INTEGERS[kinds[0]][0], 40)
    return [Numbers(rng.choice(kinds), bits=rng.randint(1, most)) for _ in range(rng.randint(1, 3))]


def random_struct(rng: random.Random, name: str, earlier: list[Struct]) -> Struct:
    base = rng.choice(earlier) if rng.random() < 0.1 else None
    limit = rng.choice([MAX_SCALARS // 5, MAX_SCALARS // 2, MAX_SCALARS])
    total, wanted = count(base or EMPTY), rng.randint(1, 7)
    fields: list[Type] = []
    while wanted > 0 or total == 0:
        wanted -= 1
        drawn = random_bit_fields(rng) if rng.random() < 0.08 else [random_type(rng, earlier)]
        if total + sum(map(count, drawn)) <= limit:
            fields += drawn
            total += sum(map(count, drawn))
    named = tuple((f"{name.lower()}_{i}", f) for i, f in enumerate(fields))
    return Struct(name, base, named, compact=rng.random() < 0.3)


def random_structs(rng: random.Random, how_many: int) -> list[Struct]:
    """Each may hold, or derive from, those before it."""
    structs = [EMPTY]
    for index in range(how_many):
        structs.append(random_struct(rng, f"S{index}", structs))
    return structs[1:]


def declaration(of: Type, name: str, is_member: bool = False) -> str:
    if isinstance(of, Array):
        return declaration(of.element, f"{name}[{of.length}]", is_member)
    if isinstance(of, Struct):
        return f"{of.name} {name}"
    if not is_member:
        return f"{of.spelled()} {name}"
    return f"{of.order}{of.spelled()} {name}" + (f" : {of.bits}" if of.bits else "")


def definition(struct: Struct) -> str:
    base = f" : {struct.base.name}" if struct.base else ""
    members = "".join(f"  {declaration(f, name, True)};\n" for name, f in struct.fields)
    attribute = "[[vk::compact]] " if struct.compact else ""
    return f"struct {attribute}{struct.name}{base} {{\n{members}}};\n"


def change(rng: random.Random, of: Type, source: str, target: str, depth: int) -> str:
    """HLSL that changes each scalar, taking the parts whole or one by one at random."""
    if isinstance(of, Numbers) and (not of.lengths or rng.random() < 0.5):
        positions = ", ".join(f"k + {i}" for i in range(count(of)))
        steps = f"{of.spelled('uint')}({positions})"
        result = f"!= ({steps} % 3 == 0)" if of.kind == "bool" else f"+ ({of.spelled()}){steps}"
        return f"{target} = {source} {result}; k += {count(of)};\n"
    if not isinstance(of, Numbers) and rng.random() < 0.4:
        copy = f"copy{depth}"
        inside = change_parts(rng, of, copy, copy, depth + 1)
        return f"{{\n{declaration(of, copy)} = {source};\n{inside}{target} = {copy};\n}}\n"
    return change_parts(rng, of, source, target, depth + 1)


def change_parts(rng: random.Random, of: Type, source: str, target: str, depth: int) -> str:
    if isinstance(of, Struct):
        return "".join(
            change(rng, field, f"{source}.{name}", f"{target}.{name}", depth)
            for name, field in of.all_fields()
        )
    if isinstance(of, Array):
        length, part = of.length, of.element
    else:
        length, part = of.lengths[0], Numbers(of.kind, of.lengths[1:])
    if length <= 2 and rng.random() < 0.5:
        return "".join(
            change(rng, part, f"{source}[{i}]", f"{target}[{i}]", depth) for i in range(length)
        )
    i = f"i{depth}"
    body = change(rng, part, f"{source}[{i}]", f"{target}[{i}]", depth)
    return f"for (uint {i} = zero; {i} < {length}; ++{i}) {{\n{body}}}\n"


def shader(rng: random.Random, structs: list[Struct], sources: list[str]) -> str:
    """Writes each InS, changed, to element 1 of OutS. An array of them is read at 1 too."""
    text = "".join(map(definition, [EMPTY, *structs]))
    body = ""
    for struct, source in zip(structs, sources, strict=True):
        name = struct.name
        read = f"In{name}[zero + 1]" if source == "StructuredBuffer" else f"In{name}"
        if source == "pointer":
            text += f"StructuredBuffer<vk::BufferPointer<{name}> > Address{name};\n"
            read = f"Address{name}[0].Get()"
        # Behind a pointer, the unused buffer still gives the host its type.
        text += f"{source.replace('pointer', 'StructuredBuffer')}<{name}> In{name};\n"
        text += f"RWStructuredBuffer<{name}> Out{name};\n"
        body += "k = 1;\n" + change(rng, struct, read, f"Out{name}[zero + 1]", 0)
    main = "[numthreads(1, 1, 1)]\nvoid main(uint zero : SV_GroupIndex)"
    return f"{text}\n{main} {{\nuint k;\n{body}}}\n"


# Reads `<which> <numbers>` and prints the packed 16-bit words, or the reverse.
HOST = """
#include <cstdio>
#include <cstdlib>

bool packing;

double next() {
  double number = 0;
  if (std::scanf("%lf", &number) != 1)
    std::exit(1);
  return number;
}

template <typename T> std::enable_if_t<std::is_arithmetic_v<T>> visit(T &scalar) {
  if (packing)
    scalar = static_cast<T>(next());
  else
    std::printf("%.17g ", static_cast<double>(scalar));
}
template <typename T, std::size_t N> void visit(std::array<T, N> &parts);
VISITORS
template <typename T, std::size_t N> void visit(std::array<T, N> &parts) {
  for (T &part : parts)
    visit(part);
}

template <typename Buffer> void convert() {
  std::uint16_t words[sizeof(typename Buffer::Bytes) / 2];
  typename Buffer::Value value;
  typename Buffer::Bytes bytes;
  if (packing) {
    visit(value);
    bytes = Buffer::pack(value);
    std::memcpy(words, &bytes, sizeof words);
    for (int word : words)
      std::printf("%d ", word);
  } else {
    for (std::uint16_t &word : words)
      word = static_cast<std::uint16_t>(next());
    std::memcpy(&bytes, words, sizeof words);
    value = Buffer::unpack(bytes);
    visit(value);
  }
  std::puts("");
}

void (*const converters[])() = {CONVERTERS};

int main(int argc, char **) {
  packing = argc > 1;
  for (int which = 0; std::scanf("%d", &which) == 1;)
    converters[which]();
}
"""


def host_program(structs: list[Struct], headers: list[str]) -> str:
    """Its converters go by header, then by struct, and are InS's and then OutS's."""
    visitors, converters = "", ""
    for header in headers:
        space = f"shaders::{header}"
        for struct in structs:
            # A member without scalars may be of a struct that has no visitor.
            calls = " ".join(f"visit(s.{n});" for n, f in struct.all_fields() if count(f))
            visitors += f"namespace {space}::types {{ "
            visitors += f"void visit({struct.name} &s) {{ using ::visit; {calls} }} }}\n"
            converters += (
                f"convert<{space}::In{struct.name}>, convert<{space}::Out{struct.name}>,\n"
            )
    includes = "".join(f'#include "{header}.h"\n' for header in headers)
    return includes + HOST.replace("VISITORS", visitors).replace("CONVERTERS", converters)
