"""Statements, functions and whole programs: each prints itself as HLSL, and runs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .datatypes import (
    UINT,
    Cell,
    Handle,
    Leaf,
    Numeric,
    Struct,
    Type,
    Undefined,
    allocate,
    allocate_unset,
    read,
    write,
)
from .expressions import Expr, Frame, Machine, Node, apply, convert, join

# What the shader around the programs declares.
INPUTS = [0, 1, 2, 3, 4, 5, 6, 7, 9, 12, 33, 100, 0xFFFF, 0x80000000, 0xFFFFFFFB, 0xFFFFFFFF]
SHARED_BUFFERS = ["First", "Second", "Pool[0]", "Pool[1]"]

ATOMICS = {"+": "InterlockedAdd", "|": "InterlockedOr", "^": "InterlockedXor"}


class Break(Exception):
    pass


class Continue(Exception):
    pass


@dataclass
class Returned(Exception):
    values: list[Leaf]


class Stmt(Node):
    def lines(self) -> Iterator[str]:
        raise NotImplementedError

    def run(self, frame: Frame) -> None:
        raise NotImplementedError


def indented(body: list[Stmt]) -> Iterator[str]:
    return ("  " + line for stmt in body for line in stmt.lines())


def braced(head: str, body: list[Stmt], tail: str = "") -> Iterator[str]:
    yield head + " {"
    yield from indented(body)
    yield "}" + tail


def run_all(body: list[Stmt], frame: Frame) -> None:
    for stmt in body:
        frame.machine.step()
        stmt.run(frame)


def observe(frame: Frame, word: int) -> None:
    (total,) = frame.machine.globals["hash"]
    write([total], [total.value * 31 + word])


def as_template(lines: Iterator[str], argument: Numeric | None) -> Iterator[str]:
    """Turns a declaration into a template that gives the same for `argument`."""
    if argument:
        yield "template <typename T>"
    for line in lines:
        yield re.sub(rf"\b{argument.name}\b", "T", line) if argument else line


@dataclass
class Evaluate(Stmt):
    expr: Expr

    def lines(self) -> Iterator[str]:
        yield self.expr.text() + ";"

    def run(self, frame: Frame) -> None:
        self.expr.value(frame)


@dataclass
class Observe(Stmt):
    """Mixes every scalar of a place, which must have no side effect, into the result."""

    place: Expr

    def lines(self) -> Iterator[str]:
        type = self.place.type
        for kind, scalar in zip(type.leaves, type.scalars(self.place.text()), strict=True):
            if kind.is_float:
                scalar = f"(int)({scalar} * 4)"
            elif "64" in kind.name:
                scalar = f"({scalar} ^ {scalar} >> 32)"
            yield f"hash = hash * 31 + (uint){scalar};"

    def run(self, frame: Frame) -> None:
        for kind, leaf in zip(self.place.type.leaves, self.place.value(frame), strict=True):
            word = read(leaf[:1])[0] if isinstance(leaf, list) else leaf
            word = int(word * 4) if kind.is_float else word
            observe(frame, word ^ word >> 32 if "64" in kind.name else word)


@dataclass
class Declare(Stmt):
    type: Type
    name: str
    modifiers: str
    initial: Expr | None
    is_lasting: bool = False

    def lines(self) -> Iterator[str]:
        initial = f" = {self.initial.text()}" if self.initial else ""
        yield f"{self.modifiers}{self.type.declare(self.name)}{initial};"

    def run(self, frame: Frame) -> None:
        if self.is_lasting and self.name in frame.machine.globals:
            return
        memory = frame.machine.globals if self.is_lasting else frame.locals
        if self.initial:
            memory[self.name] = allocate(self.type, self.initial.value(frame))
        else:
            memory[self.name] = allocate_unset(self.type)


@dataclass
class DeclareBuffer(Stmt):
    """A structured buffer, of which the program uses the second element."""

    type: Type
    name: str

    def lines(self) -> Iterator[str]:
        yield f"RWStructuredBuffer<{self.type.name} > {self.name};"

    def run(self, frame: Frame) -> None:
        frame.machine.globals[f"{self.name}[1]"] = allocate_unset(self.type)


@dataclass
class Atomic(Stmt):
    """Changes a `uint` in shared memory, and observes its old value."""

    symbol: str
    target: Expr
    operand: Expr

    def lines(self) -> Iterator[str]:
        call = f"{ATOMICS[self.symbol]}({join([self.target, self.operand])}, old)"
        yield f"{{ uint old; {call}; hash = hash * 31 + old; }}"

    def run(self, frame: Frame) -> None:
        cells, (operand,) = self.target.cells(frame), self.operand.value(frame)
        (old,) = read(cells)
        observe(frame, old)
        write(cells, [apply(self.symbol, UINT, old, operand)])
        cells[0].atomic_updates += 1


@dataclass
class Block(Stmt):
    body: list[Stmt]

    def lines(self) -> Iterator[str]:
        yield "{"
        yield from indented(self.body)
        yield "}"

    def run(self, frame: Frame) -> None:
        run_all(self.body, frame)


@dataclass
class If(Stmt):
    attribute: str
    condition: Expr
    then: list[Stmt]
    otherwise: list[Stmt]

    def lines(self) -> Iterator[str]:
        yield from braced(f"{self.attribute}if ({self.condition.text()})", self.then)
        if len(self.otherwise) == 1 and isinstance(self.otherwise[0], If):
            yield "else"
            yield from indented(self.otherwise)
        elif self.otherwise:
            yield from braced("else", self.otherwise)

    def run(self, frame: Frame) -> None:
        run_all(self.then if self.condition.value(frame)[0] else self.otherwise, frame)


@dataclass
class Loop(Stmt):
    """Runs while its counter is below a limit and every one of `tests` holds."""

    attribute: str
    keyword: str
    counter: str
    limit: int
    tests: list[Expr]
    steps: list[Expr]
    body: list[Stmt]

    def lines(self) -> Iterator[str]:
        tests = "".join(f" && {test.text()}" for test in self.tests)
        name = self.counter
        if self.keyword == "for":
            steps = "".join(f", {step.text()}" for step in self.steps)
            header = f"for (uint {name} = 0; {name} < {self.limit}{tests}; ++{name}{steps})"
            yield from braced(self.attribute + header, self.body)
            return
        yield f"uint {name} = 0;"
        test = f"while ({name}++ < {self.limit}{tests})"
        if self.keyword == "do":
            yield from braced(self.attribute + "do", self.body, f" {test};")
        else:
            yield from braced(self.attribute + test, self.body)

    def run(self, frame: Frame) -> None:
        counter = Cell(UINT, 0)
        frame.locals[self.counter] = [counter]

        def goes_on() -> bool:
            below = counter.value < self.limit
            counter.value += self.keyword != "for"
            return below and all(test.value(frame)[0] for test in self.tests)

        again = self.keyword == "do" or goes_on()
        while again:
            try:
                run_all(self.body, frame)
            except Break:
                return
            except Continue:
                pass
            counter.value += self.keyword == "for"
            for step in self.steps:
                step.value(frame)
            again = goes_on()


@dataclass
class Case(Node):
    label: int | None  # None for the default.
    body: list[Stmt]


@dataclass
class Switch(Stmt):
    selector: Expr
    cases: list[Case]

    def lines(self) -> Iterator[str]:
        yield f"switch ({self.selector.text()} & 3) {{"
        for case in self.cases:
            yield from braced(
                "default:" if case.label is None else f"case {case.label}:", case.body
            )
        yield "}"

    def run(self, frame: Frame) -> None:
        labels = [case.label for case in self.cases]
        chosen = self.selector.value(frame)[0] & 3
        first = next((labels.index(x) for x in (chosen, None) if x in labels), len(labels))
        try:
            for case in self.cases[first:]:
                run_all(case.body, frame)
        except Break:
            pass


@dataclass
class Jump(Stmt):
    keyword: str

    def lines(self) -> Iterator[str]:
        yield self.keyword + ";"

    def run(self, frame: Frame) -> None:
        raise Break if self.keyword == "break" else Continue


@dataclass
class Return(Stmt):
    result: Expr

    def lines(self) -> Iterator[str]:
        yield f"return {self.result.text()};"

    def run(self, frame: Frame) -> None:
        raise Returned(self.result.value(frame))


@dataclass(frozen=True)
class Parameter:
    direction: str
    type: Type
    name: str


@dataclass(frozen=True)
class Signature:
    """With an `owner` it is a method, and with an `argument` a template."""

    name: str
    result: Type
    parameters: tuple[Parameter, ...]
    owner: Struct | None
    argument: Numeric | None

    @property
    def operator(self) -> str:
        """An operator's symbol. None of them writes its object, which is therefore a copy."""
        return self.name.partition("operator")[2]


