"""Plays the file `script` of a folder against hlslspv-lsp, and prints the answers.

Each line is a command of class Session and its arguments, quoted as in a shell. A place is some
text of the file with `^` at the cursor. A range is printed with the text that it covers.
"""

import ctypes
import json
import os
import re
import resource
import shlex
import signal
import sys
from pathlib import Path
from urllib.parse import unquote, urlparse

from testing.lsp_client import Client, Json, position, read_source

EVERYTHING = {"start": {"line": 0, "character": 0}, "end": {"line": 1 << 30, "character": 0}}


def index_of(text: str, at: Json) -> int:
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|$)", text)
    before = lines[at["line"]].encode("utf-16-le")[: 2 * at["character"]].decode("utf-16-le")
    return sum(len(line) for line in lines[: at["line"]]) + len(before)


def path_of(uri: str) -> Path:
    return Path(unquote(urlparse(uri).path))


class Session:
    def __init__(self, folder: Path, arguments: list[str]) -> None:
        self.folder = folder
        self.client = Client(["hlslspv-lsp", *arguments])
        self.legend: Json = None

    def text(self, path: Path) -> str:
        return self.client.texts[path] if path in self.client.texts else read_source(path)

    def show(self, path: Path, span: Json) -> str:
        text = self.text(path)
        covered = text[index_of(text, span["start"]) : index_of(text, span["end"])]
        line = span["start"]["line"] + 1
        return f"{path.relative_to(self.folder)}:{line} '{' '.join(covered.split())}'"

    def ask(self, feature: str, name: str, place: str = "", **params: Json) -> Json:
        path = self.folder / name
        if place:
            offset = self.text(path).index(place.replace("^", "")) + place.index("^")
            params["position"] = position(self.text(path), offset)
        reply = self.client.ask(feature, path, **params)
        if "error" in reply:
            print("error", reply["error"]["code"], reply["error"]["message"])
        elif not reply["result"]:
            print("nothing")
        return reply.get("result")

    def apply(self, edit: Json) -> None:
        for uri, changes in sorted(edit["changes"].items()):
            path = path_of(uri)
            if path not in self.client.texts:
                self.client.open(path, read_source(path))
            for change in changes:
                print(self.show(path, change["range"]), "->", change["newText"])
            for change in reversed(changes):
                ends = [index_of(self.text(path), change["range"][end]) for end in ("start", "end")]
                self.client.edit(path, ends[0], ends[1], change["newText"])

    def initialize(self) -> None:
        self.legend = self.client.initialize()["capabilities"]["semanticTokensProvider"]["legend"]

    def open(self, name: str, text: str | None = None) -> None:
        if not self.legend:
            self.initialize()
        path = self.folder / name
        self.client.open(path, read_source(path) if text is None else text)

    def verbatim(self, name: str) -> None:
        """Opens a file with its byte order mark."""
        self.open(name, (self.folder / name).read_bytes().decode())

    def close(self, name: str) -> None:
        self.client.close(self.folder / name)

    def edit(self, name: str, old: str, new: str) -> None:
        start = self.text(self.folder / name).index(old)
        self.client.edit(self.folder / name, start, start + len(old), new)

    def write(self, name: str, text: str) -> None:
        """Changes a file behind the editor's back."""
        (self.folder / name).write_text(text)
        change = {"uri": (self.folder / name).as_uri(), "type": 2}
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": [change]})

    def problems(self, name: str) -> None:
        path = self.folder / name
        # Hints need the whole build, whose diagnostics come before their reply.
        self.client.ask("inlayHint", path, range=EVERYTHING)
        found = self.client.published[path.as_uri()]["diagnostics"]
        for problem in found:
            level = {1: "error", 2: "warning"}[problem["severity"]]
            print(self.show(path, problem["range"]), f"{level}: {problem['message']}")
            for note in problem.get("relatedInformation", []):
                where = note["location"]
                print(" ", self.show(path_of(where["uri"]), where["range"]), note["message"])
        if not found:
            print("nothing")

    def fix(self, name: str) -> None:
        """Applies the first quick fix."""
        if actions := self.ask("codeAction", name, range=EVERYTHING, context={"diagnostics": []}):
            rank = "preferred" if actions[0].get("isPreferred") else "a guess"
            print(actions[0]["kind"], actions[0]["title"], f"({rank})")
            self.apply(actions[0]["edit"])

    def hover(self, name: str, place: str) -> None:
        if found := self.ask("hover", name, place):
            print(re.sub(r"```\w*\n?|(?<=\n)\n", "", found["contents"]["value"]).strip())

    def definition(self, name: str, place: str) -> None:
        if found := self.ask("definition", name, place):
            print(self.show(path_of(found["uri"]), found["range"]))

    def references(self, name: str, place: str, which: str = "all") -> None:
        context = {"includeDeclaration": which == "all"}
        for found in self.ask("references", name, place, context=context) or []:
            print(self.show(path_of(found["uri"]), found["range"]))

    def rename(self, name: str, place: str, new: str) -> None:
        if edit := self.ask("rename", name, place, newName=new):
            self.apply(edit)

    def complete(self, name: str, place: str, pattern: str = ".*", trigger: str = "") -> None:
        context = {"triggerKind": 2 if trigger else 1, "triggerCharacter": trigger}
        items = self.ask("completion", name, place, context=context)["items"]
        items.sort(key=lambda item: item["sortText"])
        labels = [item["label"] for item in items if re.fullmatch(pattern, item["label"])]
        print(" ".join(labels) or "nothing")

    def signature(self, name: str, place: str) -> None:
        if not (found := self.ask("signatureHelp", name, place)):
            return
        for index, form in enumerate(found["signatures"]):
            label, active = form["label"], found["activeParameter"]
            if index == found["activeSignature"] and active < len(form["parameters"]):
                start, end = form["parameters"][active]["label"]
                label = f"{label[:start]}<<{label[start:end]}>>{label[end:]}"
            print(label)

    def symbols(self, name: str) -> None:
        def show(symbols: Json, depth: int) -> None:
            for symbol in symbols:
                lines = [str(symbol["range"][end]["line"] + 1) for end in ("start", "end")]
                print("-" * depth, symbol["name"], f"kind {symbol['kind']},", "-".join(lines))
                show(symbol.get("children", []), depth + 1)

        show(self.ask("documentSymbol", name), 1)

    def tokens(self, name: str) -> None:
        data = self.ask("semanticTokens/full", name)["data"]
        line = column = 0
        for index in range(0, len(data), 5):
            down, right, length, kind, bits = data[index : index + 5]
            line, column = line + down, right + (0 if down else column)
            ends = [{"line": line, "character": column + width} for width in (0, length)]
            marks = [m for bit, m in enumerate(self.legend["tokenModifiers"]) if bits >> bit & 1]
            span = {"start": ends[0], "end": ends[1]}
            print(self.show(self.folder / name, span), self.legend["tokenTypes"][kind], *marks)

    def hints(self, name: str) -> None:
        for hint in self.ask("inlayHint", name, range=EVERYTHING):
            span = {"start": {**hint["position"], "character": 0}, "end": hint["position"]}
            print(self.show(self.folder / name, span), hint["label"])

    def send(self, body: str) -> None:
        self.client.send_bytes(body.replace("$ROOT", self.folder.as_uri()).encode())

    def nest(self, depth: str) -> None:
        self.send("[" * int(depth))

    def header(self, line: str) -> None:
        self.client.write(f"{line}\r\n\r\n".encode())

    def receive(self) -> None:
        while "diagnostics" in (message := self.client.receive()).get("params", {}):
            pass
        del message["jsonrpc"]
        print(json.dumps(message, sort_keys=True))

    def stall(self, name: str, pipe: str) -> None:
        """Opens a file whose include is a pipe, and waits until the server is stuck on that."""
        self.pipe_path = self.folder / pipe
        os.mkfifo(self.pipe_path)
        self.open(name)
        self.pipe = self.pipe_path.open("w")

    def crash(self) -> None:
        """Faults the compilation that is stalled."""
        server = self.client.process.pid
        newest_thread = int(os.listdir(f"/proc/{server}/task")[-1])
        ctypes.CDLL(None).tgkill(server, newest_thread, signal.SIGSEGV)

    def limit(self, megabytes: str) -> None:
        """Leaves the server that much more address space than it has now."""
        server = self.client.process.pid
        pages = int(Path(f"/proc/{server}/statm").read_text().split()[0])
        total = pages * resource.getpagesize() + (int(megabytes) << 20)
        resource.prlimit(server, resource.RLIMIT_AS, (total, total))

    def resume(self) -> None:
        self.pipe_path.unlink()
        self.pipe_path.touch()
        self.pipe.close()

    def hangup(self) -> None:
        self.client.input.close()
        self.status()

    def status(self) -> None:
        print("status", self.client.process.wait())


def main() -> int:
    folder = Path(sys.argv[1]).resolve()
    session = Session(folder, sys.argv[2:])
    for line in (folder / "script").read_text(encoding="utf-8").splitlines():
        if words := shlex.split(line, comments=True):
            print(">", line, flush=True)
            getattr(session, words[0])(*words[1:])
    return 0 if session.client.process.returncode is not None else session.client.stop()


if __name__ == "__main__":
    sys.exit(main())
