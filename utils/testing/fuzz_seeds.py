"""Turns the tests into first inputs for the fuzzers, in a folder for each fuzzer."""

import argparse
import hashlib
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2] / "test"
COMMENT = re.compile(r"[ \t]*//.*")
PART = re.compile(r"^(?://|#)--- .*", re.MULTILINE)
FLAG = re.compile(
    r"(?<= )-(?:(?:T|E|HV) \w+|[DOZ][\w=]+|f(?:spv|vk)-[\w.=-]+(?: \d+| all)*|enable\S+)"
)
# The flags that each of lit's substitutions stands for.
STAGES = {
    "%verify": [""],
    "%execute": ["-T cs_6_0"],
    "%render": ["-T vs_6_2 -E VSMain", "-T ps_6_2 -E PSMain"],
    "%render-geometry": ["-T gs_6_0 -E GSMain"],
    "%render-tessellation": ["-T hs_6_0 -E HSMain", "-T ds_6_0 -E DSMain"],
    "%render-mesh": ["-T ms_6_5 -E MSMain"],
    "%render-amplification": ["-T as_6_5 -E ASMain"],
}
# Few tests have these, and each changes much.
EXTRA_FLAGS = [
    *["-O0", "-fspv-debug=vulkan-with-source", "-Zi", "-emit-hlsl", "-HV 2018", "-HV 202x"],
    *["-fvk-use-dx-layout", "-fvk-portable-layout", "-Zpr", "-Weverything", "-fspv-reflect"],
    *["-Fre a.json -Fhost a.h --print-layout", "-fspv-flatten-resource-arrays"],
]
REQUESTS = [
    *["codeAction", "completion", "definition", "documentSymbol", "hover", "inlayHint"],
    *["references", "rename", "semanticTokens/full", "signatureHelp"],
]


def parts(test: str) -> Iterator[str]:
    """The files that split-file would make of a test, without comments."""
    for part in PART.split(test):
        yield "\n".join(filter(None, COMMENT.sub("", part).splitlines()))


def flag_sets(test: str) -> Iterator[str]:
    for command in re.findall(r"(?:RUN|DEFINE):(.*)", test):
        tool = re.search(r"%(?:verify|execute|render[\w-]*|hlslspv)", command)
        for stage in STAGES.get(tool[0], [""]) if tool else []:
            yield " ".join([*stage.split(), *FLAG.findall(command.partition("|")[0])])


def editor_session(shader: str) -> str:
    """Opens the shader, and asks three things about words in it."""
    rng = random.Random(shader)
    document = {"uri": "file:///shaders/a.hlsl", "version": 1, "languageId": "hlsl"}
    messages: list[dict[str, object]] = [
        {"method": "textDocument/didOpen", "params": {"textDocument": document | {"text": shader}}}
    ]
    places = [
        {"line": number, "character": word.start()}
        for number, line in enumerate(shader.splitlines())
        for word in re.finditer(r"\w+", line)
    ]
    for method in rng.sample(REQUESTS, 3) if places else []:
        place = rng.choice(places)
        params: dict[str, object] = {"textDocument": {"uri": document["uri"]}, "position": place}
        if method in ("codeAction", "inlayHint"):
            params["range"] = {"start": places[0], "end": place}
        params |= {"context": {"diagnostics": [], "includeDeclaration": True}, "newName": "q"}
        messages.append({"id": 1, "method": f"textDocument/{method}", "params": params})
    return "\n".join(json.dumps({"jsonrpc": "2.0"} | message) for message in messages)


def seeds() -> Iterator[tuple[str, str]]:
    """Pairs of a fuzzer's name and an input."""
    for path in TESTS.rglob("*.hlsl"):
        test = path.read_text(errors="replace")
        for part in parts(test):
            yield "server", editor_session(part)
        for flags in flag_sets(test):
            yield "command-line", flags
            yield "batch", f"a.hlsl {flags} -D N={{0,1}}"
            yield "batch", json.dumps({"version": 1, "jobs": [{"command": f"{flags} a.hlsl"}]})
            for part in parts(test):
                yield "source", f"// {flags}\n{part}"
                extra = random.Random(flags + part).choice(EXTRA_FLAGS)
                yield "source", f"// {extra} {flags}\n{part}"
    for path in TESTS.rglob("*.ir"):
        for part in parts(path.read_text()):
            yield "ir", part
    for path in TESTS.glob("fuzz/Inputs/*/*"):
        yield path.parent.name, path.read_text()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for fuzzer, seed in seeds():
        (folder / fuzzer).mkdir(parents=True, exist_ok=True)
        (folder / fuzzer / hashlib.sha1(seed.encode()).hexdigest()).write_bytes(seed.encode())


if __name__ == "__main__":
    main()
