"""What the explorer changes and writes: the study, exports and the clipboard."""

import base64
import json
import re
import unittest
from xml.etree import ElementTree

from support import output, read_csv, rows
from terminal import TerminalCase, small_field


class Study(TerminalCase):
    def test_set_recomputes_the_map_for_any_k(self):
        explorer = self.explorer(size=(100, 30))
        explorer.settle("2x8]")
        for k in (2, 4, 8):
            screen = explorer.settle(f":set map.k={k}<Enter>")
            self.assertEqual(len(re.findall(r"^.V\d ", screen, re.MULTILINE)), k)
            self.assertIn("Research map", explorer.settle("2"))
            explorer.send("8")
        flat = explorer.settle("2")
        explorer.press("x", "Axes 1 and 3")
        self.assertNotEqual(explorer.settle(), flat)
        explorer.press(":set map.k 3<Enter>x", "no further axes")
        self.assertIn("Research map", explorer.settle("<Escape>2"))

    def test_set_shows_completes_and_refuses(self):
        explorer = self.explorer("--set", "map.k=3")
        explorer.press(":se<Tab>map.cl<Tab>", ":set map.clusters=")
        explorer.press("<C-u>set map.k<Enter>", "map.k = 3")
        explorer.press(":set map.kk=4<Enter>", "map.kk")
        self.assertRegex(explorer.settle(":set map.k=99<Enter>:set<Enter>"), r"map\.k +3 ")
        explorer.send(":set map.k=3<Enter>q")  # nothing has changed, so nothing is asked
        self.assertEqual(explorer.outcome(), (0, ""))

    def test_a_page_about_a_group_that_is_gone_is_left(self):
        explorer = self.explorer()
        page = explorer.settle("2]]<Enter>")
        self.assertIn("Sub-area 2:", page)
        self.assertEqual(explorer.settle(":set tree.alpha=0.002<Enter>"), page)
        self.assertIn("Research map", explorer.settle("5:set map.clusters=4<Enter><C-l>2"))
        for _ in range(4):
            self.assertNotIn("Sub-area 2:", explorer.settle("<Escape>"))
        self.assertIn("Research map", explorer.settle("2]<Enter>:set map.clusters=5<Enter>"))

    def test_a_split_and_new_names_are_saved_and_read_again(self):
        explorer = self.explorer(size=(120, 40))
        explorer.press("r", "Put the cursor on")
        self.assertIn("C1-5", explorer.settle("4gjd5<Enter>"))
        self.assertNotIn("C1-5", explorer.settle(":split 4<Enter>"))
        explorer.press(":split 5000<Enter>", "too few authors")
        self.assertIn("Früh & spät", explorer.cursor("rFrüh & spät<Enter>"))
        self.assertIn("Second", explorer.cursor("2]]:rename Second<Enter>"))
        explorer.press(":save<Enter>", "my-study.ini")
        explorer.press(":write other.ini<Enter>", "other.ini")
        explorer.send("q")
        self.assertEqual(explorer.outcome(), (0, ""))

        study = explorer.folder / "my-study.ini"
        self.assertEqual(study.read_text(), (explorer.folder / "other.ini").read_text())
        tree = rows("tree", "--study", study, *small_field())
        self.assertEqual(sum(node["parent"] == "C1" for node in tree), 4)
        again = self.explorer("--study", study, size=(120, 40))
        self.assertIn("Früh & spät", again.cursor("4gj"))
        self.assertIn("Second", again.cursor("2]]"))

    def test_quitting_asks_about_unsaved_changes(self):
        explorer = self.explorer()
        explorer.settle(":set map.k=4<Enter>")
        for key in ("q", "<C-c>", ":quit<Enter>"):
            explorer.press(key, "unsaved changes")
            self.assertNotIn("unsaved", explorer.settle("n"))
        explorer.send("qy")
        self.assertEqual(explorer.outcome(), (0, ""))
        self.assertEqual(list(explorer.folder.glob("*.ini")), [])


class Exports(TerminalCase):
    def test_every_pane_exports(self):
        explorer = self.explorer()
        for pane in "12345678":
            with self.subTest(pane):
                before = set(explorer.folder.iterdir())
                for name in ("", f"{pane}.txt", f"{pane}.csv", f"{pane}.json"):
                    explorer.press(f"{pane}e{name}<Enter>", f"Wrote {name}")
                    explorer.settle()
                self.assertEqual(len(set(explorer.folder.iterdir()) - before), 4)
                self.assertTrue(read_csv(explorer.folder / f"{pane}.csv"))
                self.assertTrue(json.loads((explorer.folder / f"{pane}.json").read_text()))
        figures = list(explorer.folder.glob("*.svg"))
        self.assertEqual(len(figures), 4)
        for figure in figures:
            self.assertTrue(ElementTree.parse(figure).getroot().tag.endswith("svg"))
        profile = (explorer.folder / "1.json").read_text()
        self.assertEqual(profile, output("author", "id:" + json.loads(profile)["author_id"],
                                         "-f", "json", *small_field()))

    def test_an_export_waits_for_its_results_and_keeps_the_filter(self):
        explorer = self.explorer(ready=False)
        explorer.press("5fsize>20<Enter>:export big.csv<Enter>", "Wrote big.csv")
        self.assertEqual(read_csv(explorer.folder / "big.csv"),
                         [row for row in rows("diversity", "--by", "coauthor", *small_field())
                          if int(row["size"]) > 20])

    def test_it_asks_before_replacing(self):
        explorer = self.explorer()
        path = explorer.folder / "old.txt"
        for command, done in (("e", "h-index"), (":save ", "[study]")):
            path.write_text("precious")
            for refusal in ("n", "<Enter>", "<Escape>"):
                explorer.press(command + "old.txt<Enter>", "Replace it?")
                explorer.settle(refusal)
                self.assertEqual(path.read_text(), "precious")
            explorer.settle(command + "old.txt<Enter>y")
            self.assertIn(done, path.read_text())

    def test_inputs_and_what_is_no_file_are_refused(self):
        explorer = self.explorer(*self.corpus([(2000, "ab"), (2001, "bc")]), size=(200, 24))
        before = {path: path.read_bytes() for path in (self.scratch / "data").iterdir()}
        for keys, words in (("e../data/papers.csv", "papers.csv is an input"),
                            ("e../data/citations.csv", "citations.csv is an input"),
                            (":save ../data/authorship.csv", "authorship.csv is an input"),
                            ("e../data", "not a plain file"), ("enowhere/x.txt", "No such file")):
            explorer.press(keys + "<Enter>", words)
        self.assertEqual({path: path.read_bytes() for path in (self.scratch / "data").iterdir()},
                         before)

    def test_y_copies_through_osc_52(self):
        first = rows("search", "", "--limit", 1, *small_field())[0]
        terminal = self.pty()
        terminal.expect(b"Authors")
        terminal.send(b"y")
        terminal.expect(b"\x1b]52;c;")
        self.assertEqual(base64.b64decode(terminal.expect(b"\a")).decode().split("\t")[0],
                         first["name"])
        terminal.send(b"q")
        self.assertEqual(terminal.outcome(), (0, ""))


if __name__ == "__main__":
    unittest.main()
