"""Makes random types and expressions from what is in scope."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from random import Random

from . import datatypes as t
from .datatypes import Array, Handle, Kind, Leaf, Member, Numeric, Struct, Type
from .expressions import (
    Assignment,
    Binary,
    Conditional,
    Constant,
    Conversion,
    Element,
    Expr,
    Increment,
    List,
    Operation,
    Part,
    Variable,
    filled,
)
from .statements import INPUTS, SHARED_BUFFERS, Call, Function

UINT = Numeric(t.UINT)
BOOL = Numeric(t.BOOL)

RARE_KINDS = [t.INT16, t.UINT16, t.INT64, t.UINT64, t.HALF, t.DOUBLE]
SHAPES = [(2,), (2,), (3,), (4,), (1,), (2, 2), (2, 2), (2, 3), (3, 2), (1, 3), (2, 1)]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]

# The kinds that a binary operator converts to each kind.
NARROWER = {
    t.INT: [t.BOOL, t.INT16],
    t.UINT: [t.BOOL, t.INT, t.UINT16],
    t.INT64: [t.INT],
    t.UINT64: [t.UINT, t.INT64],
    t.FLOAT: [t.INT, t.BOOL, t.HALF],
    t.DOUBLE: [t.FLOAT, t.INT],
}


def operators(kind: Kind) -> list[str]:
    return ["+", "-", "*"] if kind.is_float else "+ + - * & | ^ ^ << >> / %".split()


def each(function: Callable[..., Leaf]) -> Callable[..., list[Leaf]]:
    return lambda *operands: list(map(function, *operands))


def product(kind: Kind, inner: int, left: list[Leaf], right: list[Leaf]) -> list[Leaf]:
    """The matrix product, where `inner` is the length of a row of `left`."""
    columns = len(right) // inner
    return [
        sum(kind.fit(left[row + i] * right[i * columns + column]) for i in range(inner))
        for row in range(0, len(left), inner)
        for column in range(columns)
    ]


def input_at(index: int, type: Type) -> Expr:
    word = Constant(UINT, f"In[{index}]", [INPUTS[index]])
    return word if type == UINT else Conversion(type, word, is_written=True)


def parts_of(type: Type) -> Iterator[Member]:
    if isinstance(type, Struct) and type.base:
        yield Member(f"(({type.base.name}){{}})", type.base, range(len(type.base.leaves)))
    yield from type.members()


def leads_to(whole: Type, part: Type) -> bool:
    """Whether members, elements and swizzles can get a writable `part` out of a `whole`."""
    if whole == part:
        return True
    if isinstance(whole, Numeric):
        return (
            isinstance(part, Numeric)
            and part.kind == whole.kind
            and (not part.shape or (len(part.shape) == 1 and 1 < part.size <= whole.size))
        )
    if isinstance(whole, Handle):
        return part == UINT
    if isinstance(whole, Array):
        return leads_to(whole.element, part)
    return any(leads_to(member.type, part) for member in parts_of(whole))


def has_rows(type: Type) -> bool:
    """Whether an index that is not constant can keep a variable of this type in memory."""
    if isinstance(type, Struct):
        return any(has_rows(member.type) for member in type.members())
    return isinstance(type, Array) or (isinstance(type, Numeric) and len(type.shape) == 2)


class ExpressionMaker:
    """`depth` is how many more levels an expression may have."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.pick = self.random.choice
        # A few types for each program, so that its variables and functions meet.
        self.kinds = [t.UINT, t.UINT, t.INT, t.INT, t.BOOL, t.FLOAT, self.pick(RARE_KINDS)]
        self.types: list[Type] = [Numeric(kind) for kind in self.kinds]
        self.types += [Numeric(self.pick(self.kinds), *self.pick(SHAPES)) for _ in range(5)]
        self.scope: list[Variable] = []
        self.counters: list[Variable] = []  # Of the enclosing loops.
        self.functions: list[Function] = []
        self.calls_left = 0
        self.uses_resources = self.chance(0.25)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def any_type(self) -> Type:
        return self.pick(self.types)

    def numeric_type(self) -> Numeric:
        return self.pick([type for type in self.types if isinstance(type, Numeric)])

    def part_type(self, whole: Type) -> Type:
        return self.pick([whole, *(part for part in self.types if leads_to(whole, part))])

    def number(self, kind: Kind) -> Leaf:
        if kind.is_float:
            return self.random.randint(-8, 16) / self.pick([1, 1, 2])
        if self.chance(0.1):
            return kind.fit(self.pick([-1, 1 << kind.bits - 1, self.random.getrandbits(64)]))
        return kind.fit(self.random.randint(-3 if kind.signed else 0, 1 if kind == t.BOOL else 9))

    def constant(self, type: Type) -> Expr:
        if isinstance(type, Handle):
            return Variable(type, self.pick(SHARED_BUFFERS), writable=False)
        if not isinstance(type, Numeric):
            return filled(type, self.random.randint(0, 5))
        numbers = [self.number(type.kind) for _ in type.leaves]
        suffix = "ull" if type.kind.bits == 64 and not type.kind.is_float else ""
        spelled = (f"{n % 2**64}{suffix}" if suffix else str(n) for n in numbers)
        return Constant(type, f"{type.name}({', '.join(spelled)})", numbers)

    def input(self, type: Type) -> Expr:
        """A value that the compiler cannot know."""
        return input_at(self.random.randrange(len(INPUTS) if self.chance(0.3) else 8), type)

    def swizzle(self, whole: Expr, source: Numeric, part: Numeric, writable: bool) -> Expr:
        choose = self.random.sample if writable else self.random.choices
        chosen = choose(range(source.size), k=part.size)
        if len(source.shape) == 2:
            prefix, base = self.pick([("_m", 0), ("_", 1)])
            cells = (divmod(index, source.shape[1]) for index in chosen)
            names = "".join(f"{prefix}{row + base}{column + base}" for row, column in cells)
        else:
            letters = self.pick(["xyzw", "rgba"])
            names = "".join(letters[index] for index in chosen)
        return Part(part, whole, Member("{}." + names, part, chosen))

    def descend(self, whole: Expr, part: Type, depth: int, writable: bool) -> Expr:
        """Requires: leads_to(whole.type, part)."""
        while whole.type != part or (isinstance(part, Numeric) and self.chance(0.1)):
            source = whole.type
            if isinstance(source, Handle):
                return Element(UINT, whole, self.expr(UINT, depth - 1), Handle.LENGTH)
            members = [m for m in parts_of(source) if leads_to(m.type, part)]
            if isinstance(source, Numeric) and (not members or self.chance(0.4)):
                assert isinstance(part, Numeric)
                if len(part.shape) == 2 or part.shape == (1,):
                    break
                whole = self.swizzle(whole, source, part, writable)
            elif not isinstance(source, Struct) and depth > 0 and self.chance(0.5):
                whole = Element(members[0].type, whole, self.expr(UINT, depth - 1), len(members))
            else:
                member = self.pick(members)
                whole = Part(member.type, whole, member)
        return whole

    def root(self, type: Type, writable: bool = True) -> Variable | None:
        """A variable that has a part of this type."""
        roots = [v for v in self.scope if (v.writable or not writable) and leads_to(v.type, type)]
        # The newest variables are the likeliest, so that accesses collide.
        return self.pick(roots + roots[-2:] * 2) if roots else None

    def place(self, type: Type, depth: int, writable: bool = True) -> Expr | None:
        root = self.root(type, writable)
        return root and self.descend(root, type, depth, writable)

    def opaque_part(self, whole: Expr) -> Expr:
        """A part of an array or a matrix in `whole`, at an index that the compiler cannot know."""
        members = list(whole.type.members())
        if isinstance(whole.type, Struct):
            member = self.pick([m for m in members if has_rows(m.type)] or members)
            return self.opaque_part(Part(member.type, whole, member))
        if not members:
            return whole
        return Element(members[0].type, whole, self.input(UINT), len(members))

    def leaf(self, type: Type, depth: int = 0) -> Expr:
        if self.chance(0.75) and (place := self.place(type, depth, writable=False)):
            return place
        return self.input(type) if type.is_plain and self.chance(0.4) else self.constant(type)

    def expr(self, type: Type, depth: int) -> Expr:
        """An expression of exactly this type. One with resources in it must be in scope."""
        if not (type.is_plain or isinstance(type, Handle)):
            return self.place(type, depth, writable=False) or self.braces(type, depth)
        if depth <= 0:
            return self.leaf(type)
        makers: list[Callable[[], Expr | None]] = [
            lambda: self.leaf(type, depth),
            lambda: self.leaf(type, depth),
            lambda: self.assignment(type, depth),
            lambda: self.call(type, depth),
            lambda: self.call(type, depth),
            lambda: self.sequenced(type, depth),
            lambda: self.cast(type, depth),
        ]
        if isinstance(type, Numeric):
            makers += [lambda: self.binary(type, depth)] * 3
            makers += [lambda: self.increment(type, depth), lambda: self.operation(type, depth)]
            makers += [lambda: List(type, self.items(type, depth), False)] * (type.size > 1)
        return self.pick(makers)() or self.leaf(type, depth)

    def convertible(self, type: Type, depth: int, kinds: list[Kind] | None = None) -> Expr:
        """An expression that may have to be converted implicitly, from one of `kinds`."""
        if not isinstance(type, Numeric) or self.chance(0.7):
            return self.expr(type, depth)
        if self.chance(0.3) and type.kind != t.BOOL:
            number = self.random.randint(0, 9)
            return Constant(type, str(number), type.fit([number] * type.size))
        kind = self.pick(kinds or self.kinds)
        source = type.of(kind) if self.chance(0.6) else Numeric(kind)
        return Conversion(type, self.expr(source, depth), is_written=False)

    def operand(self, type: Numeric, depth: int) -> Expr:
        return self.convertible(type, depth, NARROWER.get(type.kind, []) + [type.kind])

    def assignment(self, type: Type, depth: int) -> Expr | None:
        if not (target := self.place(type, depth - 1)):
            return None
        if isinstance(type, Numeric) and type.kind != t.BOOL and self.chance(0.6):
            symbol = self.pick(operators(type.kind))
            return Assignment(type, symbol, target, self.operand(type, depth - 1))
        return Assignment(type, "", target, self.convertible(type, depth - 1))

    def increment(self, type: Numeric, depth: int) -> Expr | None:
        target = self.place(type, depth - 1) if type.kind != t.BOOL else None
        return target and Increment(type, self.pick("+-"), target, self.chance(0.5))

    def effect(self, depth: int) -> Expr:
        """An expression of any type that writes something, or makes a call."""
        if self.chance(0.5) and self.functions:
            if call := self.call(self.pick(self.functions).signature.result, depth):
                return call
        type = self.part_type(self.pick([v.type for v in self.scope if v.writable]))
        increment = isinstance(type, Numeric) and self.chance(0.2) and self.increment(type, depth)
        effect = increment or self.assignment(type, depth)
        assert effect
        return effect

    def sequenced(self, type: Type, depth: int) -> Expr:
        if self.chance(0.3):
            return Binary(type, ",", self.effect(depth - 1), self.expr(type, depth - 1))
        condition = self.condition(depth - 1)
        return Conditional(type, condition, self.expr(type, depth - 1), self.expr(type, depth - 1))

    def condition(self, depth: int) -> Expr:
        if self.chance(0.15):
            return Operation(BOOL, "(!{})", [self.condition(depth)], each(operator.not_))
        if self.counters and self.chance(0.3):
            return self.close_call(self.pick(self.counters), 1)
        if self.chance(0.25):
            index, type = self.random.randrange(8), Numeric(self.pick([t.INT, t.UINT, t.FLOAT]))
            return self.close_call(input_at(index, type), INPUTS[index])
        return self.binary(BOOL, max(depth, 1)) if self.chance(0.8) else self.expr(BOOL, depth)

    def close_call(self, operand: Expr, number: int) -> Expr:
        """Compares with a number that the operand reaches, where `<` and `<=` differ."""
        return Binary(BOOL, self.pick(COMPARISONS), operand, filled(operand.type, number))

    def cast(self, type: Type, depth: int) -> Expr | None:
        source = self.any_type()
        if source == type or not (source.is_plain and type.is_plain):
            return None
        if leads_to(source, type):
            return self.descend(self.expr(source, depth - 1), type, depth - 1, writable=False)
        fits = len(source.leaves) == 1 and isinstance(source, Numeric)
        if isinstance(source, Numeric) and isinstance(type, Numeric):
            if len(source.shape) == len(type.shape):
                fits |= all(a >= b for a, b in zip(source.shape, type.shape, strict=True))
            else:
                fits |= type.size in (1, source.size)
        else:
            fits |= len(source.leaves) >= len(type.leaves)
        return Conversion(type, self.expr(source, depth - 1), True) if fits else None

    def binary(self, type: Numeric, depth: int) -> Expr:
        if type == BOOL and self.chance(0.35):
            left, right = self.condition(depth - 1), self.expr(BOOL, depth - 1)
            return Binary(type, self.pick(["&&", "||"]), left, right)
        operands, symbol = type, self.pick(operators(type.kind))
        if type.kind == t.BOOL:
            operands = type.of(self.pick([kind for kind in self.kinds if kind != t.BOOL]))
            symbol = self.pick(COMPARISONS)
        left, right = self.expr(operands, depth - 1), self.operand(operands, depth - 1)
        # A scalar on the left of a vector of one gives a scalar.
        if symbol not in ("<<", ">>") and self.chance(0.3) and type.shape != (1,):
            left, right = right, left
        return Binary(type, symbol, left, right)

    def operation(self, type: Numeric, depth: int) -> Expr:
        kind, flags = type.kind, type.of(t.BOOL)
        rows: list[tuple[str, list[Numeric], Callable[..., list[Leaf]]]] = [
            ("select({})", [flags, type, type], each(lambda c, a, b: a if c else b))
        ]
        if kind == t.BOOL:
            rows += [("(!{})", [type], each(operator.not_))]
            rows += [("and({})", [type, type], each(min)), ("or({})", [type, type], each(max))]
        else:
            rows += [("(-{})", [type], each(operator.neg))]
            rows += [("min({})", [type, type], each(min)), ("max({})", [type, type], each(max))]
            rows += [("abs({})", [type], each(abs))] * kind.signed
            rows += [("(~{})", [type], each(operator.invert))] * (not kind.is_float)
        if kind == t.UINT and len(type.shape) < 2:
            rows += [("countbits({})", [type], each(int.bit_count))]
            rows += [("reversebits({})", [type], each(lambda a: int(f"{a:032b}"[::-1], 2)))]
            rows += [("firstbithigh({})", [type], each(lambda a: a.bit_length() - 1))]
            rows += [("firstbitlow({})", [type], each(lambda a: (a & -a).bit_length() - 1))]
        if kind in (t.INT, t.UINT, t.FLOAT) and not type.shape:
            rows += [("dot({})", [Numeric(kind, 3)] * 2, lambda a, b: product(kind, 3, a, b))]
        if type == BOOL:
            rows += [("any({})", [self.numeric_type()], lambda a: [any(a)])]
            rows += [("all({})", [self.numeric_type()], lambda a: [all(a)])]
        if len(type.shape) == 2:
            height = type.shape[0]
            rows += [
                (
                    "transpose({})",
                    [Numeric(kind, *type.shape[::-1])],
                    lambda a: [leaf for row in range(height) for leaf in a[row::height]],
                )
            ]
        if kind in (t.INT, t.UINT, t.FLOAT) and 1 not in type.shape:
            factors = [Numeric(kind, *type.shape[:-1], 2), Numeric(kind, 2, *type.shape[-1:])]
            rows += [("mul({})", factors, lambda a, b: product(kind, 2, a, b))]
        pattern, operands, compute = self.pick(rows)
        return Operation(type, pattern, [self.expr(o, depth - 1) for o in operands], compute)

    def items(self, type: Type, depth: int) -> list[Expr]:
        """Values with as many leaves in all as `type` has, cut anywhere."""
        items: list[Expr] = []
        first = 0
        while rest := type.leaves[first:]:
            room = rest.index(t.HANDLE) if t.HANDLE in rest else len(rest)
            item = self.any_type() if room else Handle()
            if room and (len(item.leaves) > room or not item.is_plain or self.chance(0.2)):
                item = Numeric(next((k for k in self.kinds if k.name == rest[0].name), t.INT))
            items.append(self.expr(item, depth - 1 - len(items) // 2))
            first += len(item.leaves)
        return items

    def braces(self, type: Type, depth: int) -> Expr:
        return List(type, self.items(type, depth), in_braces=True)

    def call(self, type: Type, depth: int) -> Expr | None:
        candidates = [f for f in self.functions if leads_to(f.signature.result, type)]
        if not candidates or self.calls_left == 0:
            return None
        self.calls_left -= 1
        call = self.call_to(self.pick(candidates), depth)
        return call and self.descend(call, type, depth - 1, writable=False)

    def reference(self, type: Type, depth: int, earlier: list[Variable]) -> Expr | None:
        """A place for a callee to write, often in the same variable as an `earlier` one."""
        overlapping = [root for root in earlier if leads_to(root.type, type)]
        root = self.pick(overlapping) if overlapping and self.chance(0.6) else self.root(type)
        if not root:
            return None
        earlier.append(root)
        return self.descend(root, type, depth, writable=True)

    def call_to(self, callee: Function, depth: int) -> Expr | None:
        signature, this, roots = callee.signature, None, list[Variable]()
        if signature.owner and not (this := self.reference(signature.owner, depth - 1, roots)):
            return None
        arguments: list[Expr] = []
        for parameter in signature.parameters:
            wanted, argument = parameter.type, None
            if parameter.direction == "in":
                argument = self.convertible(wanted, depth - 1)
            elif isinstance(wanted, Numeric) and self.chance(0.2):
                argument = self.reference(wanted.of(self.pick(self.kinds)), depth - 1, roots)
            argument = argument or self.reference(wanted, depth - 1, roots)
            if not argument or (isinstance(argument, List) and argument.in_braces):
                return None
            arguments.append(argument)
        return Call(signature.result, callee, this, arguments)
