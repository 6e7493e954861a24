"""The command line: formats, options, files and messages."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import xml.etree.ElementTree as xml

from support import (
    PROGRAM,
    SAMPLE,
    Case,
    by_id,
    cached_rows,
    environment,
    output,
    parse_csv,
    read_csv,
    record,
    rows,
    run,
)

COLUMNS = {
    "info": "key,value",
    "search a": "author_id,name,papers,citations",
    "papers id:1": "paper_id,year,journal,title,citations",
    "map": "author_id,name,degree,x,y,cluster,w1,w2,w3,projected",
    "areas": "kind,id,label,x,y,size,keywords",
    "areas --members": "kind,id,author_id,name,degree,purity",
    "trajectory --all": "author_id,name,window,first_year,last_year,x,y,support",
    "tree": "node,parent,size,p_value,label,keywords",
    "tree --members": "author_id,name,node",
    "tree --against newman": "node,label,other,authors,ari,nmi,tree_modularity,other_modularity",
    "sankey": "period,from,to,authors",
    "sankey --members": "author_id,name,period,community",
    "diversity --by citer": "author_id,name,size,statistic,p_value",
    "diversity --by drift": "author_id,name,knots,se_distance,max_distance",
    "ego id:1": "author_id,name,group,p_value",
    "scree tree C1": "rank,eigenvalue",
    "topics": "topic,share,words",
    "topics --interests": "kind,id,label,t1",
    "journals": "journal,papers,authors,first_year,last_year,citations",
    "network citee": "source,target,weight",
    "path id:1 id:2": "step,from_id,from,to_id,to,papers,first_year,last_year,paper_ids",
    "compare id:1 id:2": "author_id,name,papers",
}
FIGURES = [
    "map",
    "map --all",
    "trajectory id:1",
    "trajectory --all",
    "tree",
    "sankey",
    "diversity",
    "diversity --plot sizes",
    "diversity --by citer --plot citer-citee",
    "diversity --by drift",
    "ego id:1 --by citer",
    "scree map",
    "scree tree C1 --blocks",
    "topics",
    "topics --interests",
    "map --set map.k=2",
    "map --set map.k=5 --axes 2,4",
]
SVG = "{http://www.w3.org/2000/svg}"


class Formats(Case):
    def test_csv_and_json_hold_the_same(self):
        for command, columns in COLUMNS.items():
            with self.subTest(command):
                text = output(*command.split(), "-f", "csv")
                self.assertRegex(text, f"^{columns}[,\n]")
                table, objects = parse_csv(text), record(*command.split())
                self.assertEqual(len(table), len(objects))
                self.assertGreater(len(table), 0)
                for row, values in zip(table[:200], objects):
                    self.assertEqual(list(row), list(values))
                    for key, value in values.items():
                        if isinstance(value, (int, float)):
                            self.assertEqual(float(row[key]), value)
                        else:
                            self.assertEqual(row[key], value or "")

    def test_text_has_no_holes_and_is_ascii_on_request(self):
        for command in [*COLUMNS, *FIGURES, "author id:1", "study"]:
            with self.subTest(command):
                text = output(*command.split(), "--ascii")
                self.assertTrue(text.strip() and text.isascii())
                self.assertNotRegex(text, r"(?i)\b(nan|inf)\b|\(null\)")

    def test_plots_follow_the_locale(self):
        self.assertRegex(output("map"), "[\u2801-\u28ff]")
        for locale in "C", "xx_XX.UTF-8":
            self.assertEqual(output("map", env={"LANG": locale}), output("map", "--ascii"))

    def test_figures_are_svg_with_a_title_and_the_data(self):
        for command in FIGURES:
            with self.subTest(command):
                root = xml.fromstring(output(*command.split(), "-f", "svg"))
                texts = [element.text for element in root.iter(SVG + "text")]
                self.assertGreater(len(texts), 3)
                self.assertEqual(texts[-1], "Data: fictional sample")
                self.assertNotRegex(xml.tostring(root, encoding="unicode"), r"\b(nan|inf)\b")

    def test_every_sub_area_is_labelled_in_the_figures(self):
        drawing, picture = output("map", "-f", "svg"), output("map").split("\n\n")[0]
        for area in cached_rows("areas"):
            if area["kind"] == "cluster":
                self.assertIn(f">{area['id']} {area['label']}<", drawing)
            else:
                self.assertIn(area["label"].upper(), picture)

    def test_graphml_holds_the_edges(self):
        for kind, direction in ("coauthor", "undirected"), ("citation", "directed"):
            graph = xml.fromstring(output("network", kind, "-f", "graphml"))[-1]
            self.assertEqual(graph.get("edgedefault"), direction)
            ids = {node.get("id"): node[0].text for node in graph if node.tag.endswith("node")}
            edges = [
                [ids[edge.get("source")], ids[edge.get("target")], edge[0].text]
                for edge in graph
                if edge.tag.endswith("edge")
            ]
            self.assertEqual(edges, [list(row.values()) for row in rows("network", kind)])

    def test_a_long_ranking_shows_a_screenful(self):
        self.assertRegex(output("diversity"), r"first 20 of [\d,]+ rows")
        self.assertEqual(rows("diversity", "--limit", 3), cached_rows("diversity")[:3])

    def test_ranks_follow_the_thresholds_and_ties_share_one(self):
        table = rows(
            "diversity", "--set", "diversity.min_size=4", "--set", "diversity.min_papers=2"
        )
        ranked = [row for row in table if row["rank"]]
        self.assertEqual(
            ranked, [row for row in table if int(row["size"]) >= 4 and int(row["papers"]) >= 2]
        )
        first = {}
        for place, row in enumerate(ranked, 1):
            self.assertEqual(int(row["rank"]), first.setdefault(row["statistic"], place))
        self.assertLess(len(first), len(ranked))

    def test_filter_and_sort(self):
        members = by_id(cached_rows("tree", "--members"))
        places = by_id(cached_rows("map", "--all"))
        expected = [
            row
            for row in cached_rows("diversity")
            if int(row["size"]) > 12
            and members[row["author_id"]]["node"].startswith("C1")
            and places.get(row["author_id"], {}).get("cluster") == "3"
        ]
        self.assertTrue(expected)
        self.assertEqual(
            rows("diversity", "--filter", "size > 12 community=C1 area=3", "--sort=-size"),
            sorted(expected, key=lambda row: -int(row["size"])),
        )

    def test_numbers_in_texts_sort_by_value(self):
        names = ["Unit 2", "unit 9b", "Unit 10", "Unit 999999999", "Unit 10000000000", "Únit b"]
        shuffled = names[1::2] + names[::2]
        data = self.corpus([(2000, range(6))], names=dict(enumerate(shuffled)))
        found = rows(*data, "search", "unit", "--sort", "name")
        self.assertEqual([row["name"] for row in found], names)


class Calls(Case):
    def test_wrong_calls(self):
        for words, arguments in {
            "the nearest is 'tree'": ["tre"],
            "Unknown option": ["map", "--fast"],
            "the nearest is 'map.clusters'": ["map", "--set", "map.clustres=4"],
            "from 2 to 8": ["map", "--set", "map.k=9"],
            "SECTION.KEY=VALUE": ["map", "--set", "k"],
            "usage: coterie path": ["path", "id:1"],
            "does not take --by": ["map", "--by", "citer"],
            "--by is one of": ["ego", "id:1", "--by", "drift"],
            "not 'xml'": ["map", "-f", "xml"],
            "no figure": ["journals", "-f", "svg"],
            "only a network": ["map", "-f", "graphml"],
            "--threads needs": ["map", "--threads", "0"],
            "names or --all": ["trajectory"],
            "needs -o": ["report"],
            "no column 'sise'": ["diversity", "--filter", "sise>3"],
            "need a command": ["-f", "csv"],
            "only 2 axes": ["map", "--axes", "1,3"],
        }.items():
            with self.subTest(words):
                self.assertFails(2, words, *arguments)

    def test_faulty_data_names_file_line_and_cause(self):
        self.assertFails(1, "nowhere", "-d", self.scratch / "nowhere", "info")
        data = self.corpus([(2000, "ab"), ("soon", "bc")])
        self.assertRegex(self.assertFails(1, "papers.csv:3:", *data, "info"), "soon")

    def test_the_environment_names_the_data(self):
        data = self.corpus([(2000, "ab")])
        self.assertIn("authors,2\n", output("info", "-f", "csv", env={"COTERIE_DATA": data[1]}))

    def test_help_and_version(self):
        for command in COLUMNS:
            self.assertIn(f"\n  {command.split()[0]} ", output("--help"))
        self.assertRegex(output("--version"), r"^coterie \d")


class Files(Case):
    def test_the_ending_sets_the_format(self):
        path = self.scratch / "out.JSON"
        self.assertEqual(output("journals", "-o", path), "")
        self.assertEqual(json.loads(path.read_text()), record("journals"))

    def test_inputs_are_never_overwritten(self):
        data = shutil.copytree(SAMPLE, self.scratch / "data")
        study, labels = self.scratch / "my.ini", self.scratch / "labels.csv"
        study.write_text("[map]\nk = 3\n")
        labels.write_text("author_id,label\n1,a\n")
        (self.scratch / "link.csv").symlink_to(data / "papers.csv")
        before = {path: path.read_bytes() for path in [*data.iterdir(), study, labels]}
        for target in (
            data / "papers.csv",
            data / "Aliases.tsv",
            data / "study.ini",
            study,
            labels,
            self.scratch / "link.csv",
        ):
            self.assertFails(
                1,
                "is an input",
                "-d",
                data,
                "--study",
                study,
                "tree",
                "--against",
                labels,
                "-o",
                target,
            )
        self.assertFails(1, "is an input", "-d", data, "report", "-o", data)
        self.assertEqual(
            {path: path.read_bytes() for path in [*data.iterdir(), study, labels]}, before
        )

    def test_a_failed_write_leaves_the_old_file(self):
        path = self.scratch / "map.csv"
        path.write_text("old")
        self.assertFails(
            1,
            "cannot write",
            "map",
            "-o",
            path,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        )
        self.assertEqual(
            [(item.name, item.read_text()) for item in self.scratch.iterdir()], [("map.csv", "old")]
        )
        self.assertFails(1, "No space left", "map", "-o", "/dev/full")

    def test_an_interrupted_write_leaves_the_old_file(self):
        path = self.scratch / "arcs.json"
        for _ in range(20):  # the write may finish before the process is caught at it
            path.write_text("old")
            with subprocess.Popen(
                [PROGRAM, "network", "citation", "-o", path], env=environment()
            ) as process:
                while process.poll() is None and len(os.listdir(self.scratch)) < 2:
                    pass
                process.send_signal(signal.SIGINT)
            if path.stat().st_size == 3:
                break
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(
            [(item.name, item.read_text()) for item in self.scratch.iterdir()],
            [("arcs.json", "old")],
        )

    def test_a_closed_pipe_ends_it_quietly(self):
        with subprocess.Popen(
            [PROGRAM, "network", "citation", "-f", "csv"],
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            process.stdout.readline()
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")
        self.assertEqual(process.returncode, -signal.SIGPIPE)

    def test_the_study_of_a_report_reproduces_it(self):
        first, second = self.scratch / "first", self.scratch / "second"
        output("report", "--study", "auto", "--seed", 5, "-o", first)
        output("report", "--study", first / "study.ini", "-o", second, "--threads", 1)
        names = sorted(path.name for path in first.iterdir())
        self.assertEqual(names, sorted(path.name for path in second.iterdir()))
        for name in (
            "map.svg",
            "trajectories.svg",
            "diversity-drift.svg",
            "tree.svg",
            "sankey.svg",
            "ego-coauthor.svg",
            "diversity-citer-citee.svg",
            "scree-map.svg",
            "blocks-tree-C.svg",
            "topics.svg",
        ):
            self.assertIn(name, names)
        for name in set(names) - {"info.csv"}:
            self.assertEqual((first / name).read_bytes(), (second / name).read_bytes(), name)
        self.assertEqual(read_csv(first / "map.csv"), rows("map", "--study", "auto", "--seed", 5))

    def test_a_report_leaves_out_what_the_data_cannot_support(self):
        data = shutil.copytree(
            SAMPLE, self.scratch / "data", ignore=shutil.ignore_patterns("citations.csv")
        )
        done = run("-d", data, "report", "-o", self.scratch / "out")
        self.assertEqual(done.returncode, 0)
        self.assertIn("left out map.csv: the data holds no citations", done.stderr)
        self.assertTrue((self.scratch / "out" / "sankey.svg").exists())


class HostileText(Case):
    TEXTS = [
        "\x1b[2J\x1b]0;x\x07",
        "=SUM(A1)",
        "<script>&",
        "%n%s",
        "two\nlines",
        "\u009b31m",
        '"quoted", too',
        "\u202eleft",
        "@cmd",
        "+1+1",
    ]

    def test_names_and_titles_stay_text(self):
        names = {f"<{i}": f"{text} Name" for i, text in enumerate(self.TEXTS)}
        data = self.corpus(
            [(2000 + i, list(names), f"{text} title") for i, text in enumerate(self.TEXTS)],
            [(1, 0)],
            names,
        )
        for command in "search name", "papers id:<0", "author id:<0", "ego id:<1", "tree":
            for form in "text", "csv", "json":
                self.assertNotRegex(
                    output(*data, *command.split(), "-f", form),
                    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]",
                )
        for table in rows(*data, "search", "name"), rows(*data, "papers", "id:<0"):
            self.assertEqual(len(table), len(self.TEXTS))
            self.assertFalse(
                [cell for row in table for cell in row.values() if re.match(r"\s*[=+@-]", cell)]
            )
        found = {row["author_id"]: row["name"] for row in record(*data, "search", "name")}
        self.assertEqual(found, names)
        for command in "ego id:<1 --mark id:<2 -f svg", "network coauthor -f graphml":
            root = xml.fromstring(output(*data, *command.split()))
            self.assertIn("<script>& Name", [element.text for element in root.iter()])
