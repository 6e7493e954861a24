"""Times coterie's commands as whole processes. Real data is found through $COTERIE_TEST_DATA.

The exit status is 1 if a command failed. A missed goal is only reported. No peak memory reads
lower than this script's own, which Linux counts into its children's.
"""

import argparse
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

import mode_breadth
import mode_peer
import mode_scale
from rig import Rig


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["peer", "scale", "breadth"])
    parser.add_argument("--build", type=Path, default="build", help="the build folder")
    parser.add_argument("--program", type=Path, help="another program than the build's")
    parser.add_argument("--runs", type=int, help="of each call: 5, 3 or 1, by mode")
    parser.add_argument("--timeout", type=float, default=600, help="seconds for one run")
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10], help="for scale")
    parser.add_argument("--sets", nargs="+", default=["sample", "vis", "exports", "madstat", "10x"],
                        help="for breadth: %(default)s")
    return parser.parse_args()


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    # These slow the peer if they hold it to an older kernel or to fewer threads.
    overrides = [f"{key}={value}" for key, value in os.environ.items()
                 if key.startswith(("OPENBLAS_", "OMP_"))]
    return ", ".join([model[1] if model else platform.machine(),
                      f"{len(os.sched_getaffinity(0))} processors", *overrides])


def main() -> None:
    options = parse()
    program = (options.program or options.build / "coterie").resolve()
    if not os.access(program, os.X_OK):
        sys.exit(f"bench: there is no program {program}; build it first")
    runs = max(1, options.runs or {"peer": 5, "scale": 3, "breadth": 1}[options.mode])
    print(f"{hardware()}. Median seconds and peak memory; runs of each call: {runs}.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        rig = Rig(program, options.build.resolve(), Path(scratch), runs, options.timeout)
        if options.mode == "peer":
            succeeded = mode_peer.run(rig)
        elif options.mode == "scale":
            succeeded = mode_scale.run(rig, options.scales)
        else:
            succeeded = mode_breadth.run(rig, options.sets)
    sys.exit(not succeeded)


if __name__ == "__main__":
    main()
