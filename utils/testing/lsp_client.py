"""A small client of hlslspv-lsp, for its tests and its benchmark."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Json = Any


class ServerGone(Exception):
    """The server closed its output."""


def position(text: str, offset: int) -> Json:
    """The protocol's position for an index into the text."""
    before = text[:offset]
    line_start = before.rfind("\n") + 1
    units = len(before[line_start:].encode("utf-16-le")) // 2
    return {"line": before.count("\n"), "character": units}


def read_source(path: Path) -> str:
    """The text as an editor would send it."""
    return path.read_bytes().decode("utf-8-sig", errors="replace")


class Client:
    def __init__(self, command: Sequence[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.last_id = 0
        self.texts: dict[Path, str] = {}
        self.versions: dict[Path, int] = {}
        # The last list that was published for each URI.
        self.published: dict[str, Json] = {}

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def send_bytes(self, body: bytes) -> None:
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method: str, params: Json = None, **more: Json) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        self.send_bytes(json.dumps(message).encode())

    def receive(self) -> Json:
        length = 0
        while (line := self.output.readline()) != b"\r\n":
            if not line:
                raise ServerGone(f"the server ended with status {self.process.wait()}")
            length = int(line.split(b":")[1])
        message = json.loads(self.output.read(length))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        return message

    def next_reply(self) -> Json:
        while "id" not in (message := self.receive()):
            pass
        return message

    def start_request(self, method: str, params: Json = None) -> int:
        self.last_id += 1
        self.notify(method, params, id=self.last_id)
        return self.last_id

    def request(self, method: str, params: Json = None) -> Json:
        """The whole reply, with its result or its error."""
        self.start_request(method, params)
        return self.next_reply()

    def ask(self, feature: str, path: Path, **params: Json) -> Json:
        document = {"uri": path.as_uri()}
        return self.request(f"textDocument/{feature}", {"textDocument": document, **params})

    def initialize(self) -> Json:
        result = self.request("initialize", {"capabilities": {}})["result"]
        self.notify("initialized", {})
        return result

    def open(self, path: Path, text: str) -> None:
        self.texts[path], self.versions[path] = text, 1
        item = {"uri": path.as_uri(), "languageId": "hlsl", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})

    def close(self, path: Path) -> None:
        del self.texts[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def edit(self, path: Path, start: int, end: int, new: str) -> None:
        text = self.texts[path]
        span = {"start": position(text, start), "end": position(text, end)}
        self.texts[path] = text[:start] + new + text[end:]
        self.versions[path] += 1
        self.notify(
            "textDocument/didChange",
            {
                "textDocument": {"uri": path.as_uri(), "version": self.versions[path]},
                "contentChanges": [{"range": span, "text": new}],
            },
        )

    def await_diagnostics(self, path: Path) -> Json:
        """The first list for the document's current version."""
        while self.published.get(path.as_uri(), {}).get("version") != self.versions[path]:
            self.receive()
        return self.published[path.as_uri()]["diagnostics"]

    def stop(self) -> int:
        """Ends the session, and returns the server's exit status."""
        self.request("shutdown")
        self.notify("exit")
        return self.process.wait()
