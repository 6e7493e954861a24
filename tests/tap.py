"""Runs one file of unittest cases and reports them in the Test Anything Protocol."""

from __future__ import annotations

import signal
import sys
import traceback
import unittest
from pathlib import Path
from typing import Any


class TapResult(unittest.TestResult):
    """Prints a line for each outcome, those of fixtures and failed subtests included."""

    count = 0

    def report(self, status: str, test: unittest.TestCase, directive: str = "",
               fault: Any = None) -> None:
        self.count += 1
        name = " ".join(test.id().replace("#", "").split())
        print(f"{status} {self.count} {name}{directive}")
        if fault:
            for line in "".join(traceback.format_exception(*fault)).splitlines():
                print("#", line)
        sys.stdout.flush()

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.report("ok", test)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.report("ok", test, f" # SKIP {reason}")

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.report("not ok", test, fault=err)

    addError = addFailure

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self.addFailure(subtest, err)

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.report("not ok", test, " # TODO", err)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.report("ok", test, " # TODO")


def main(path: Path) -> None:
    # A background job and nohup ignore these, and the programs under test would inherit that.
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    sys.path.insert(0, str(path.parent))
    result = TapResult()
    unittest.defaultTestLoader.loadTestsFromName(path.stem).run(result)
    if result.count == 0:
        sys.exit(f"{path} holds no tests")
    print(f"1..{result.count}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
