"""Makes programs in which several invocations write their own parts of shared memory.

Each passes the whole variable down a chain of calls, the last of which picks the invocation's part.
"""

from __future__ import annotations

from collections.abc import Callable

from .datatypes import Array, Field, Numeric, Struct, Type, Undefined
from .expressions import Binary, Element, Expr, Part, Variable, filled
from .make_expressions import BOOL, UINT
from .make_programs import ProgramMaker
from .statements import (
    Call,
    Declare,
    DeclareBuffer,
    DeclareFunction,
    DeclareStruct,
    Evaluate,
    Function,
    If,
    Observe,
    Parameter,
    Program,
    Signature,
    Stmt,
)

LANES = 4
LANE = Variable(UINT, "lane", writable=False)
WHO = Variable(UINT, "who", writable=False)


class OwnElement(Element):
    """Its index is in range as it is."""

    def text(self) -> str:
        return f"{self.whole.text()}[{self.index.text()}]"


class TeamMaker(ProgramMaker):
    def for_own_part(
        self, whole: Expr, lane: Expr, make: Callable[[Expr], list[Stmt]]
    ) -> list[Stmt]:
        members = list(whole.type.members())
        if not isinstance(whole.type, Struct) and self.chance(0.7):
            return make(OwnElement(members[0].type, whole, lane, LANES))
        return [
            If("", Binary(BOOL, "==", lane, filled(UINT, k)), make(Part(m.type, whole, m)), [])
            for k, m in enumerate(members)
        ]

    def new_struct(self, types: list[Type]) -> DeclareStruct:
        fields = [Field(self.name("m"), type) for type in types]
        declaration = DeclareStruct(Struct(self.name("S"), None, fields, None), [])
        self.program.globals.append(declaration)
        return declaration

    def divided_type(self) -> Type:
        """A type with a part for each invocation."""
        if self.chance(0.25):
            return self.new_struct([self.any_type() for _ in range(LANES)]).type
        if self.chance(0.5):
            return Array(self.any_type(), LANES)
        return Numeric(self.pick(self.kinds), LANES, *self.pick([(), (), (2,)]))

    def helper(self, type: Type, make_body: Callable[[Expr], list[Stmt]]) -> Function:
        """A function of a place of this type, and of the invocation's number."""
        place = Variable(type, self.name("a"))
        parameters = (
            Parameter(self.pick(["inout", "inout", "out"]), type, place.name),
            Parameter("in", UINT, WHO.name),
        )
        signature = Signature(self.name("f"), UINT, parameters, None, None)
        function = Function(self.pick(["", "", "[noinline] "]), signature, make_body(place), WHO)
        self.program.globals.append(DeclareFunction(function))
        return function

    def work(self, part: Expr) -> list[Stmt]:
        """Random statements on what the invocation owns."""
        assert isinstance(part, Variable)
        with self.nested():
            self.scope += [WHO, part]
            return [self.stmt(1) for _ in range(self.random.randint(1, 2))]

    def change(self, part: Expr) -> list[Stmt]:
        if self.chance(0.4):
            return [If("", self.condition(1), [self.overwrite(part)], [])]
        return [Evaluate(Call(UINT, self.helper(part.type, self.work), None, [part, WHO]))]

    def wrap(self, type: Type) -> tuple[Type, Callable[[Expr], Expr]]:
        """A type that holds this one, and the way from it to that."""
        outer: Type = Array(type, 2)
        if self.chance(0.6):
            outer = self.new_struct([self.any_type(), type]).type
        member = list(outer.members())[1]
        return outer, lambda whole: Part(type, whole, member)

    def relay(self, outer: Type, select: Callable[[Expr], Expr], callee: Function) -> Function:
        return self.helper(outer, lambda a: [Evaluate(Call(UINT, callee, None, [select(a), WHO]))])

    def share(self, type: Type) -> Variable:
        name = self.name(f"Memory{self.program.seed}_")
        if isinstance(type, Array) or self.chance(0.5):
            self.program.globals.append(Declare(type, name, "groupshared ", None, True))
            return Variable(type, name)
        self.program.globals.append(DeclareBuffer(type, name))
        return Variable(type, f"{name}[1]")

    def peek(self, divided: Expr) -> Function:
        """Writes its own element, then reads that by its global name, and so needs a copy."""

        def body(place: Expr) -> list[Stmt]:
            element = next(place.type.members()).type
            parts = [OwnElement(element, whole, WHO, LANES) for whole in (place, divided)]
            return [self.overwrite(parts[0]), Observe(parts[1])]

        return self.helper(divided.type, body)

    def make(self) -> Program:
        program = self.program
        program.lanes = LANES
        program.globals.append(Declare(UINT, "state", "static ", self.input(UINT), True))
        self.scope.append(Variable(UINT, "state"))
        type, selectors = self.divided_type(), list[Callable[[Expr], Expr]]()
        callee = self.helper(type, lambda a: self.for_own_part(a, WHO, self.change))
        if isinstance(type, Numeric) and len(type.shape) == 1 and self.chance(0.6):
            shuffled = self.swizzle(LANE, type, type, writable=True)
            assert isinstance(shuffled, Part)
            selectors.append(lambda whole: Part(shuffled.type, whole, shuffled.member))
            callee = self.relay(type, selectors[-1], callee)
        for _ in range(self.random.randint(0, 2)):
            type, select = self.wrap(type)
            selectors.append(select)
            callee = self.relay(type, select, callee)

        divided: Expr = (whole := self.share(type))
        for select in reversed(selectors):
            divided = select(divided)
        program.setup = self.for_own_part(divided, LANE, lambda part: [self.overwrite(part)])
        program.body = [Evaluate(Call(UINT, callee, None, [whole, LANE]))]
        if isinstance(divided.type, Array) and self.chance(0.5):
            program.body.append(Evaluate(Call(UINT, self.peek(divided), None, [divided, LANE])))
        program.body += self.for_own_part(divided, LANE, lambda part: [Observe(part)])
        return program


def make_team(seed: int) -> Program:
    maker = TeamMaker(seed)
    while True:
        maker.program, maker.scope = Program(seed), []
        try:
            maker.make().results()
            return maker.program
        except Undefined:
            pass
