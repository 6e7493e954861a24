"""Under a shared server's limits the program works or says what it lacks, and never hangs."""

import os
import pty
import resource
import select
import shutil
import subprocess
import unittest

from support import MADSTAT, PROGRAM, SANITIZED, SOURCE, Case, environment, needs_real_data, rows

NOBODY = 65534
PATIENCE = 120


def memory(kilobytes, kind=resource.RLIMIT_AS):
    return lambda: resource.setrlimit(kind, (kilobytes * 1024,) * 2)


def processes(count):
    def limit():
        if os.geteuid() == 0:  # root ignores this limit
            os.setgid(NOBODY)
            os.setuid(NOBODY)
        resource.setrlimit(resource.RLIMIT_NPROC, (count, count))
    return limit


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@unittest.skipIf(SANITIZED, "sanitizers need terabytes of address space, and threads of their own")
class Limits(Case):
    def setUp(self):
        """Copies the program to where any user can run it."""
        super().setUp()
        self.program = shutil.copy(PROGRAM, self.scratch)
        for name in ("sample", "studies"):
            shutil.copytree(SOURCE / "data" / name, self.scratch / "coterie-data" / name)
        for path in (self.scratch, *self.scratch.rglob("*")):
            path.chmod(0o755)
        self.report = self.scratch / "report"

    def run_report(self, limit, *arguments):
        shutil.rmtree(self.report, ignore_errors=True)
        self.report.mkdir()
        self.report.chmod(0o777)
        return subprocess.run(
            [self.program, "report", "-o", self.report, "--threads", "8", *arguments],
            preexec_fn=limit, env=environment(), stdin=subprocess.DEVNULL, capture_output=True,
            encoding="utf-8", timeout=PATIENCE, check=False)

    def unlimited_report(self, *arguments):
        self.assertEqual(self.run_report(None, *arguments).returncode, 0)
        return contents(self.report)

    def assertWhole(self, done, expected):
        self.assertEqual(done.returncode, 0, done.stderr)
        found = contents(self.report)
        self.assertEqual([name for name in expected if found.get(name) != expected[name]], [])

    def sweep(self, kind, sizes):
        expected = self.unlimited_report()
        statuses = []
        for kilobytes in sizes:
            with self.subTest(kilobytes=kilobytes):
                done = self.run_report(memory(kilobytes, kind))
                statuses.append(done.returncode)
                if done.returncode == 0:
                    self.assertWhole(done, expected)
                elif "error while loading shared libraries" not in done.stderr:
                    self.assertEqual(done.returncode, 1, done.stderr)
                    self.assertIn("out of memory", done.stderr)
                    self.assertEqual(list(self.report.glob(".*")), [])
        self.assertIn(1, statuses)
        self.assertEqual(statuses[-1], 0)

    def test_address_space(self):
        self.sweep(resource.RLIMIT_AS, [*range(30_000, 310_000, 10_000), 500_000])

    def test_data_segment(self):
        self.sweep(resource.RLIMIT_DATA, [*range(10_000, 250_000, 20_000), 500_000])

    @needs_real_data
    def test_madstat_in_a_gigabyte(self):
        expected = self.unlimited_report(*MADSTAT)
        self.assertWhole(self.run_report(memory(1_000_000), *MADSTAT), expected)

    def test_processes(self):
        fork = subprocess.run(["/bin/sh", "-c", "true & wait"], preexec_fn=processes(1),
                              capture_output=True, timeout=PATIENCE, check=False)
        self.assertNotEqual(fork.returncode, 0, "the limit has no effect here")
        expected = self.unlimited_report()
        for count in (1, 2, 4):
            with self.subTest(count=count):
                self.assertWhole(self.run_report(processes(count)), expected)

    def explore_map(self, limit, awaited):
        """Opens the map, waits for this text, and quits."""
        terminal, line = pty.openpty()
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([self.program], stdin=line, stdout=line, stderr=line,
                              preexec_fn=limit, start_new_session=True,
                              env=environment(TERM="xterm", LINES="40", COLUMNS="140")) as explorer:
            os.close(line)
            try:
                for text, key in (("Authors", b"2"), (awaited, b"q")):
                    seen = b""
                    while text.encode() not in seen:
                        self.assertTrue(select.select([terminal], [], [], PATIENCE)[0], seen)
                        seen += os.read(terminal, 1 << 16)
                    os.write(terminal, key)
                self.assertEqual(explorer.wait(PATIENCE), 0)
            finally:
                explorer.kill()

    def test_explorer_without_threads(self):
        label = next(row["label"] for row in rows("areas") if row["kind"] == "vertex")
        self.explore_map(processes(1), label.split()[0])

    def test_explorer_without_room_for_blas(self):
        self.explore_map(memory(120_000, resource.RLIMIT_DATA), "OpenBLAS")
