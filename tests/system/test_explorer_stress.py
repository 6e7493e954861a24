"""The explorer while it is busy, and under random keys and resizes."""

import os
import random
import unittest

from support import SANITIZED, write_csv
from terminal import TerminalCase, generated, sample, wait_for

EXTREMES = [(1, 1), (300, 100), (80, 24)]
SIZES = [(2, 1), (1, 50), (300, 1), (3, 3), (10, 4), (40, 12), (59, 15), (60, 16), *EXTREMES]

# No key here quits, and no file name can start with a slash, so all stays in the scratch folder.
KEYS = [*"12345678" * 2, *"jjjjkkhlgG+-0HJKL[]]]   \t\t\r\r\r\rzpmvxsSucCay?", *"\x1b" * 6, "\x0c",
        "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[5~", "\x1b[6~", "\x1b[99;9X", "é", "漢",
        "\x7f", "/", "/a", "/mar\r", "f", "fsize>3\r", "farea=2\r", "fcommunity=C1\r", "fw4<1\r",
        "rName\r", "r\r", "d2\r", "d1\r", "dauto\r", "d7\r", "e\r", "eout.svg\r", "eout.json\r",
        ":save\r", ":papers\r", ":set\r", ":set map.k\r"]
SETTINGS = ["map.k=2", "map.k=3", "map.k=5", "map.k=auto", "map.clusters=3", "map.clusters=12",
            "tree.k=2", "tree.k=5", "topics.k=2", "topics.k=6", "papers.max_authors=2",
            "papers.max_authors=50", "trajectory.windows=1995-2005", "trajectory.windows=auto",
            "diversity.min_size=3", "diversity.min_size=900", "sankey.k=2", "sankey.k=auto",
            "sankey.periods=1991-2005,2000-2020", "sankey.periods=auto"]


class Busy(TerminalCase):
    """With a map that takes far longer than any of these tests."""

    @classmethod
    def setUpClass(cls):
        cls.slow = (*generated(0.3 if SANITIZED else 1), "--threads", "1", "--set", "map.k=8",
                    "--set", "map.clusters=100", "--set", "map.min_strength=1",
                    "--set", "map.min_weight=1", "--set", "map.years=1975-2015")

    def test_esc_and_ctrl_c_cancel_and_the_panes_number_carries_on(self):
        explorer = self.explorer(*self.slow, ready=False)
        explorer.expect("(id:")
        for key in ("<Escape>", "<C-c>"):
            explorer.press("2", "[2 Map]", "Esc cancels")
            explorer.press(key, "[2 Map]", "Cancelled. Press this pane's number")
        self.assertIn("authors", explorer.settle("8"))

    def test_esc_goes_back_while_a_profile_fills_in(self):
        explorer = self.explorer(*self.slow, ready=False)
        explorer.expect("(id:")
        explorer.press("81", "[1 Authors]", "Ctrl-C cancels")
        explorer.press("<Escape>", "[8 Field]")
        explorer.press("1:set study.seed=5<Enter>", "[1 Authors]", "Esc cancels")
        explorer.press("<Escape>", "[1 Authors]", "Cancelled")

    def test_esc_drops_the_keys_that_wait(self):
        explorer = self.explorer(*self.slow, ready=False)
        explorer.expect("(id:")
        explorer.press("2eout.svg<Enter>q", "[2 Map]", "Esc cancels")
        explorer.press("<Escape>8", "[8 Field]")
        self.assertFalse((explorer.folder / "out.svg").exists())

    def test_resizes_in_mid_computation(self):
        explorer = self.explorer(*self.slow, ready=False)
        explorer.press("2", "[2 Map]", "Esc cancels")
        for size in EXTREMES:
            explorer.resize(*size)
        explorer.press("8", "[8 Field]", "authorships")

    def test_a_dropped_connection_does_not_wait_for_the_work(self):
        terminal = self.pty(*self.slow, controlling=False)
        terminal.expect(b"cancels")
        terminal.hang_up()
        self.assertEqual(terminal.outcome(), (0, ""))

    def test_keys_are_answered_while_the_data_loads(self):
        study = self.scratch / "study.ini"
        os.mkfifo(study)  # nobody writes to it, so the loading never ends
        explorer = self.explorer("--study", study, ready=False)
        explorer.press("5", "[5 Diversity]", "q quits")
        explorer.press("/hall", "/hall")
        explorer.send("<Escape>q")
        self.assertEqual(explorer.outcome(), (0, ""))


