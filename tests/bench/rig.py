"""What every mode of the benchmark needs: the program, the data sets and a way to time a call."""

import csv
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from measure import Argument, Run, run_once, summary

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parent.parent / "data" / "sample"


def real_data(name: str) -> Optional[Path]:
    root = os.environ.get("COTERIE_TEST_DATA")
    if root and (Path(root) / name).exists():
        return Path(root) / name
    print(f"No {name} in $COTERIE_TEST_DATA: what needs it is left out.", file=sys.stderr)
    return None


@dataclass(frozen=True)
class Rig:
    program: Path
    build: Path
    scratch: Path
    runs: int
    timeout: float

    def call(self, data: Path, words: Sequence[Argument], form: str = "csv") -> list[Argument]:
        options: list[Argument] = ["-o", self.scratch / "report"] if "report" in words else [
            "-f", form]
        return [self.program, "-d", data, *options, *words]

    def time(self, call: Sequence[Argument]) -> Run:
        runs = [run_once(call, self.timeout)]
        while len(runs) < self.runs and not runs[-1].status:
            runs.append(run_once(call, self.timeout))
        return summary(runs)

    def rows(self, data: Path, words: Sequence[Argument]) -> Iterator[dict[str, str]]:
        """A command's table, a row at a time; none if it fails."""
        with subprocess.Popen(self.call(data, words), stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, encoding="utf-8") as child:
            yield from csv.DictReader(child.stdout or [])

    def generated(self, scale: int) -> Path:
        """A fictional field of `scale` times MADStat, kept until the generator changes."""
        generator, folder = self.build / "generate", self.build / "bench-data" / f"{scale}x"
        stamp = folder.with_suffix(".complete")
        if not (folder.is_dir() and stamp.exists()
                and stamp.stat().st_mtime >= generator.stat().st_mtime):
            print(f"Generating {folder}", file=sys.stderr)
            stamp.unlink(missing_ok=True)
            subprocess.run([generator, "--scale", str(scale), folder], check=True)
            stamp.touch()
        return folder
