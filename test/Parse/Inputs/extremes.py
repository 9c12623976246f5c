"""Prints a shader of one extreme shape: extremes.py SHAPE SIZE."""

import sys
from collections.abc import Callable


def function(body: str) -> str:
    return f"void f(int x) {{ {body} }}"


def chain(first: str, later: str, count: int) -> str:
    """Lines that each refer to the one before."""
    return "\n".join([first, *(later.format(this=i + 1, last=i) for i in range(count))])


def macro_tower(text: str, height: int) -> str:
    """The text, 10 ** height times."""
    return chain(f"#define M0 {text}", "#define M{this}" + " M{last}" * 10, height) + f"\nM{height}"


SHAPES: dict[str, Callable[[int], str]] = {
    "parentheses": lambda n: function("x = " + "(" * n + "x" + ")" * n + ";"),
    "blocks": lambda n: function("{" * n + "}" * n),
    "arguments": lambda n: "template <class T> struct B {};\n" + "B<" * n + "int" + ">" * n + " b;",
    "condition": lambda n: "#if " + "(" * n + "1" + ")" * n + "\n#endif",
    "statements": lambda n: "export " + function(";\n" * n),
    "shared-statements": lambda n: (
        function(";\n" * n)
        + '[shader("vertex")] void vs() { f(0); } [shader("pixel")] void ps() { f(0); }'
    ),
    "sum": lambda n: function("x = x" + " + x" * n + ";"),
    "branches": lambda n: function("if (x) x = 0; else " * n + "x = 1;"),
    "negations": lambda n: function("x = " + "!" * n + "x;"),
    "array": lambda n: f"static float a[{n}];",
    "cleared-array": lambda n: function(f"float a[{n}] = (float[{n}])0;"),
    "unsized-array": lambda n: f"static float a[{n}], b[] = {{a, a}};",
    "flat-cast": lambda n: f"static int a[{n}];\nexport float f() {{ return ((float[{n}])a)[1]; }}",
    "defaults": lambda n: chain(
        "int f0(int a = 1);", "int f{this}(int a = f{last}() + f{last}());", n
    ),
    "doubling-type": lambda n: chain(
        "template <class A, class B> struct P {};\ntypedef int T0;",
        "typedef P<T{last}, T{last}> T{this};",
        n,
    ),
    "doubling": lambda n: chain("struct S0 {};", "struct S{this} {{ S{last} a, b; }};", n),
    "structs": lambda n: chain("struct S0 {};", "struct S{this} {{ S{last} a; }};", n),
    "recursive-struct": lambda n: (
        "template <int N> struct S { static const int v = S<N - 1>::v; };\n"
        "template <> struct S<0> { static const int v = 0; };\n"
        f"static int x = S<{n}>::v;"
    ),
    "recursive-function": lambda n: (
        "template <int N> void g() { g<N - 1>(); }\n" + function(f"g<{n}>();")
    ),
    "branching-template": lambda n: (
        "template <int D, int N> struct S : S<D - 1, 2 * N> { S<D - 1, 2 * N + 1> other; };\n"
        "template <int N> struct S<0, N> {};\n"
        f"static S<{n}, 0> s;"
    ),
    "macros": lambda n: macro_tower(";" * 100, n),
    "products": lambda n: function("\n" + macro_tower("x = x * x + x; " * 5, n) + "\n"),
    "empty-macros": lambda n: macro_tower("", n),
    "doubling-macro": lambda n: "#define D(x) x x\n" + "D(" * n + ";" + ")" * n,
    "macro-calls": lambda n: "#define F(x) x\n" + "F(" * n + ";" + ")" * n,
    "pasting": lambda n: "#define P(x) x##x\n#define D(x) P(x)\n" + "D(" * n + "a" + ")" * n,
    "quoting": lambda n: "#define Q(x) #x\n#define D(x) Q(x)\n" + "D(" * n + "a" + ")" * n,
    "include-tree": lambda n: (
        f"#if __INCLUDE_LEVEL__ < {n}\n" + "#include __FILE__\n" * 2 + "#endif"
    ),
    "self-include": lambda n: "#include __FILE__\n" * n,
}

print(SHAPES[sys.argv[1]](int(sys.argv[2])))
