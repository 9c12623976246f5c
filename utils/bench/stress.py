"""Makes shaders of shapes that strain a compiler, and checks their results or how they scale."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MASK = 0xFFFFFFFF
SEED = 12345
GROWTH = 10
ALLOWED_GROWTH = 15
TURNS = 3
TEMPLATE_DEPTH = 50
WIDE_MEMBERS = 64
UNROLLED = 12


@dataclass(frozen=True)
class Shader:
    """`body` turns `x`, which starts as SEED, into `result`."""

    declarations: str
    body: str
    result: int

    def text(self) -> str:
        return f"""\
// EXEC: buffer In = uint {SEED}
// EXEC: expect Out = uint {self.result}
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;
uint stir(uint a, uint b) {{ return (a ^ (a >> 15)) * 2654435761u + b; }}
{self.declarations}
[numthreads(1, 1, 1)]
void main() {{
uint x = In[0];
{self.body}
Out[0] = x;
}}
"""


def stir(a: int, b: int) -> int:
    return ((a ^ (a >> 15)) * 2654435761 + b) & MASK


def stir_range(count: int) -> int:
    x = SEED
    for i in range(count):
        x = stir(x, i)
    return x


def lines(count: int, line: Callable[[int], str]) -> str:
    return "\n".join(map(line, range(count)))


def long_function(size: int) -> Shader:
    """Many variables, each live across many branches."""
    x, kept = SEED, []
    for i in range(size):
        kept.append(x if x & 256 else i)
        x = stir(x, i)
    body = lines(size, lambda i: f"uint v{i} = {i}; if (x & 256) v{i} = x; x = stir(x, {i});")
    return Shader("", body + lines(size, lambda i: f"x += v{i};"), (x + sum(kept)) & MASK)


def many_loops(size: int) -> Shader:
    x = SEED
    for i in range(size):
        for k in range(x & 3):
            x = stir(x, i + k)
    loop = "for (uint k{0} = 0, n{0} = x & 3; k{0} < n{0}; ++k{0}) x = stir(x, {0} + k{0});"
    return Shader("", lines(size, loop.format), x)


def early_returns(size: int) -> Shader:
    x = SEED
    for i in range(size):
        x = stir(x, i)
        if x % size == 0:
            break
    steps = lines(size, lambda i: f"x = stir(x, {i}); if (x % {size} == 0) return x;")
    return Shader(f"uint f(uint x) {{\n{steps}\nreturn x;\n}}", "x = f(x);", x)


def wide_switch(size: int) -> Shader:
    """Every other case falls through."""
    case = SEED % size
    x = stir(SEED, case)
    if case % 2 == 0 and case + 1 < size:
        x = stir(x, case + 1)
    cases = lines(size, lambda i: f"case {i}: x = stir(x, {i}); {'break;' * (i % 2)}")
    return Shader("", f"switch (x % {size}) {{\n{cases}\n}}", x)


def many_functions(size: int) -> Shader:
    functions = lines(size, lambda i: f"void f{i}(inout uint x) {{ x = stir(x, {i}); }}")
    return Shader(functions, lines(size, lambda i: f"f{i}(x);"), stir_range(size))


def looping_functions(size: int) -> Shader:
    """Inlining all would give one function with a loop for each."""
    loops = many_loops(size)
    function = "void f{0}(inout uint x) {{ {1} }}"
    functions = "\n".join(function.format(*pair) for pair in enumerate(loops.body.splitlines()))
    return Shader(functions, lines(size, lambda i: f"f{i}(x);"), loops.result)


def call_chain(size: int) -> Shader:
    """Each function calls the next inside a branch."""
    function = "uint f{0}(uint x) {{ if (x != 0) x = f{1}(stir(x, {0})); return x; }}"
    functions = lines(size, lambda i: function.format(size - 1 - i, size - i))
    last = f"uint f{size}(uint x) {{ return x; }}\n"
    return Shader(last + functions, "x = f0(x);", stir_range(size))


def doubling_calls(size: int) -> Shader:
    """Each function calls the next from two places, so inlining all is exponential."""
    x = SEED
    for i in range(size):
        x = stir(x, i if x & 256 else 7)
    function = (
        "uint f{0}(uint x) {{ if (x & 256) return f{1}(stir(x, {0})); return f{1}(stir(x, 7)); }}"
    )
    functions = lines(size, lambda i: function.format(size - 1 - i, size - i))
    return Shader(f"uint f{size}(uint x) {{ return x; }}\n{functions}", "x = f0(x);", x)


def unrolled_stages(size: int) -> Shader:
    """Each function unrolls a loop with an early return, over a local array."""
    x = SEED
    for i in range(size):
        words = [x + k for k in range(UNROLLED)]
        for k in range(UNROLLED):
            x = stir(x, words[(k + i) % UNROLLED])
            if x % 16 == 0:
                break
    function = """\
uint f{0}(uint x) {{
  uint words[{1}];
  [unroll] for (uint i = 0; i < {1}; ++i) words[i] = x + i;
  [unroll] for (uint k = 0; k < {1}; ++k) {{
    x = stir(x, words[(k + {0}) % {1}]);
    if (x % 16 == 0) return x;
  }}
  return x;
}}"""
    functions = lines(size, lambda i: function.format(i, UNROLLED))
    return Shader(functions, lines(size, lambda i: f"x = f{i}(x);"), x)


def deep_templates(size: int) -> Shader:
    """Chains of instantiations, `size` in all."""
    chains = max(size // TEMPLATE_DEPTH, 1)
    templates = """\
