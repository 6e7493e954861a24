"""Times the explorer on a pseudo-terminal: its start, its panes, its keys, and its rest.

Without a data folder it takes MADStat from $COTERIE_TEST_DATA, or else the sample. A key's time
runs until the last byte of the frame that answers it. A missed goal is only reported.
"""

import argparse
import os
import select
import statistics
import subprocess
import sys
import termios
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench import hardware
from measure import print_table, verdict
from rig import SAMPLE, Rig, real_data

FRAME_GAP = 0.002  # a longer silence ends a frame
PATIENCE = 600.0
ESCAPE, ERASE, PAGE_DOWN = "\x1b", "\x7f", "\x1b[6~"
PROFILE = b"(id:"
PANES = ["Authors", "Map", "Paths", "Tree", "Diversity", "Flows", "Ego", "Field"]

# What sets the scene, and then the keys that are timed.
MIX: dict[str, tuple[str, list[str]]] = {
    "search": ("1", [*"/hall", *[ERASE] * 4, *"jianq fan\r/tibshrani\r/van der laan\r"]),
    "authors": ("1h", ["g", *"j" * 30, PAGE_DOWN, "G", "g", *"sssSs", "g"]),
    "profile": ("1hg", [*"\r", *"j" * 25, *"p  "]),
    "filter authors": ("1h", [*"fmar", *[ERASE] * 3, "\r"]),
    "map": ("2", [*"llkkhhjj+++LLKK--0]]]]]"]),
    "paths": ("3", [*"]]]]]]++-0"]),
    "tree": ("4", [*"g\r\r", *"j" * 8]),
    "ranking": ("5", [*"g", *"j" * 30, *"sssSssssvvv]]]fsize>50", *[ERASE] * 7, "\r"]),
    "flows": ("6", [*"j" * 10]),
    "ego": ("7", [*"j" * 10, *"]jjj]jjj]"]),
    "panes": ("1", [*"2345678123456781"]),
    "Esc": ("1212121", [ESCAPE] * 6),
}


@dataclass(frozen=True)
class Answer:
    first_frame: float  # seconds
    complete: float
    size: int  # bytes


class Explorer:
    def __init__(self, child: subprocess.Popen[bytes], terminal: int, started: float) -> None:
        self.child, self.terminal, self.started = child, terminal, started
        self.seen = b""  # up to the first profile

    def read(self, timeout: float) -> bytes:
        if not select.select([self.terminal], [], [], timeout)[0]:
            return b""
        try:
            data = os.read(self.terminal, 1 << 16)
        except OSError:
            sys.exit(f"bench: the explorer ended with status {self.child.wait()}")
        self.seen += b"" if PROFILE in self.seen else data
        return data

    def until(self, text: bytes) -> float:
        """The seconds from the start until this has been sent."""
        while text not in self.seen:
            if time.perf_counter() > self.started + PATIENCE:
                sys.exit(f"bench: {text.decode()} never appeared")
            self.read(1)
        return time.perf_counter() - self.started

    def tasks(self, name: str) -> Iterator[str]:
        for task in Path(f"/proc/{self.child.pid}/task").iterdir():
            try:
                yield (task / name).read_text()
            except OSError:  # the thread has just ended
                continue

    def busy(self) -> bool:
        return any(stat.rpartition(") ")[2][0] != "S" for stat in self.tasks("stat"))

    def processor_seconds(self) -> float:
        return sum(int(line.split()[0]) for line in self.tasks("schedstat")) / 1e9

    def press(self, key: str, settle: bool = True) -> Answer:
        """Reads the answering frame and, with `settle`, all until every thread sleeps."""
        start = time.perf_counter()
        os.write(self.terminal, key.encode())
        first = last = start
        size, in_first = 0, True
        while True:
            data = self.read(FRAME_GAP if size and in_first else 0.04 if key == ESCAPE else 0.02)
            if data:
                size, last = size + len(data), time.perf_counter()
                first = last if in_first else first
            elif size and in_first and settle:
                in_first = False
            elif (size and not settle) or not self.busy():
                return Answer(first - start, last - start, size)

    def type(self, keys: Iterable[str]) -> list[Answer]:
        return [self.press(key) for key in keys]


@contextmanager
def explorer(program: Path, data: Path, size: tuple[int, int]) -> Iterator[Explorer]:
    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, size)
    started = time.perf_counter()
    with subprocess.Popen([program, "-d", data], stdin=theirs, stdout=theirs,
                          env={**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
                          start_new_session=True) as child:
        os.close(theirs)
        try:
            yield Explorer(child, ours, started)
        finally:
            os.close(ours)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f}"


def percentile_99(values: list[float]) -> float:
    return sorted(values)[int(0.99 * len(values))]


def latencies(name: str, answers: list[Answer]) -> list[str]:
    """A key that changes nothing sends nothing, and so has no time."""
    shown = [answer for answer in answers if answer.size] or [Answer(0, 0, 0)]
    times = [answer.first_frame for answer in shown]
    figures = [statistics.median(times), percentile_99(times)]
    return [name, str(len(shown)), *map(milliseconds, figures), verdict(figures[1] <= 0.016)]


