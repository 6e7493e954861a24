"""How time and memory grow on multiples of MADStat."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from measure import Run, print_table, verdict
from mode_peer import GOALS
from rig import Rig, real_data

COMMANDS = [*GOALS, "report"]
TENFOLD_GROWTH = 15
HUNDREDFOLD_SECONDS, HUNDREDFOLD_MEGABYTES = 300, 8000


def time_all(rig: Rig, data: Path) -> dict[str, Run]:
    return {command: rig.time(rig.call(data, command.split())) for command in COMMANDS}


def row(command: str, scale: int, run: Run, base: Run) -> list[str]:
    growth = [run.seconds / base.seconds, run.megabytes / base.megabytes]
    goal, outcome = "", run.failure() or base.failure()
    if scale == 10:
        goal, outcome = f"{TENFOLD_GROWTH}x", verdict(max(growth) <= TENFOLD_GROWTH, run, base)
    elif scale == 100 and command == "report":
        goal = f"{HUNDREDFOLD_SECONDS} s, {HUNDREDFOLD_MEGABYTES} MB"
        outcome = verdict(
            run.seconds <= HUNDREDFOLD_SECONDS and run.megabytes <= HUNDREDFOLD_MEGABYTES, run)
    return [command, *run.cells(), *(f"{factor:.1f}x" for factor in growth), goal, outcome]


def run(rig: Rig, scales: Sequence[int]) -> bool:
    madstat = real_data("madstat")
    base = time_all(rig, madstat or rig.generated(1))
    succeeded = not any(run.status for run in base.values())
    for scale in scales:
        # Runs that take minutes vary too little to be worth repeating.
        runs = time_all(replace(rig, runs=1) if scale > 10 else rig, rig.generated(scale))
        print_table(f"Generated {scale}x, against {'MADStat' if madstat else 'generated 1x'}",
                    ["command", "s", "MB", "time", "memory", "goal", ""],
                    [row(command, scale, run, base[command]) for command, run in runs.items()])
        succeeded &= not any(run.status for run in runs.values())
    return succeeded
