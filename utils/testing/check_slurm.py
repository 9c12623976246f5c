"""Runs `hlslspv --slurm` on a real cluster of two nodes, and kills one node on the way.

The cluster lives in a temporary folder and listens on loopback only. hlslspv must be on PATH, and
so must Debian's slurmctld, slurmd, slurm-client and munge. Run this as root.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

NODES = ["one", "two"]
SHARDS = 4
JOBS = 40
PATIENCE = 120  # Seconds.

CONFIGURATION = """\
ClusterName=hlslspv
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={port}
AuthInfo=socket={folder}/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
JobRequeue=0
SlurmctldDebug=error
SlurmdDebug=error
SlurmdTimeout=10
SchedulerParameters=batch_sched_delay=0,sched_interval=1
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool-%n
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/%n.pid
{nodes}
PartitionName=all Nodes=ALL Default=YES State=UP
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.2)


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


@contextmanager
def contained(log: Path, *command: str | Path) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a command in its own PID namespace, so that all it starts dies with it."""
    alone = ["unshare", "--pid", "--kill-child", "--mount-proc"]
    with log.open("a") as sink, subprocess.Popen([*alone, *command], stderr=sink) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def cluster(folder: Path) -> Iterator[dict[str, subprocess.Popen[bytes]]]:
    """Gives each node's process, and points Slurm's commands at the cluster."""
    host = socket.gethostname().split(".")[0]
    lines = [
        f"NodeName={n} NodeHostname={host} NodeAddr=127.0.0.1 Port={free_port()}" for n in NODES
    ]
    settings = folder / "slurm.conf"
    settings.write_text(
        CONFIGURATION.format(host=host, port=free_port(), folder=folder, nodes="\n".join(lines))
    )
    os.environ["SLURM_CONF"] = str(settings)
    subprocess.run(["mungekey", f"--keyfile={folder}/munge.key"], check=True)
    munge = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
    log = folder / "daemons.log"
    with ExitStack() as daemons:

        def start(*command: str) -> subprocess.Popen[bytes]:
            return daemons.enter_context(contained(log, *command))

        try:
            start("munged", "-Ff", f"--socket={folder}/munge.socket", *munge)
            wait_until("munged", (folder / "munge.socket").exists)
            start("slurmctld", "-D")
            nodes = {name: start("slurmd", "-D", "-N", name) for name in NODES}
            wait_until("the nodes", lambda: output("sinfo", "-h", "-o%t") == "idle")
            yield nodes
        except SystemExit:
            print(log.read_text(), file=sys.stderr)
            raise


def expect(report: str, *parts: str) -> None:
    print(report)
    for part in parts:
        if part not in report:
            sys.exit(f"expected '{part}'")


def check(folder: Path, nodes: dict[str, subprocess.Popen[bytes]]) -> None:
    shader = "float main() : SV_Target { return N; }"
    (folder / "many.hlsl").write_text(shader)
    # The last job reads a pipe, so that its shard is half done when its node dies.
    slow = folder / "slow.hlsl"
    os.mkfifo(slow)
    jobs = [
        {"command": "-T ps_6_0 many.hlsl -Fo out/{N}.spv", "axes": {"N": list(range(JOBS - 1))}},
        {"command": "-T ps_6_0 slow.hlsl -DN=0 -Fo out/slow.spv"},
    ]
    (folder / "jobs.json").write_text(json.dumps({"version": 1, "jobs": jobs}))
    batch = ["hlslspv", "--batch", f"{folder}/jobs.json"]

    def start(*flags: str) -> subprocess.Popen[str]:
        return subprocess.Popen([*batch, *flags], stderr=subprocess.PIPE, text=True)

    def modules() -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in (folder / "out").glob("*")}

    submission = ["--slurm", str(SHARDS), "-j1"]
    first = start(*submission)
    try:
        wait_until("the other jobs", lambda: len(list(folder.glob("out/*.spv"))) == JOBS - 1)
        wait_until("the other shards", lambda: output("squeue", "-h", "-o%N") in nodes)
        nodes[output("squeue", "-h", "-o%N")].kill()
        report = first.communicate(timeout=PATIENCE)[1]
    finally:
        first.kill()
    expect(report, "did not finish", f"{SHARDS - 1} succeeded", "1 unfinished")

    slow.unlink()
    slow.write_text(shader)
    report = start(*submission).communicate(timeout=PATIENCE)[1]
    expect(report, "1 compiled", f"1 succeeded, {SHARDS - 1} up to date")

    from_cluster = modules()
    expect(start("--rebuild").communicate()[1], "0 up to date, 0 failed")
    if modules() != from_cluster:
        sys.exit("the cluster's files differ from those of one process")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for program in "hlslspv", "munged", "slurmctld", "slurmd", "sbatch":
        if not shutil.which(program):
            sys.exit(f"cannot find {program}")
    with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as nodes:
        check(Path(folder), nodes)
    print("passed")


if __name__ == "__main__":
    main()
