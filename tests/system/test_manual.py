"""The manual's examples run, and it names all that the program offers."""

import os
import re
import subprocess

from support import BUILD, SOURCE, Case, environment, output, rows


def page(name):
    text = (SOURCE / "man" / name).read_text(encoding="utf-8")
    return text.replace("\\-", "-").replace("\\(aq", "'").replace("\\&", "")


class Manual(Case):
    def test_examples_run(self):
        examples = [
            example
            for name in ("coterie.1", "coterie-data.5")
            for example in re.findall(r"(?ms)^\.EX\n(coterie .*?)^\.EE", page(name))
        ]
        self.assertGreaterEqual(len(examples), 5)
        for example in examples:
            done = subprocess.run(
                ["sh", "-e", "-c", example],
                cwd=self.scratch,
                capture_output=True,
                env=environment(PATH=f"{BUILD}:{os.environ['PATH']}"),
                check=False,
            )
            self.assertEqual(done.returncode, 0, (example, done.stderr))

    def test_commands_and_options_are_described(self):
        manual = page("coterie.1")
        words = re.findall(r"(?m)^  (?:-\w, )?([-a-z]+)", output("--help"))
        self.assertGreater(len(words), 40)
        for word in words:
            self.assertRegex(manual, rf"(?m)^\.B.*{word}\b")

    def test_study_keys_are_described(self):
        sections = dict(
            re.findall(r"(?ms)^\.B \[(\w+)\]$(.*?)^\.(?:TP|SS)", page("coterie-data.5"))
        )
        for row in rows("study"):
            section, key = row["key"].split(".")
            self.assertRegex(sections[section], rf"\b{key}\b")
