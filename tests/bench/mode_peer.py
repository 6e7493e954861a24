"""The program beside its peer, on MADStat."""

import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from measure import Run, print_table, run_once, summary, total, verdict
from rig import HERE, Rig, real_data

# How many times faster than the peer each command should be.
GOALS = {"info": 2, "map": 3, "trajectory --all": 3, "tree": 3, "sankey": 3,
         "diversity --by coauthor": 20, "diversity --by citer": 20, "diversity --by citee": 20}
TOTAL_GOAL, TOTAL_MEGABYTES = 10, 100
PROFILE_SECONDS, REPORT_SECONDS = 0.8, 2
PEER_MODULES = ["pandas", "scipy", "sklearn", "igraph"]


def run_peer(rig: Rig, data: Path, command: str) -> Run:
    """With the peer's own clock, which starts after its imports."""
    run = run_once([sys.executable, HERE / "peer.py", data, *command.split()], rig.timeout)
    return run if run.status else replace(run, seconds=float(run.message))


def race(rig: Rig, data: Path, command: str) -> tuple[Run, Run]:
    """The two take turns, so that a busy spell on the machine slows both."""
    pairs = [(run_once(rig.call(data, command.split()), rig.timeout), run_peer(rig, data, command))
             for _ in range(rig.runs)]
    ours, peers = zip(*pairs)
    return summary(ours), summary(peers)


def row(name: str, ours: Run, peer: Run, goal: int, megabytes: int = 0) -> list[str]:
    ratio = peer.seconds / ours.seconds
    met = ratio >= goal and (not megabytes or ours.megabytes <= megabytes)
    return [name, *ours.cells(), *peer.cells(), f"{ratio:.1f}x",
            f"{goal}x, {megabytes} MB" if megabytes else f"{goal}x", verdict(met, ours, peer)]


def check_peer(data: Path) -> bool:
    published = real_data("madstat-published")
    if not published:
        return True
    print("\nThe peer against the published results", flush=True)
    return not subprocess.call([sys.executable, HERE / "peer_check.py", data, published])


def run(rig: Rig) -> bool:
    missing = [name for name in PEER_MODULES if not find_spec(name)]
    if missing:
        sys.exit(f"bench: the peer needs {', '.join(missing)}, which {sys.executable} lacks; "
                 "`make bench PYTHON=...` names another Python")
    data = real_data("madstat")
    if not data or not check_peer(data):
        return False
    races = {command: race(rig, data, command) for command in GOALS}
    ours, peer = (total(runs) for runs in zip(*races.values()))
    print_table("MADStat, with -f csv",
                ["command", "s", "MB", "peer s", "peer MB", "ratio", "goal", ""],
                [*(row(command, *races[command], goal) for command, goal in GOALS.items()),
                 row("all eight", ours, peer, TOTAL_GOAL, TOTAL_MEGABYTES)])

    limits = [(rig.call(data, ["search", "peter hall"]), "search", races["info"][0].seconds),
              (rig.call(data, ["author", "peter hall"], "text"), "author", PROFILE_SECONDS),
              (rig.call(data, ["report"]), "report", REPORT_SECONDS)]
    others = [(name, rig.time(call), limit) for call, name, limit in limits]
    print_table("Without a peer", ["command", "s", "MB", "goal s", ""],
                [[name, *run.cells(), f"{limit:.3f}", verdict(run.seconds <= limit, run)]
                 for name, run, limit in others])
    return not (ours.status or peer.status or any(run.status for _, run, _ in others))
