"""Reads compiler jobs in the form that `hlslspv --batch FILE --list-jobs` prints."""

import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    folder: Path
    arguments: list[str]

    def __str__(self) -> str:
        sources = (word for word in self.arguments if (self.folder / word).is_file())
        return next(sources, shlex.join(self.arguments))

    def compile(self, compiler: str, *flags: str | Path) -> bool:
        command = [compiler, *self.arguments, *flags]
        return subprocess.run(command, cwd=self.folder, capture_output=True).returncode == 0


def read_job(line: str) -> Job:
    """Takes `cd FOLDER && hlslspv ARGUMENTS`, with any label in front, and drops its -Fo."""
    words = shlex.split(line)
    if "&&" not in words:
        sys.exit(f"expected 'cd FOLDER && hlslspv ARGUMENTS', not: {line}")
    middle = words.index("&&")
    arguments = words[middle + 2 :]
    if "-Fo" in arguments:
        del arguments[arguments.index("-Fo") : arguments.index("-Fo") + 2]
    return Job(
        Path(words[middle - 1]), arguments if "-spirv" in arguments else ["-spirv", *arguments]
    )


def read_jobs(path: Path) -> list[Job]:
    jobs = [read_job(line) for line in path.read_text().splitlines() if line.strip()]
    return jobs or sys.exit(f"{path} has no jobs")
