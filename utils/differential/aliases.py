"""Gives resources that share a binding one each.

Bindless shaders see one descriptor array as many types. No one content suits them all, and a float
that is read as an index into such an array crashes the driver.
"""

import struct
from collections import Counter
from collections.abc import Sequence

from .reflection import Module, Resource

# The new binding for each old place and name.
Moves = dict[tuple[str, str], int]

OP_DECORATE = 4 << 16 | 71
BINDING = 33


def slot(resource: Resource) -> tuple[str, bool]:
    """A texture and a sampler on one binding are one descriptor, and stay together."""
    return resource.place, resource.kind == "sampler"


def plan_moves(modules: Sequence[Module]) -> Moves:
    shared = set()
    for module in modules:
        # Only their names tell which aliases of two modules are the same.
        counts = Counter(slot(r) for r in module.variables if r.id in module.names)
        shared |= {key for key, count in counts.items() if count > 1}
    resources = [resource for module in modules for resource in module.variables]
    aliases = sorted({(r.place, r.name) for r in resources if slot(r) in shared})
    first_free = max((resource.binding for resource in resources), default=0) + 1
    return {alias: binding for binding, alias in enumerate(aliases, first_free)}


def apply_moves(module: Module, moves: Moves) -> None:
    """Changes the module's file too."""
    code = module.path.read_bytes()
    for resource in module.variables:
        if binding := moves.get((resource.place, resource.name)):
            head = (OP_DECORATE, int(resource.id.removeprefix("%")), BINDING)
            old, new = (struct.pack("<4I", *head, b) for b in (resource.binding, binding))
            code, resource.binding = code.replace(old, new), binding
    module.path.write_bytes(code)
