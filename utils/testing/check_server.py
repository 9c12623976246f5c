"""Measures hlslspv-lsp, and tries it on broken text, with a project's own shaders."""

import argparse
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common.compile_commands import Shader, read_database

from testing.lsp_client import Client, ServerGone, position, read_source

CUTS = 20
TIMED_EDITS = 9
MEMORY_EDITS = 1000
ALLOWED_GROWTH = 1.1


def read_shaders(database: Path) -> list[Shader]:
    """The first command of each file, which is the one that the server takes."""
    shaders: dict[Path, Shader] = {}
    for shader in read_database(database):
        shaders.setdefault(shader.path, shader)
    return list(shaders.values())


@contextmanager
def session(options: argparse.Namespace, shader: Shader) -> Iterator[Client]:
    """A server with the shader open and checked, which is killed if it hangs."""
    client = Client([options.server, f"--compile-commands-dir={options.commands.parent}"])
    alarm = threading.Timer(options.timeout, client.process.kill)
    alarm.start()
    try:
        client.initialize()
        client.open(shader.path, read_source(shader.path))
        client.await_diagnostics(shader.path)
        yield client
        client.stop()
    finally:
        alarm.cancel()


def type_a_key(client: Client, path: Path) -> float:
    """Seconds from an edit to its diagnostics."""
    # A hover waits for the work that the last edit left.
    client.ask("hover", path, position=position("", 0))
    end = len(client.texts[path])
    start = time.perf_counter()
    client.edit(path, end, end, " ")
    client.await_diagnostics(path)
    return time.perf_counter() - start


def largest(options: argparse.Namespace, shaders: list[Shader], count: int) -> list[Shader]:
    def preprocessed_size(shader: Shader) -> int:
        command = [options.compiler, *shader.arguments, "-P", "-Fi", "-"]
        return len(subprocess.run(command, cwd=shader.folder, capture_output=True).stdout)

    return sorted(shaders, key=preprocessed_size, reverse=True)[:count]


def time_peer(options: argparse.Namespace, shader: Shader) -> float:
    command = [options.peer, *shader.arguments, "-fcgl", "-Fo", "/dev/null"]
    start = time.perf_counter()
    subprocess.run(command, cwd=shader.folder, check=True, capture_output=True)
    return time.perf_counter() - start


def latency(options: argparse.Namespace, shaders: list[Shader]) -> bool:
    """Edit to diagnostics on the ten largest shaders must take a third of `dxc -fcgl` at most."""
    shares: list[float] = []
    print(f"{'ours, ms':>9} {'dxc, ms':>9} {'share':>6}")
    for shader in largest(options, shaders, 10):
        with session(options, shader) as client:
            pairs = [
                (type_a_key(client, shader.path), time_peer(options, shader))
                for _ in range(TIMED_EDITS)
            ]
        ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
        shares.append(ours / theirs)
        print(f"{ours * 1e3:9.1f} {theirs * 1e3:9.1f} {shares[-1]:6.2f}  {shader.path.name}")
    return max(shares) <= 1 / 3


def resident_megabytes(client: Client) -> float:
    command = ["ps", "-o", "rss=", "-p", str(client.process.pid)]
    return int(subprocess.check_output(command)) / 1024


def memory(options: argparse.Namespace, shaders: list[Shader]) -> bool:
    """The server must not grow over 1,000 edits of the largest shader."""
    shader = largest(options, shaders, 1)[0]
    sizes = []
    with session(options, shader) as client:
        for edit in range(1, MEMORY_EDITS + 1):
            type_a_key(client, shader.path)
            if edit % 100 == 0:
                client.ask("hover", shader.path, position=position("", 0))
                sizes.append(resident_megabytes(client))
                print(f"{edit:5} edits: {sizes[-1]:.1f} MB", flush=True)
    return max(sizes[len(sizes) // 2 :]) <= ALLOWED_GROWTH * max(sizes[: len(sizes) // 2])


def survives_cuts(options: argparse.Namespace, shader: Shader) -> bool:
    text = read_source(shader.path)
    end = len(text)
    try:
        with session(options, shader) as client:
            for cut in range(CUTS, 0, -1):
                end = len(text) * cut // (CUTS + 1)
                client.edit(shader.path, end, len(client.texts[shader.path]), "")
                for feature in ("completion", "hover", "signatureHelp"):
                    reply = client.ask(feature, shader.path, position=position(text, end))
                    if "error" in reply:
                        print(f"{shader.path}, cut at {end}: {reply['error']['message']}")
                        return False
    except (ServerGone, BrokenPipeError) as failure:
        print(f"{shader.path}, cut at {end}: {failure}")
        return False
    return True


def cuts(options: argparse.Namespace, shaders: list[Shader]) -> bool:
    """Each shader is cut at 20 points, and completion, hover and signatures asked for there."""
    survivors = sum(survives_cuts(options, shader) for shader in shaders)
    print(f"{survivors} of {len(shaders)} shaders were answered at all {CUTS} cuts")
    return survivors == len(shaders) > 0


def main() -> int:
    checks = {check.__name__: check for check in (latency, memory, cuts)}
    tools = Path(__file__).resolve().parents[2] / "build" / "bin"
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name}: {check.__doc__}" for name, check in checks.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("check", choices=checks)
    parser.add_argument("commands", type=Path, help="the project's compile_commands.json")
    parser.add_argument("--server", default=str(tools / "hlslspv-lsp"))
    parser.add_argument("--compiler", default=str(tools / "hlslspv"))
    parser.add_argument("--peer", default="dxc")
    parser.add_argument("--timeout", type=float, default=900, help="seconds for each shader")
    options = parser.parse_args()
    options.commands = options.commands.resolve()
    return 0 if checks[options.check](options, read_shaders(options.commands)) else 1


if __name__ == "__main__":
    sys.exit(main())