@dataclass
class Function(Node):
    attribute: str
    signature: Signature
    body: list[Stmt]
    result: Expr

    def lines(self) -> Iterator[str]:
        s = self.signature
        parameters = ", ".join(f"{p.direction} {p.type.declare(p.name)}" for p in s.parameters)
        head = f"{self.attribute}{s.result.name} {s.name}({parameters})"
        return as_template(braced(head, [*self.body, Return(self.result)]), s.argument)

    def run(self, frame: Frame) -> list[Leaf]:
        try:
            run_all(self.body, frame)
        except Returned as returned:
            return returned.values
        return self.result.value(frame)


def count_atomic_updates(cells: Sequence[Cell]) -> int:
    """A write-back need not undo one, so the result is open if this grows during a call."""
    return sum(cell.atomic_updates for cell in cells)


@dataclass
class Call(Expr):
    callee: Function = field(metadata={"is_reference": True})
    this: Expr | None
    arguments: list[Expr]

    def text(self) -> str:
        s, arguments = self.callee.signature, join(self.arguments)
        name = f"{s.name}<{s.argument.name}>" if s.argument else s.name
        if self.this and s.operator:
            return f"({self.this.text()} {s.operator} {arguments})"
        return f"{self.this.text()}.{name}({arguments})" if self.this else f"{name}({arguments})"

    def value(self, frame: Frame) -> list[Leaf]:
        signature, inner = self.callee.signature, Frame(frame.machine)
        if self.this and signature.owner:
            this = self.this.cells(frame)
            if signature.operator:
                this = allocate(signature.owner, read(this))
            for named, member in zip(
                signature.owner.fields, signature.owner.members(), strict=True
            ):
                inner.locals[named.name] = [this[index] for index in member.leaves]
        written = []
        for parameter, argument in zip(signature.parameters, self.arguments, strict=True):
            cells = argument.cells(frame)
            copy = allocate(parameter.type, convert(read(cells), argument.type, parameter.type))
            inner.locals[parameter.name] = copy
            if parameter.direction != "in":
                written.append((cells, argument.type, copy, count_atomic_updates(cells)))
        result = self.callee.run(inner)
        for cells, type, copy, updates in written:
            if count_atomic_updates(cells) != updates:
                raise Undefined
            write(cells, type.fit(read(copy)))
        return result


