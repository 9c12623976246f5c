"""Shrinks a program for as long as it has a switch, and prints what is left."""

from testing.programs.make_programs import make_program
from testing.programs.reducing import reduce
from testing.programs.statements import Program


def has_switch(program: Program) -> bool:
    return any("switch" in line for line in program.lines())


program = next(filter(has_switch, map(make_program, range(4, 100))))
reduce(program, lambda: has_switch(program))
print(*program.lines(), sep="\n")
