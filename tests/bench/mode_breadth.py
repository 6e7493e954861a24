"""Every command in every format, and every importer, worst first."""

import csv
import heapq
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import Run, print_table
from mode_scale import COMMANDS
from rig import HERE, SAMPLE, Rig, real_data

# WHO and OTHER are authors, NAME is WHO's name, and FILE a partition of the authors.
CALLS = [*COMMANDS, "search NAME", "author WHO", "papers WHO", "compare WHO OTHER",
         "path WHO OTHER", "map --all", "areas", "areas --members", "trajectory WHO OTHER",
         "tree --members", "tree --against newman", "tree --against FILE", "sankey --members",
         "diversity --by drift", "ego WHO", "ego WHO --by citer", "ego WHO --by citee",
         "scree map", "scree tree", "topics", "journals", "network coauthor", "network citee",
         "network citation", "study",
         # Where a method could turn quadratic.
         "map --set map.k=8 --set map.clusters=100", "tree --set tree.k=1",
         "topics --set topics.k=30", "search a --sort name", "search zzyzx"]
FORMATS = ["text", "csv", "json", "svg"]
SPECIAL_FORMATS = {"network": [*FORMATS, "graphml"], "report": ["folder"]}
WRONG_CALL = 2


def encoding(file: Path) -> list[str]:
    """The option that a user would give for a file that starts with a UTF-16 byte-order mark."""
    if file.is_dir():
        return []
    with file.open("rb") as stream:
        return ["--encoding", "UTF-16"] if stream.read(2) in (b"\xff\xfe", b"\xfe\xff") else []


def placeholders(rig: Rig, data: Path) -> dict[str, str]:
    """The authors are those with most citers, since hubs are the hardest case."""
    hubs = heapq.nlargest(2, rig.rows(data, ["diversity", "--by", "citer"]),
                          key=lambda row: int(row["size"]))
    if len(hubs) < 2:
        sys.exit(f"bench: `diversity --by citer` names no two authors in {data}")
    partition = rig.scratch / "partition.csv"
    with partition.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["author_id", "label"])
        writer.writerows([row["author_id"], row["node"].partition("-")[0]]
                         for row in rig.rows(data, ["tree", "--members"]))
    return {"WHO": f"id:{hubs[0]['author_id']}", "OTHER": f"id:{hubs[1]['author_id']}",
            "NAME": hubs[0]["name"], "FILE": str(partition)}


def time_calls(rig: Rig, data: Path) -> Iterator[tuple[str, str, Run]]:
    values = placeholders(rig, data)
    for command in CALLS:
        words = [values.get(word, word) for word in command.split()]
        forms = SPECIAL_FORMATS.get(words[0], FORMATS)
        for form in forms:
            run = rig.time(rig.call(data, words, form))
            # A command may lack a format, but not its default one.
            if run.status != WRONG_CALL or form == forms[0]:
                yield command, form, run


def time_imports(rig: Rig, folder: Path) -> Iterator[tuple[str, str, Run]]:
    for file in sorted(folder.iterdir()):
        yield f"info on {file.name}", "csv", rig.time(rig.call(file, ["info", *encoding(file)]))


def time_forms(rig: Rig, data: Path) -> Iterator[tuple[str, str, Run]]:
    """Another process writes them, since this one must stay small."""
    with tempfile.TemporaryDirectory(dir=rig.build) as folder:
        subprocess.run([sys.executable, HERE / "forms.py", data, folder], check=True)
        yield from time_imports(rig, Path(folder))


def report(title: str, results: list[tuple[str, str, Run]]) -> bool:
    results.sort(key=lambda result: (not result[2].status, -result[2].seconds))
    print_table(title, ["call", "format", "s", "MB", ""],
                [[name, form, *run.cells(), run.failure()] for name, form, run in results])
    return not any(run.status for _, _, run in results)


def run(rig: Rig, sets: list[str]) -> bool:
    succeeded = True
    for name in sets:
        if name.endswith("x") and name[:-1].isdigit():
            data = rig.generated(int(name[:-1]))
        elif found := SAMPLE if name == "sample" else real_data(name):
            data = found
        else:
            continue
        succeeded &= report(name, list(time_imports(rig, data)) if name == "exports"
                            else [*time_calls(rig, data), *time_forms(rig, data)])
    return succeeded