def time_start(program: Path, data: Path, size: tuple[int, int], runs: int) -> None:
    times: list[list[float]] = []
    for _ in range(runs):
        with explorer(program, data, size) as run:
            screen, profile = run.until(b"Authors"), run.until(PROFILE)
            times.append([screen, profile, profile + run.press("").complete])
    first, listed, whole = (statistics.median(column) for column in zip(*times))
    rows = [["first screen", milliseconds(first), verdict(first <= 0.15)],
            ["authors and first profile", milliseconds(listed), verdict(listed <= 0.15)],
            ["whole profile", milliseconds(whole), ""]]
    for number, name in enumerate(PANES[1:], 2):
        with explorer(program, data, size) as run:
            run.until(PROFILE)
            rows.append([f"{name}, opened at once", milliseconds(run.press(str(number)).complete),
                         ""])
    print_table("Until it is there", ["", "ms", "goal: 150"], rows)


def time_hang_up(program: Path, data: Path, size: tuple[int, int]) -> None:
    """The terminal is not the explorer's controlling one, so no signal tells it."""
    rows = []
    for name, moment in (("while loading", b"Authors"), ("while computing", PROFILE)):
        with explorer(program, data, size) as run:
            run.until(moment)
            start = time.perf_counter()
        seconds = time.perf_counter() - start
        rows.append([name, milliseconds(seconds), verdict(seconds < 1)])
    print_table("Exit once the connection drops", ["", "ms", "goal: 1000"], rows)


def time_busy_keys(program: Path, data: Path, size: tuple[int, int]) -> list[list[str]]:
    loading: list[Answer] = []
    computing: list[Answer] = []
    with explorer(program, data, size) as run:
        run.until(b"Authors")
        run.press(":", settle=False)
        # Only the command line changes while the data loads, so that is where the keys go.
        while PROFILE not in run.seen:
            loading += [run.press(key, settle=False) for key in ("s", ERASE)]
        run.press("\r", settle=False)
        while len(computing) < 200 and run.busy():
            computing += [run.press(key, settle=False) for key in "jk"]
    return [latencies("while loading", loading), latencies("while computing", computing)]


def time_keys(run: Explorer, rounds: int) -> list[list[str]]:
    answers: dict[str, list[Answer]] = {name: [] for name in MIX}
    for _ in range(rounds):
        for name, (scene, keys) in MIX.items():
            run.type(scene)
            answers[name] += run.type(keys)
    return [*(latencies(name, some) for name, some in answers.items()),
            latencies("all of these", sum(answers.values(), []))]


def measure_traffic(run: Explorer, height: int) -> None:
    rows = []
    for name, scene in (("diversity ranking", "5g"), ("with the list alone", "5gz"),
                        ("authors, with the profile", "z1hg")):
        run.type(scene)
        sizes = [answer.size for answer in run.type("j" * (3 * height))]
        for how, some in (("moving", sizes[:height // 4]), ("scrolling", sizes[height:])):
            rows.append([f"{name}, {how}", f"{statistics.median(some):.0f}", str(max(some)),
                         verdict(max(some) < 1000) if "authors" not in name else ""])
    print_table("Bytes for moving one row", ["", "median", "most", "goal: 1000"], rows)


def measure_rest(run: Explorer) -> None:
    before = run.processor_seconds()
    size = len(run.read(2))
    used = run.processor_seconds() - before
    print_table("Idle for 2 s", ["", "CPU ms", "bytes", "goal: none"],
                [["", milliseconds(used), str(size), verdict(used == 0 and size == 0)]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", help="a data folder")
    parser.add_argument("--scale", type=int, help="a generated field of this many times MADStat")
    parser.add_argument("--build", type=Path, default="build", help="the build folder")
    parser.add_argument("--size", type=int, nargs=2, default=[80, 24], metavar=("COLUMNS", "ROWS"))
    parser.add_argument("--runs", type=int, default=3, help="of the start and of the keys")
    options = parser.parse_args()
    build = options.build.resolve()
    program, size = build / "coterie", (options.size[1], options.size[0])
    data = (Rig(program, build, build, 1, PATIENCE).generated(options.scale) if options.scale
            else options.data or real_data("madstat") or SAMPLE)
    print(f"{hardware()}. {data.name}, at {size[1]}x{size[0]}.", flush=True)
    time_start(program, data, size, options.runs)
    time_hang_up(program, data, size)
    busy = time_busy_keys(program, data, size)
    with explorer(program, data, size) as run:
        run.until(PROFILE)
        run.press("")
        print_table("Keys", ["", "count", "median ms", "99% ms", "goal: 16"],
                    time_keys(run, options.runs) + busy)
        measure_traffic(run, size[0])
        measure_rest(run)


if __name__ == "__main__":
    main()