class Resizes(TerminalCase):
    def test_every_pane_and_prompt_is_drawn_at_every_size(self):
        terminal = self.pty()
        terminal.expect(b"(id:")
        for keys in (*"12345678", "?", " ", "e", "\x1b:set ", "\x1b/mar"):
            terminal.send(keys.encode())
            for size in SIZES:
                wait_for(terminal.rests, lambda: f"an answer to {keys}")
                terminal.output = b""
                terminal.resize(*size)
            terminal.expect(b"Authors")
        terminal.send(b"\x1bq")
        self.assertEqual(terminal.outcome(), (0, ""))

    def test_the_screen_comes_back_as_it_was(self):
        explorer = self.explorer()
        for keys in ("2", "5g"):
            before = explorer.settle(keys)
            for size in EXTREMES:
                explorer.resize(*size)
            self.assertEqual(explorer.settle(keys), before)

    def test_the_cursor_stays_in_a_window_that_shrinks(self):
        explorer = self.explorer(size=(80, 60))
        name = explorer.cursor("j" * 50)[1:12]
        explorer.resize(40, 12)
        explorer.until(lambda screen: "h-index" not in screen and name in screen, name)
        self.assertIn(name, explorer.cursor())


class RandomKeys(TerminalCase):
    SEED = int(os.environ.get("COTERIE_TEST_SEED", 1))

    def storm(self, count, *arguments, **env):
        dice = random.Random(self.SEED)
        terminal = self.pty(*arguments, **env)
        terminal.expect(b"(id:")
        for _ in range(count // 5):
            if dice.random() < 0.25:
                terminal.resize(*dice.choice([dice.choice(SIZES), (80, 24),
                                              (dice.randint(1, 130), dice.randint(1, 40))]))
            keys = dice.choices(KEYS, k=5)
            if dice.random() < 0.06:
                keys.append(f":set {dice.choice(SETTINGS)}\r")
            terminal.send("".join(keys).encode())
            wait_for(terminal.rests, lambda: f"an answer to {keys}")
            self.assertIsNone(terminal.child.poll(), terminal.log.read_text())
            terminal.output = b""
        terminal.send(b"\x1b\x1b:quit!\r")
        self.assertEqual(terminal.outcome(), (0, ""))

    def test_on_the_sample(self):
        self.storm(2000, *sample())

    def test_in_ascii_with_derived_parameters(self):
        self.storm(2000, LANG="C")

    def test_on_degenerate_data(self):
        everyone = [(i, j) for i in range(12) for j in range(i)]
        fields = {
            "one paper": ([(2000, "a")], []),
            "no years": ([("", "ab"), ("", "bc"), ("", "cd")], [(0, 1), (0, 2)]),
            "solo": ([(2000 + i, [i]) for i in range(12)], everyone),
            "star": ([(2000, ["hub", i]) for i in range(12)], []),
            "clique": ([(2000 + i, "abcdef", "same title") for i in range(12)], everyone),
            "two cycles": ([(2000 + i, [i, i // 6 * 6 + (i + 1) % 6]) for i in range(12)],
                           everyone),
        }
        for name, (papers, citations) in fields.items():
            with self.subTest(name):
                self.storm(300, *self.corpus(papers, citations, folder=name))
        write_csv(self.scratch / "edges.csv", ["source", "target"], everyone[5:50])
        self.storm(300, "-d", self.scratch / "edges.csv")


if __name__ == "__main__":
    unittest.main()