template <uint First, uint Count> struct Steps {
  static uint run(uint x) { return Steps<First + 1, Count - 1>::run(stir(x, First)); }
};
template <uint First> struct Steps<First, 0> { static uint run(uint x) { return x; } };"""
    body = lines(chains, lambda i: f"x = Steps<{i * TEMPLATE_DEPTH}, {TEMPLATE_DEPTH}>::run(x);")
    return Shader(templates, body, stir_range(chains * TEMPLATE_DEPTH))


def constant_table(size: int) -> Shader:
    """A table of 20 words for each unit of size, passed by value."""
    count = 20 * size
    declarations = f"""\
static const uint Table[{count}] = {{{lines(count, lambda i: f"{stir(i, 1)}u,")}}};
uint at(uint table[{count}], uint i) {{ return table[i % {count}]; }}"""
    return Shader(
        declarations, "x = at(Table, at(Table, x));", stir(stir(SEED % count, 1) % count, 1)
    )


def copied_structs(size: int) -> Shader:
    """A wide struct goes by value through many calls, each of which changes one member."""
    members = [SEED] * WIDE_MEMBERS
    for i in range(size):
        members[(i + 1) % WIDE_MEMBERS] = stir(members[i % WIDE_MEMBERS], i)
    fields = lines(WIDE_MEMBERS, lambda i: f"uint m{i};")
    function = "Wide f{0}(Wide w) {{ w.m{2} = stir(w.m{1}, {0}); return w; }}"
    functions = lines(size, lambda i: function.format(i, i % WIDE_MEMBERS, (i + 1) % WIDE_MEMBERS))
    last = size % WIDE_MEMBERS
    body = "Wide w = (Wide)x;\n" + lines(size, lambda i: f"w = f{i}(w);") + f"\nx = w.m{last};"
    return Shader(f"struct Wide {{\n{fields}\n}};\n{functions}", body, members[last])


def wide_struct(size: int) -> Shader:
    """The struct grows, and so does the number of calls that read one member of it."""
    first = x = stir(SEED, SEED)
    for _ in range(size - 1):
        x = stir(x, first)
    fields = lines(size, lambda i: f"uint m{i};")
    declarations = f"""\
struct Wide {{\n{fields}\n}};
uint next(Wide w, uint x) {{ return stir(x, w.m0); }}"""
    body = "Wide w = (Wide)x;\n" + lines(size, lambda i: f"w.m{i} = x = next(w, x);")
    return Shader(declarations, body, x)


def chosen_buffers(size: int) -> Shader:
    """A local array of buffers is written and read at indices known only at run time."""
    declarations = f"""\
// EXEC: buffer Zero = uint 0
StructuredBuffer<uint> Zero;
static const uint Count = {size};"""
    body = """\
StructuredBuffer<uint> list[Count];
[unroll] for (uint i = 0; i < Count; ++i) list[i] = Zero;
list[x % Count] = In;
x = stir(list[x % Count][0], list[(x + 1) % Count][0]);"""
    return Shader(declarations, body, stir(SEED, SEED if size == 1 else 0))


def copied_arrays(size: int) -> Shader:
    """The array grows, and so does the number of its copies."""
    declarations = f"""\
struct Big {{ uint words[{size}]; }};
Big put(Big b, uint i, uint v) {{ b.words[i % {size}] = v; return b; }}"""
    step = "b = put(b, x, {0}); x = stir(x, b.words[x % {1}]);"
    body = "Big b = (Big)0;\n" + lines(size, lambda i: step.format(i, size))
    return Shader(declarations, body, stir_range(size))


SHAPES = {
    shape.__name__: shape
    for shape in (
        long_function,
        many_loops,
        early_returns,
        wide_switch,
        many_functions,
        looping_functions,
        call_chain,
        doubling_calls,
        unrolled_stages,
        deep_templates,
        constant_table,
        copied_structs,
        wide_struct,
        chosen_buffers,
        copied_arrays,
    )
}


def compile_shader(shader: Shader, source: Path, flags: list[str]) -> tuple[float, float]:
    """Returns the seconds of processor time and the megabytes that it took."""
    source.write_text(shader.text())
    command = ["hlslspv", "-T", "cs_6_0", *flags, str(source), "-Fo", f"{source}.spv"]
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    if status:
        sys.exit(f"cannot compile {source.stem}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def check_result(name: str, size: int, source: Path) -> bool:
    compile_shader(SHAPES[name](size), source, ["-verify-each"])
    command = ["hlslspv-run", "--prefix=EXEC", str(source), f"{source}.spv"]
    return subprocess.run(command, check=False).returncode == 0


def check_scaling(name: str, size: int, source: Path) -> bool:
    """Takes the best of a few turns, and leaves out the validator, which is not linear."""
    shaders = [SHAPES[name](size), SHAPES[name](GROWTH * size)]
    turns = [[compile_shader(each, source, ["-Vd"]) for each in shaders] for _ in range(TURNS)]
    small, large = (min(costs) for costs in zip(*turns, strict=True))
    time: float = large[0] / small[0]
    memory: float = large[1] / small[1]
    print(f"{name:18}{large[0]:7.2f} s {time:5.1f}x {large[1]:7.0f} MB {memory:5.1f}x", flush=True)
    return max(time, memory) <= ALLOWED_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "action",
        choices=["print", "run", "scale"],
        help=f"print the shaders, run them, or compare with {GROWTH} times the size",
    )
    parser.add_argument("size", type=int)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    args = parser.parse_args()
    if args.size < 1:
        parser.error("the size must be at least 1")
    if args.action == "print":
        for name in args.shapes:
            print(SHAPES[name](args.size).text())
        return 0
    check = check_result if args.action == "run" else check_scaling
    with tempfile.TemporaryDirectory() as folder:
        passed = [check(name, args.size, Path(folder, f"{name}.hlsl")) for name in args.shapes]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
