"""Damages shaders at random, and fails if the compiler crashes or hangs on one.

A mutant may compile or get errors. One seed always gives the same mutant of the
same shaders.
"""

import argparse
import random
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

Tokens = list[str]

COMMENT = re.compile(r"//.*")
TOKEN = re.compile(r'\s*(?:"[^"\n]*"|[\w.]*\d[\w.]*|\w+|::|<<=?|\+\+|--|&&|\|\||[-+*/<>=!]=|\S)')
PROFILE = re.compile(r"\b(?:[vpghdcma]s|lib)_6_\d+\b")
FLAGS = re.compile(r"-HV \w+|-E \w+|-enable-16bit-types|-fspv-target-env=\S+|-fvk-use-\S+-layout")
OUR_FAULT = re.compile(r"compiler bug|internal compiler error")
EXTREMES = ["0", "-1", "5", "65536", "4294967295", "1e40", "0x7fffffffffffffff", "0.5", "true"]


def pick(rng: random.Random, tokens: Tokens) -> int:
    return rng.randrange(len(tokens))


def drop(rng: random.Random, tokens: Tokens, _: Tokens) -> None:
    start = pick(rng, tokens)
    tokens[start : start + rng.choice([1, 1, 2, 8])] = [" "]


def insert(rng: random.Random, tokens: Tokens, donor: Tokens) -> None:
    start, place = pick(rng, donor), pick(rng, tokens)
    tokens[place:place] = [" ", *donor[start : start + rng.choice([1, 2, 5, 20])], " "]


def cut(rng: random.Random, tokens: Tokens, _: Tokens) -> None:
    del tokens[pick(rng, tokens) + 1 :]


def replace(rng: random.Random, tokens: Tokens, kind: str, choices: Tokens) -> None:
    places = [i for i, token in enumerate(tokens) if re.match(rf"\s*{kind}", token)]
    choices = [token for token in choices if re.match(rf"\s*-?{kind}", token)]
    if places and choices:
        place = rng.choice(places)
        space = "\n" if "\n" in tokens[place] else " "
        tokens[place] = space + rng.choice(choices).strip()


def rename(rng: random.Random, tokens: Tokens, donor: Tokens) -> None:
    """Keeps the syntax, so that the mutant reaches the checker and often the passes."""
    replace(rng, tokens, "[A-Za-z_]", rng.choice([tokens, tokens, donor]))


def retype(rng: random.Random, tokens: Tokens, donor: Tokens) -> None:
    replace(rng, tokens, r"(bool|u?int|float|half|double|\w*(Texture|Buffer))", tokens + donor)


def renumber(rng: random.Random, tokens: Tokens, _: Tokens) -> None:
    replace(rng, tokens, r"\d", EXTREMES)


MUTATIONS: list[Callable[[random.Random, Tokens, Tokens], None]] = [
    *[drop, insert, rename, rename, retype, retype, renumber] * 3,
    cut,
]


def read_tokens(shader: Path) -> Tokens:
    return TOKEN.findall(COMMENT.sub("", shader.read_text(errors="replace"))) or [";"]


def read_flags(shader: Path) -> list[str]:
    """The flags of a lit test's first command, as far as they decide what is valid."""
    command = next(iter(re.findall(r"RUN:.*", shader.read_text(errors="replace"))), "")
    if profile := PROFILE.search(command):
        target = ["-T", profile[0]]
    elif "%render" in command:
        target = ["-T", "ps_6_5", "-E", "PSMain"]
    else:
        target = ["-T", "cs_6_6" if "%execute" in command else "lib_6_9"]
    return [*target, "-I", str(shader.parent), *" ".join(FLAGS.findall(command)).split()]


def find_fault(command: list[str], seconds: float) -> str | None:
    try:
        run = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return "hangs"
    if run.returncode not in (0, 1):
        return f"ends with status {run.returncode}"
    if run.returncode == 1 and "error" not in run.stderr:
        return "fails without a message"
    return next(filter(OUR_FAULT.search, run.stderr.splitlines()), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="where the shaders to damage are")
    parser.add_argument("--compiler", default="hlslspv")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60, help="what counts as a hang")
    parser.add_argument("--keep", type=Path, default=Path("build/mutants"), help="for failures")
    parser.add_argument("--syntax-only", action="store_true", help="stop after the front end")
    options = parser.parse_args()
    shaders = sorted(shader for folder in options.folders for shader in folder.rglob("*.hlsl"))
    if not shaders:
        parser.error("these folders hold no .hlsl file")
    options.keep.mkdir(parents=True, exist_ok=True)
    goal = ["-fsyntax-only"] if options.syntax_only else ["-verify-each"]

    faults = 0
    for seed in range(options.first, options.first + options.count):
        rng = random.Random(seed)
        shader = rng.choice(shaders)
        tokens, donor = read_tokens(shader), read_tokens(rng.choice(shaders))
        for _ in range(rng.choice([1, 1, 2, 4, 12])):
            rng.choice(MUTATIONS)(rng, tokens, donor)
        mutant = options.keep / f"{seed}.hlsl"
        mutant.write_text("".join(tokens))
        command = [options.compiler, *goal, "-ferror-limit=0", *read_flags(shader), str(mutant)]
        if fault := find_fault(command, options.seconds):
            faults += 1
            print(f"{' '.join(command)}\n  {fault}", flush=True)
        else:
            mutant.unlink()
    print(f"{options.count} mutants, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