@dataclass
class DeclareStruct(Stmt):
    type: Struct
    methods: list[Function]

    def lines(self) -> Iterator[str]:
        return as_template(self.concrete_lines(), self.type.argument)

    def concrete_lines(self) -> Iterator[str]:
        base = f" : {self.type.base.name}" if self.type.base else ""
        yield f"struct {self.type.tag}{base} {{"
        yield from ("  " + member.text() for member in self.type.own_fields)
        yield from ("  " + line for method in self.methods for line in method.lines())
        yield "};"

    def run(self, frame: Frame) -> None:
        pass


@dataclass
class DeclareFunction(Stmt):
    function: Function

    def lines(self) -> Iterator[str]:
        return self.function.lines()

    def run(self, frame: Frame) -> None:
        pass


@dataclass
class Program(Node):
    """A namespace whose `run` returns a hash of all that was observed."""

    seed: int
    globals: list[Stmt] = field(default_factory=list)
    # Gives values to the memory that has none at first.
    setup: list[Stmt] = field(default_factory=list)
    body: list[Stmt] = field(default_factory=list)
    # How many invocations run it. None of them sees what another writes.
    lanes: int = 1

    def lines(self) -> Iterator[str]:
        yield f"namespace p{self.seed} {{"
        yield "static uint hash;"
        for declaration in self.globals:
            yield from declaration.lines()
        yield "uint run() {"
        yield from indented(self.setup + self.body)
        yield "  return hash;\n}\n}"

    def results(self) -> list[int]:
        return [self.result(lane) for lane in range(self.lanes)]

    def result(self, lane: int = 0) -> int:
        frame = Frame(Machine())
        memory = frame.machine.globals
        memory["hash"] = [Cell(UINT, 0)]
        memory["lane"] = [Cell(UINT, lane)]
        for name in SHARED_BUFFERS:
            words = [Cell(UINT) for _ in range(Handle.LENGTH)]
            memory[name] = allocate(Handle(), [words])
        run_all(self.globals, frame)
        if self.lanes > 1:
            # Calls carry the other invocations' parts along, whatever those hold.
            for cell in (cell for cells in memory.values() for cell in cells):
                cell.value = cell.value or 0
        run_all(self.setup + self.body, frame)
        return int(memory["hash"][0].value)
