"""What the system tests share: the program, scratch data, and real data if it is at hand."""

import csv
import functools
import io
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("COTERIE_BUILD", SOURCE / "build")).resolve()
PROGRAM = str(BUILD / "coterie")
SAMPLE = SOURCE / "data" / "sample"
REAL = Path(os.environ.get("COTERIE_TEST_DATA") or "/nonexistent").resolve()
MADSTAT = ("-d", str(REAL / "madstat"))
VIS = ("-d", str(REAL / "vis"))
SANITIZED = bool(os.environ.get("COTERIE_SANITIZED"))

needs_real_data = unittest.skipUnless(REAL.is_dir(), "COTERIE_TEST_DATA is not set")


def environment(**changes):
    names = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith("LC_") and key not in ("COTERIE_DATA", "NO_COLOR", "TMUX")
    }
    return {**names, "LANG": "C.UTF-8", **changes}


def run(*arguments, env=None, **options):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=environment(**(env or {})),
        timeout=300,
        check=False,
        stdin=subprocess.DEVNULL,
        **options,
    )


def output(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, f"{arguments} gave {done.returncode}: {done.stderr}"
    return done.stdout


def parse_csv(text):
    return list(csv.DictReader(io.StringIO(text)))


def rows(*arguments):
    return parse_csv(output(*arguments, "-f", "csv"))


cached_rows = functools.lru_cache(maxsize=None)(rows)


def record(*arguments):
    return json.loads(output(*arguments, "-f", "json"))


def read_csv(path):
    return parse_csv(Path(path).read_text(encoding="utf-8"))


def published(name):
    return read_csv(REAL / "madstat-published" / f"{name}.csv")


def by_id(table, key="author_id"):
    return {row[key]: row for row in table}


def write_csv(path, header, table):
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *table])


class Case(unittest.TestCase):
    """A test with a scratch folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def corpus(self, papers, citations=(), names=None, folder="data"):
        """Writes papers, each (year, authors) or (year, authors, title). Gives -d for them."""
        path = self.scratch / folder
        path.mkdir()
        write_csv(
            path / "authorship.csv",
            ["author_id", "paper_id"],
            [(author, i) for i, paper in enumerate(papers) for author in paper[1]],
        )
        write_csv(
            path / "papers.csv",
            ["paper_id", "year", "title"],
            [(i, paper[0], paper[2] if len(paper) > 2 else "") for i, paper in enumerate(papers)],
        )
        if citations:
            write_csv(path / "citations.csv", ["citing", "cited"], citations)
        if names:
            write_csv(path / "authors.csv", ["author_id", "name"], names.items())
        return "-d", str(path)

    def assertFails(self, status, words, *arguments, **options):
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(words, done.stderr)
        self.assertEqual(done.stdout, "")
        return done.stderr
