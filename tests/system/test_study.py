"""Study files, --set, and the labels that they hold."""

import shutil

from support import SAMPLE, SOURCE, Case, by_id, cached_rows, output, rows, run


def labels(*arguments, kind="cluster"):
    return [row["label"] for row in rows("areas", *arguments) if row["kind"] == kind]


def settings(*arguments):
    return {row["key"]: row["value"] for row in rows("study", *arguments)}


class Studies(Case):
    def study(self, text, name="my.ini"):
        (self.scratch / name).write_bytes(text.encode())
        return "--study", self.scratch / name

    def test_the_first_that_applies_is_taken(self):
        data = shutil.copytree(SAMPLE, self.scratch / "data")
        self.assertEqual(settings("-d", data)["map.min_weight"], "5")
        self.study("[map]\nmin_weight = 3\n", "data/study.ini")
        self.assertEqual(settings("-d", data)["map.min_weight"], "3")
        self.assertEqual(settings("-d", data, "--study", "auto")["map.min_weight"], "2")
        self.assertEqual(settings("-d", data, "--set", "map.min_weight=4")["map.min_weight"], "4")

    def test_files_as_people_write_them(self):
        clean = output(
            "study", *self.study("[map]\nk = 4\nyears = 1995-2004\n[area 1]\nlabel = A ; b\n")
        )
        self.assertIn("label = A ; b\n", clean)
        messy = (
            "\ufeff; mine\r\n[ Map ]\r\n  K=4 ; four\r\n\tyears: 1995 – 2004  # then\r\n\r\n"
            "[Area  1]\r\nLabel =  A ; b "
        )
        self.assertEqual(output("study", *self.study(messy)), clean)

    def test_a_label_holds_for_the_settings_after_it_however_it_is_written(self):
        clean = output("study", *self.study("[map]\nk = 4\n[area 1]\nlabel = A ; b\n"))
        for label in ("area 1.label", "[area]\n1.label", "[\farea 1]\nlabel"):
            study = self.study(f"{label} = A ; b\n[map]\nk = 4\n")
            self.assertEqual(output("study", *study), clean)

    def test_a_long_line_is_read_whole(self):
        windows = ", ".join(
            f"{year}-{year + length}" for year in range(1991, 2021) for length in (1, 2)
        )
        study = self.study(f"[trajectory]\nwindows = {windows}\n")
        self.assertEqual(settings(*study)["trajectory.windows"], windows)
        knots = rows("trajectory", "--all", *study)
        alone = rows("trajectory", "--all", *study, "--set", "trajectory.windows=2019-2021")
        self.assertEqual([{**row, "window": "1"} for row in knots if row["window"] == "58"], alone)

    def test_faults_name_the_line(self):
        for text, words in {
            "[map]\nk = 3\nclustres = 9\n": (
                ":3: unknown key 'map.clustres'; the nearest is 'map.clusters'"
            ),
            "\n[tree]\nalpha = 2\n": ":3: tree.alpha must be a number from 0 to 1",
            "[map]\nyears = 2001-1991\n": ":2: map.years must be years",
            "[map\nk = 3\n": ":1: expected [section]",
            "[area 1]\nlable = x\n": "the nearest is 'label'",
            "[study]\nformat = 2\n": ":2: format 2 needs a later release",
        }.items():
            self.assertFails(1, words, "info", *self.study(text))

    def test_an_anchor_sets_the_number(self):
        author = next(row for row in cached_rows("map") if row["cluster"] == "5")["author_id"]
        arguments = "--set", f"area 1.anchor={author}", "--set", "area 1.label=Mine"
        self.assertEqual(by_id(rows("map", *arguments))[author]["cluster"], "1")
        self.assertEqual(labels(*arguments)[0], "Mine")
        self.assertNotIn(
            "Mine", labels("--set", "area 1.anchor=nobody", "--set", "area 1.label=Mine")
        )

    def test_an_anchor_turns_an_axis(self):
        row = min(cached_rows("map"), key=lambda row: float(row["x"]))
        turned = by_id(rows("map", "--set", f"axis 1.anchor={row['author_id']}"))[row["author_id"]]
        self.assertEqual(
            (float(turned["x"]), turned["y"], turned["w1"]), (-float(row["x"]), row["y"], row["w1"])
        )

    def test_labels_hold_only_for_their_parameters(self):
        saved = output("study", "--set", "area 2.label=Mine")
        study = self.study(saved)
        self.assertIn("Mine", labels(*study, "--set", "tree.alpha=0.5", "--seed", 3))
        self.assertNotIn("Mine", labels(*study, "--set", "map.clusters=10"))
        self.assertNotIn(
            "Mine", labels(*self.study(saved.replace("clusters = 9", "clusters = 10")))
        )

    def test_labels_hold_only_for_their_data(self):
        data = shutil.copytree(SAMPLE, self.scratch / "data")
        with open(data / "authorship.csv", "a", encoding="utf-8") as file:
            file.write("1,2\n")
        done = run("-d", data, "--study", "sample", "areas", "-f", "csv")
        self.assertIn("written for other data", done.stderr)
        self.assertNotIn(labels(kind="vertex")[0], done.stdout)

    def test_a_node_takes_its_own_k_and_its_children_lose_their_labels(self):
        study = self.study(
            output("study", "--set", "node C1-1.label=Mine", "--set", "node C2.label=Kept")
        )
        nodes = by_id(rows("tree", *study, "--set", "node C1.k=2", "--set", "node C3.k=1"), "node")
        self.assertEqual([nodes[name]["children"] for name in ("C1", "C3")], ["2", "0"])
        self.assertEqual(nodes["C2"]["label"], "Kept")
        self.assertNotEqual(nodes["C1-1"]["label"], "Mine")

    def test_format_1_opens_whole(self):
        stored = SOURCE / "tests" / "system" / "study-format-1.ini"
        written = output("study", "--study", stored).splitlines()
        for line in stored.read_text(encoding="utf-8").splitlines():
            if not line.startswith(("#", "format")):
                self.assertIn(line, written)
        self.assertEqual(by_id(rows("tree", "--study", stored), "node")["C1-2"]["label"], "Inner")
