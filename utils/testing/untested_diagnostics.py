"""Lists the diagnostics that no test expects, and fails if there are any.

A test may quote only part of a message, so each quotation counts for the
diagnostics whose own words explain most of it. A unit test may instead name one
as `diag::name`.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

Words = tuple[str, ...]

ARGUMENT = "%"
STRINGS = r'(?:"(?:[^"\\]|\\.)*"\s*)+'
DEFINITION = re.compile(rf"Diag (\w+)\s*\{{\s*Severity::\w+,\s*({STRINGS})")
CHOICE = re.compile(r"%(?:select|plural)\{([^{}]*)\}\d")
VERIFIED = re.compile(r"-(?:error|warning|note)[^{\n]*\{\{(.*?)\}\}")
CHECKED = re.compile(r"[A-Z0-9]:.*?\b(?:error|warning|note): (.*)")
NAMED = re.compile(r"diag::(\w+)")
FEWEST_WORDS = 2


def split(text: str) -> Words:
    return tuple(re.findall(r"[A-Za-z][\w-]*|%", text))


def spellings(message: str) -> Iterator[Words]:
    """The message with each choice made, and ARGUMENT for what is filled in."""
    if choice := CHOICE.search(message):
        options = choice[1].split("|")
    elif choice := re.search(r"%s\d", message):
        options = ["", "s"]
    else:
        yield split(re.sub(r"%(?:ordinal)?\d", f" {ARGUMENT} ", message))
        return
    for option in options:
        yield from spellings(message[: choice.start()] + option + message[choice.end() :])


def explained(message: Words, quotation: Words) -> float:
    """How many words the message itself supplies, if the quotation can be part of it."""

    @cache
    def best(m: int, q: int) -> float:
        if q == len(quotation):
            return 0
        if m < len(message) and message[m] == ARGUMENT:
            return max(best(m + 1, q), best(m, q + 1))
        if m < len(message) and message[m] == quotation[q]:
            return 1 + best(m + 1, q + 1)
        return float("-inf")

    return max(best(start, 0) for start in range(len(message)))


@cache
def enough(message: Words) -> int:
    """How many of the message's own words a quotation must have."""
    return max(1, min(FEWEST_WORDS, len(set(message) - {ARGUMENT})))


def read_messages(folder: Path) -> dict[str, set[Words]]:
    messages = {}
    for header in sorted(folder.glob("*.h")):
        for name, strings in DEFINITION.findall(header.read_text()):
            text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', strings))
            # No shader should be able to cause these.
            if not text.startswith("internal compiler error"):
                messages[f"{header.name}: {name}"] = set(spellings(text))
    return messages


def read_quotations(folder: Path) -> set[Words]:
    texts = []
    for test in folder.rglob("*"):
        if test.is_file():
            source = test.read_text(errors="replace")
            texts += VERIFIED.findall(source)
            for line in CHECKED.findall(source):
                texts += re.split(r"\{\{.*?\}\}", line)
    return {split(text) for text in texts}


def main(diagnostics: Path, tests: Path) -> int:
    messages = read_messages(diagnostics)
    named = {name for test in tests.rglob("*.cpp") for name in NAMED.findall(test.read_text())}
    untested = {name for name in messages if name.split()[-1] not in named}
    for quotation in read_quotations(tests):
        words = set(quotation)
        scores = {
            (name, score)
            for name, forms in messages.items()
            for message in forms
            if len(words.intersection(message)) >= enough(message)
            and (score := explained(message, quotation)) >= enough(message)
        }
        highest = max((score for _, score in scores), default=0)
        untested -= {name for name, score in scores if score == highest}
    for name in sorted(untested):
        print(f"{name} has no test")
    return 1 if untested or not messages else 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(f"usage: {sys.argv[0]} DIAGNOSTICS_FOLDER TEST_FOLDER")
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
