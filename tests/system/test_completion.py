"""Bash completion offers what the program accepts."""

import configparser
import re
import subprocess

from support import PROGRAM, SOURCE, Case, environment, output

SCRIPT = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_coterie "$1"
printf '%s\\n' "${COMPREPLY[@]}"
"""


def offers(*words, folder=None):
    """Takes the words as bash splits them, the last being the one under the cursor."""
    done = subprocess.run(
        ["bash", "-c", SCRIPT, "bash", SOURCE / "data/completion/coterie", PROGRAM, *words],
        capture_output=True, encoding="utf-8", env=environment(), cwd=folder, check=True)
    assert done.stderr == "", done.stderr
    return done.stdout.split()


def help_lines(heading):
    return output("--help").split(f"{heading}:\n")[1].split("\n\n")[0].splitlines()


class Completion(Case):
    def test_commands(self):
        commands = [line.split()[0] for line in help_lines("Commands")]
        for before in ((), ("--ascii",), ("-h",), ("-d", "map"), ("--limit", "=", "3"),
                       ("--against", "newman"), ("--set", "map.k", "=", "4")):
            self.assertEqual(offers(*before, ""), commands, before)
        self.assertEqual(offers("tr"), ["trajectory", "tree"])
        self.assertEqual(offers("author", ""), [])

    def test_options(self):
        options = [re.search("--[a-z-]+", line)[0] for line in help_lines("Options")]
        self.assertEqual(offers("map", "-"), options)
        self.assertEqual(offers("--thr"), ["--threads"])

    def test_study_keys(self):
        study = configparser.ConfigParser(interpolation=None)
        study.read_string(output("study", "--study", "auto"))
        keys = {f"{section}.{key}=" for section in study.sections() for key in study[section]}
        self.assertEqual(set(offers("--set", "")), keys - {"study.format=", "study.data="})
        self.assertEqual(offers("--set", "=", "map.cl"), ["map.clusters="])
        self.assertEqual(offers("--set", "map.k", "="), [])

    def test_values_are_accepted(self):
        for words in (("scree",), ("network",), ("diversity", "--by"), ("diversity", "--plot"),
                      ("ego", "id:1", "--by"), ("tree", "--against"), ("info", "--study")):
            values = offers(*words, "", folder=self.scratch)
            self.assertTrue(values, words)
            for value in values:
                output(*words, value)

    def test_values_are_those_of_the_help(self):
        for option in ("--format", "--by", "--plot"):
            line = next(line for line in help_lines("Options") if f" {option} " in line)
            listed = re.split(r"\s{2,}", line)[-1].replace("for diversity", "")
            self.assertEqual(offers(option, "="), re.findall(r"\b(?!or\b)[a-z-]+", listed))

    def test_study_files(self):
        (self.scratch / "mine.ini").touch()
        self.assertEqual(offers("--study", "m", folder=self.scratch), ["madstat", "mine.ini"])
