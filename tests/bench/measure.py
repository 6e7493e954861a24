"""Times whole processes, and prints tables of the results."""

import os
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Argument = str | Path


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    message: str  # the last line of standard error

    def cells(self) -> list[str]:
        return [f"{self.seconds:.3f}", f"{self.megabytes:.0f}"]

    def failure(self) -> str:
        return f"FAILED ({self.status}): {self.message}" if self.status else ""


def run_once(command: Sequence[Argument], timeout: float) -> Run:
    """Linux counts the parent's memory into a child's peak, so this process must stay small."""
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                 stderr=errors)
        timer = threading.Timer(timeout, child.kill)
        timer.start()
        try:
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
        finally:
            timer.cancel()
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        message = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
    return Run(seconds, usage.ru_maxrss * 1024 / 1e6, child.returncode,
               "timed out" if seconds >= timeout else message)


def summary(runs: Sequence[Run]) -> Run:
    """The first failure, else the median time and the greatest memory."""
    typical = Run(statistics.median(run.seconds for run in runs),
                  max(run.megabytes for run in runs), 0, "")
    return next((run for run in runs if run.status), typical)


def total(runs: Sequence[Run]) -> Run:
    """As if run one after another."""
    return Run(sum(run.seconds for run in runs), max(run.megabytes for run in runs),
               int(any(run.status for run in runs)), "see above")


def verdict(met: bool, *runs: Run) -> str:
    return next((run.failure() for run in runs if run.status), "met" if met else "MISSED")


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The first and last columns are text; those between are aligned as numbers."""
    widths = [max(map(len, column)) for column in zip(header, *rows)]
    print(f"\n{title}")
    for first, *middle, last in [header, *rows]:
        numbers = (cell.rjust(width) for cell, width in zip(middle, widths[1:]))
        print("  ".join([first.ljust(widths[0]), *numbers, last]).rstrip(), flush=True)
