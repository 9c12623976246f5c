"""Makes random statements, functions and programs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from . import datatypes as t
from .datatypes import Array, Field, Handle, Numeric, Struct, Type, Undefined
from .expressions import Assignment, Element, Expr, Increment, Variable, filled
from .make_expressions import UINT, ExpressionMaker, has_rows, leads_to
from .statements import (
    ATOMICS,
    SHARED_BUFFERS,
    Atomic,
    Block,
    Case,
    Declare,
    DeclareBuffer,
    DeclareFunction,
    DeclareStruct,
    Evaluate,
    Function,
    If,
    Jump,
    Loop,
    Observe,
    Parameter,
    Program,
    Return,
    Signature,
    Stmt,
    Switch,
)

MAX_LEAVES = 8
DEPTH = 2


class ProgramMaker(ExpressionMaker):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.program = Program(seed)
        self.names = 0
        self.jumps: list[str] = []
        self.result: Type | None = None
        # Places in groupshared memory and buffers that atomic operations can work on.
        self.shared_words: list[Expr] = []

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    @contextmanager
    def nested(self, *jumps: str) -> Iterator[None]:
        scope, outer = list(self.scope), self.jumps
        self.jumps = [*outer, *jumps]
        yield
        self.scope, self.jumps = scope, outer

    def block(self, levels: int, *jumps: str) -> list[Stmt]:
        with self.nested(*jumps):
            body = [self.stmt(levels) for _ in range(self.random.randint(1, 2))]
        return body

    def declaration(self, modifiers: str, type: Type | None = None) -> Stmt:
        type, name = type or self.any_type(), self.name("v")
        in_braces = not isinstance(type, Handle) and self.chance(0.5 if type.is_plain else 1)
        initial = self.braces(type, DEPTH) if in_braces else self.convertible(type, DEPTH)
        self.scope.append(Variable(type, name, writable="const" not in modifiers))
        return Declare(type, name, modifiers, initial, is_lasting="static" in modifiers)

    def branch(self, levels: int) -> Stmt:
        condition, then = self.condition(DEPTH), self.block(levels - 1)
        otherwise = self.block(levels - 1) if self.chance(0.4) else []
        if not otherwise and self.chance(0.2):
            otherwise = [self.branch(levels)]
        return If(self.pick(["", "", "[branch] ", "[flatten] "]), condition, then, otherwise)

    def loop(self, levels: int) -> Loop:
        keyword, counter = self.pick(["for", "for", "while", "do"]), self.name("i")
        with self.nested():
            self.counters.append(Variable(UINT, counter, writable=False))
            self.scope.append(self.counters[-1])
            tests = [self.condition(DEPTH)] if self.chance(0.3) else []
            steps = [self.effect(DEPTH)] if keyword == "for" and self.chance(0.3) else []
            body = self.block(levels - 1, "break", "continue")
            if self.chance(0.3):
                body.append(If("", self.close_call(self.counters[-1], 1), [self.observation()], []))
            self.counters.pop()
        attribute = self.pick(["", "[loop] ", "[unroll] ", "[unroll] "])
        return Loop(attribute, keyword, counter, self.pick([1, 2, 3, 3]), tests, steps, body)

    def counting_loop(self, levels: int) -> Stmt:
        """A loop that carries further values from one iteration to the next, and out."""
        with self.nested():
            declarations = [self.declaration("", UINT) for _ in range(2)]
            first, last = self.scope[-2:]
            loop = self.loop(levels)
        loop.body.insert(0, Evaluate(Increment(UINT, "+", first, is_prefix=True)))
        loop.body.append(Evaluate(Assignment(UINT, "+", last, first)))
        return Block([*declarations, loop, Observe(first), Observe(last)])

    def switch(self, levels: int) -> Stmt:
        selector = self.expr(Numeric(self.pick([t.INT, t.UINT])), DEPTH)
        cases = []
        for label in self.random.sample([0, 1, 2, 3, None], self.random.randint(1, 3)):
            body = self.block(levels - 1, "break")
            cases.append(Case(label, [*body, Jump("break")] if self.chance(0.5) else body))
        return Switch(selector, cases)

    def leave(self) -> Stmt:
        exits: list[Stmt] = [Jump(keyword) for keyword in self.jumps]
        exits += [Return(self.convertible(self.result, DEPTH))] if self.result else []
        return If("", self.condition(1), [self.pick(exits)], []) if exits else self.observation()

    def observation(self) -> Stmt:
        variable = self.pick(self.scope[-4:])
        return Observe(self.opaque_part(variable) if self.chance(0.3) else variable)

    def overwrite(self, target: Expr) -> Stmt:
        if not target.type.is_plain:
            return Evaluate(self.effect(1))
        return Evaluate(Assignment(target.type, "", target, self.input(target.type)))

    def snapshot(self) -> Stmt:
        """Reads a copy of a variable around a write to the original, perhaps in a loop."""
        originals = [v for v in self.scope if v.writable and has_rows(v.type)]
        if not originals:
            return self.observation()
        original = self.pick(originals + originals[-1:] * 2)
        copy = Variable(original.type, self.name("v"))
        body = [Observe(self.opaque_part(copy)), self.overwrite(self.opaque_part(original))]
        self.random.shuffle(body)
        if self.chance(0.5):
            body = [Loop("", "for", self.name("i"), 2, [], [], body)]
        return Block([Declare(copy.type, copy.name, "", original), *body])

    def atomic(self) -> Stmt:
        target = self.pick(self.shared_words)
        change = Atomic(self.pick(list(ATOMICS)), target, self.expr(UINT, 1))
        return Block([Observe(target), change, Observe(target)]) if self.chance(0.5) else change

    def call_statement(self, callee: Function) -> Stmt:
        return Evaluate(self.call_to(callee, 1) or self.effect(1))

    def stmt(self, levels: int) -> Stmt:
        makers: list[Callable[[], Stmt]] = [lambda: Evaluate(self.effect(DEPTH + 1))] * 4
        makers += [lambda: self.declaration(self.pick(["", "", "", "const ", "static "]))]
        makers += [self.leave, self.observation, self.snapshot]
        makers += [self.atomic] * bool(self.shared_words)
        if levels > 0:
            makers += [lambda: self.branch(levels)] * 2 + [lambda: self.switch(levels)]
            makers += [lambda: self.loop(levels), lambda: self.counting_loop(levels)]
        return self.pick(makers)()

    def parameters(self, owner: Struct | None) -> Iterator[Parameter]:
        """Their types often overlap those of what else the callee sees, so that they can alias."""
        seen = [owner or self.pick(self.scope).type]
        for _ in range(self.random.randint(0, 3)):
            seen.append(self.part_type(seen[-1]) if self.chance(0.5) else self.any_type())
            direction = self.pick(["in", "in", "inout", "inout", "out"])
            yield Parameter(direction, seen[-1], self.name("a"))

    def aliasing_probe(self, parameters: Sequence[Parameter]) -> list[Stmt]:
        """Writes a parameter, then reads something that its argument may be a part of."""
        written = [Variable(p.type, p.name) for p in parameters if p.direction != "in"]
        if not written:
            return []
        target = self.pick(written)
        others = [v for v in self.scope if v != target and leads_to(v.type, target.type)]
        return [self.overwrite(self.opaque_part(target)), *map(Observe, others[-2:])]

    def signature(self, owner: Struct | None) -> Signature:
        parameters = tuple(self.parameters(owner))
        name, argument = self.name("f"), self.numeric_type() if self.chance(0.3) else None
        if owner and len(parameters) == 1 and self.chance(0.7):
            name, argument = "operator" + self.pick("+-*"), None
        result = self.pick(
            [x for x in self.types if isinstance(x, Handle) or (x.is_plain and "[" not in x.name)]
        )
        # Inside a struct template, T is taken.
        argument = None if owner and owner.argument else argument
        return Signature(name, result, parameters, owner, argument)

    def function(self, owner: Struct | None) -> Function:
        signature = self.signature(owner)
        self.calls_left, self.result = 1, signature.result
        with self.nested():
            for field in owner.fields if owner else []:
                self.scope.append(Variable(field.type, field.name, not signature.operator))
            self.scope += [Variable(p.type, p.name) for p in signature.parameters]
            body = self.aliasing_probe(signature.parameters) if self.chance(0.5) else []
            body += [self.stmt(1) for _ in range(self.random.randint(1, 2))]
            value = self.convertible(signature.result, DEPTH)
        self.result = None
        self.functions.append(Function(self.pick(["", "", "[noinline] "]), signature, body, value))
        return self.functions[-1]

    def field(self, room: int) -> Field:
        type, name = self.any_type(), self.name("m")
        if len(type.leaves) > room or self.chance(0.3):
            kind = self.pick([k for k in self.kinds if k != t.BOOL and not k.is_float])
            return Field(name, Numeric(kind), self.random.randint(2, kind.bits - 1))
        is_matrix = isinstance(type, Numeric) and len(type.shape) == 2
        return Field(name, type, 0, self.pick(["", "row_major "]) if is_matrix else "")

    def struct(self) -> Stmt:
        bases = [x for x in self.types if isinstance(x, Struct) and len(x.leaves) < MAX_LEAVES]
        base = self.pick(bases) if bases and self.chance(0.5) else None
        room, fields = MAX_LEAVES - (len(base.leaves) if base else 0), list[Field]()
        while room > 0 and len(fields) < self.random.randint(1, 4):
            fields.append(self.field(room))
            room -= len(fields[-1].type.leaves)
        # A template would have to name the members of a dependent base through `this`.
        is_template = not base and not any(f.modifier for f in fields) and self.chance(0.3)
        struct = Struct(self.name("S"), base, fields, self.numeric_type() if is_template else None)
        methods = [self.function(struct)] if self.chance(0.6) else []
        self.types += [struct] * 2
        return DeclareStruct(struct, methods)

    def memory(self) -> Variable:
        """A variable outside the invocation's own memory, which `setup` fills."""
        type = self.pick([x for x in self.types if x.is_plain])
        name = self.name(f"Memory{self.program.seed}_")
        if isinstance(type, Array) or self.chance(0.3):
            self.program.globals.append(Declare(type, name, "groupshared ", None, True))
        else:
            self.program.globals.append(DeclareBuffer(type, name))
            name += "[1]"
        self.assign_first(variable := Variable(type, name))
        if type == UINT or (isinstance(type, Array) and type.element == UINT):
            self.shared_words.append(self.opaque_part(variable))
        return variable

    def assign_first(self, target: Expr) -> None:
        source = self.constant(target.type)
        self.program.setup.append(Evaluate(Assignment(target.type, "", target, source)))

    def specialization_constant(self) -> Stmt:
        type, name = Numeric(self.pick([t.INT, t.UINT, t.BOOL])), self.name("k")
        self.scope.append(Variable(type, name, writable=False))
        modifiers = f"[[vk::constant_id({self.program.seed})]] const "
        return Declare(type, name, modifiers, self.constant(type), is_lasting=True)

    def add_defined(self, body: list[Stmt], make: Callable[[], Stmt]) -> None:
        """Adds a statement with which the program stays defined, if a few tries find one."""
        for _ in range(4):
            scope, self.calls_left = list(self.scope), 2
            body.append(make())
            try:
                self.program.result()
                return
            except Undefined:
                body.pop()
                self.scope = scope

    def make_types(self) -> None:
        if self.uses_resources:
            self.types += [Handle()] * 3
            for name in SHARED_BUFFERS:
                for index in range(Handle.LENGTH):
                    word = Element(UINT, Variable(Handle(), name), filled(UINT, index), 2)
                    self.assign_first(word)
                    self.shared_words.append(word)
        for _ in range(self.random.randint(1, 3)):
            element, length = self.any_type(), self.random.randint(1, 3)
            if self.chance(0.6):
                self.program.globals.append(self.struct())
            elif len(element.leaves) * length <= MAX_LEAVES:
                self.types += [Array(element, length)] * 2

    def make(self) -> Program:
        program = self.program
        # So that there is always something to write.
        program.globals.append(Declare(UINT, "state", "static ", self.input(UINT), True))
        self.scope.append(Variable(UINT, "state"))
        self.make_types()
        if self.chance(0.3):
            program.globals.append(self.specialization_constant())
        for _ in range(self.random.randint(1, 2)):
            modifiers = self.pick(["static ", "static ", "static const "])
            self.add_defined(program.globals, partial(self.declaration, modifiers))
        self.scope += [self.memory() for _ in range(self.random.randint(0, 2))]
        for _ in range(self.random.randint(1, 3)):
            program.globals.append(DeclareFunction(self.function(None)))
        for function in self.random.sample(self.functions, min(2, len(self.functions))):
            signature = function.signature
            wanted = [signature.owner, *(p.type for p in signature.parameters)]
            for type in dict.fromkeys(filter(None, wanted)):
                self.add_defined(program.body, partial(self.declaration, "", type))
            self.add_defined(program.body, partial(self.call_statement, function))
        for _ in range(3):
            self.add_defined(program.body, lambda: self.stmt(2))
        program.body += [Observe(v) for v in self.scope if v.writable]
        return program


def make_program(seed: int) -> Program:
    return ProgramMaker(seed).make()
