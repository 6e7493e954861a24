"""What the analyses must find in planted data, and what must hold on any data."""

import collections
import itertools
import math
import random
import statistics
import subprocess

from support import (
    BUILD,
    MADSTAT,
    SAMPLE,
    VIS,
    Case,
    by_id,
    cached_rows,
    needs_real_data,
    output,
    read_csv,
    record,
    rows,
    run,
    write_csv,
)

ANALYSES = [
    "map --all",
    "areas",
    "areas --members",
    "trajectory --all",
    "tree",
    "tree --members",
    "tree --against newman",
    "sankey",
    "sankey --members",
    "diversity --by coauthor",
    "diversity --by citer",
    "diversity --by citee",
    "diversity --by drift",
    "scree map",
    "scree tree",
    "topics",
    "journals",
    "network coauthor",
    "network citee",
]


def purity(pairs):
    """The share of items that have the commonest truth of their group."""
    groups = collections.defaultdict(collections.Counter)
    for group, truth in pairs:
        groups[group][truth] += 1
    return sum(max(counts.values()) for counts in groups.values()) / len(pairs)


class Planted(Case):
    def setUp(self):
        super().setUp()
        subprocess.run(
            [BUILD / "generate", "--truth", self.scratch / "truth.csv", self.scratch / "data"],
            check=True,
        )
        self.truth = by_id(read_csv(self.scratch / "truth.csv"))

    def test_the_sample_is_what_the_generator_writes(self):
        for path in (self.scratch / "data").iterdir():
            self.assertEqual(path.read_bytes(), (SAMPLE / path.name).read_bytes())
        self.assertLess(sum(path.stat().st_size for path in SAMPLE.iterdir()), 2_000_000)

    def test_areas(self):
        labels = [row["label"] for row in cached_rows("areas") if row["kind"] == "vertex"]
        pure = [(row, self.truth[row["author_id"]]) for row in cached_rows("map") if row["cluster"]]
        pure = [
            (row, truth) for row, truth in pure if max(float(truth[f"w{k}"]) for k in "123") > 0.7
        ]
        right = sum(
            labels[max(range(3), key=lambda k: float(row[f"w{k + 1}"]))] == truth["area"]
            for row, truth in pure
        )
        self.assertGreater(len(pure), 100)
        self.assertGreater(right / len(pure), 0.95)

    def test_communities(self):
        pairs = [
            (row["node"], self.truth[row["author_id"]]["community"])
            for row in cached_rows("tree", "--members")
        ]
        self.assertEqual(sum(row["children"] == "0" for row in cached_rows("tree")), 12)
        self.assertGreater(purity([(node[:2], truth[0]) for node, truth in pairs]), 0.95)
        self.assertGreater(purity(pairs), 0.9)

    def test_movers(self):
        drifts = collections.defaultdict(list)
        for row in cached_rows("diversity", "--by", "drift"):
            drifts[self.truth[row["author_id"]]["move"]].append(row)
        ends, most = (
            {
                move: statistics.median(float(row[key]) for row in group)
                for move, group in drifts.items()
            }
            for key in ("se_distance", "max_distance")
        )
        self.assertGreater(ends["lasting"], 2.5 * ends[""])
        self.assertGreater(most["passing"], 1.8 * most[""])
        self.assertLess(ends["passing"], 0.75 * ends["lasting"])

    def test_crossing_with_a_file(self):
        path = self.scratch / "labels.csv"
        write_csv(
            path,
            ["author_id", "label"],
            [(row["author_id"], row["node"]) for row in cached_rows("tree", "--members")],
        )
        same = record("tree", "--against", path)
        self.assertEqual(
            {(row["ari"], row["nmi"], row["node"] == row["other"]) for row in same}, {(1, 1, True)}
        )
        self.assertEqual(same[0]["tree_modularity"], same[0]["other_modularity"])


class Properties(Case):
    def rewrite(self, change):
        for path in SAMPLE.glob("*.csv"):
            table = read_csv(path)
            random.Random(path.name).shuffle(table)
            write_csv(
                self.scratch / path.name,
                table[0],
                [[change(key, value) for key, value in row.items()] for row in table],
            )
        return "-d", self.scratch

    def test_shuffled_rows_and_threads_change_nothing(self):
        data = self.rewrite(lambda key, value: value)
        for command in ANALYSES:
            self.assertEqual(
                output(*data, *command.split(), "-f", "csv", "--threads", 5),
                output(*command.split(), "-f", "csv", "--threads", 1),
                command,
            )

    def test_renamed_ids_change_nothing_beyond_rounding(self):
        def rename(value):
            return str(int(value) * 7919 % 100003 + 4000000000)

        data = self.rewrite(
            lambda key, value: rename(value)
            if key in ("author_id", "paper_id", "citing", "cited")
            else value
        )
        for command in (
            "map --all",
            "diversity --by citer",
            "diversity --by drift",
            "tree --members",
        ):
            ours = by_id(rows(*data, "--study", "auto", *command.split()))
            for row in rows("--study", "auto", *command.split()):
                twin = ours.pop(rename(row.pop("author_id")))
                for key, value in row.items():
                    if value != twin[key]:
                        self.assertAlmostEqual(
                            float(value), float(twin[key]), delta=1e-7, msg=command
                        )
            self.assertEqual(ours, {})

    def test_memberships_sum_to_one_for_every_k(self):
        for k in range(2, 9):
            table = [row for row in rows("map", "--all", "--set", f"map.k={k}") if row["cluster"]]
            self.assertEqual((table[0]["y"] == "", f"r{k - 1}" in table[0]), (k == 2, k > 3))
            for row in table:
                shares = [float(row[f"w{vertex + 1}"]) for vertex in range(k)]
                self.assertAlmostEqual(sum(shares), 1, delta=1e-9)
                self.assertGreaterEqual(min(shares), 0)

    def test_children_and_remainder_partition_a_node(self):
        nodes = rows("tree", "--study", "auto")
        own = collections.Counter(
            row["node"] for row in rows("tree", "--members", "--study", "auto")
        )
        for node in nodes:
            below = sum(int(row["size"]) for row in nodes if row["parent"] == node["node"])
            self.assertEqual(below + own[node["node"]], int(node["size"]))

    def test_flows_add_up(self):
        paths = collections.defaultdict(list)
        for row in cached_rows("sankey", "--members"):
            paths[row["author_id"]].append(row["community"] or "outside")
        flows = collections.Counter(
            (str(period), *step)
            for path in paths.values()
            for period, step in enumerate(zip(path, path[1:]), 1)
        )
        self.assertEqual(
            {
                (row["period"], row["from"], row["to"]): int(row["authors"])
                for row in cached_rows("sankey")
            },
            flows,
        )

    def test_an_ego_network_lists_each_member_with_their_own_test(self):
        ranking = by_id(cached_rows("diversity", "--by", "coauthor"))
        ego = max(ranking.values(), key=lambda row: int(row["size"]))
        members = rows("ego", "id:" + ego["author_id"])
        self.assertEqual(len(members), int(ego["size"]))
        self.assertGreater(len({row["group"] for row in members}), 1)
        for row in members:
            self.assertEqual(
                row["p_value"], ranking.get(row["author_id"], {"p_value": ""})["p_value"]
            )

    def test_centred_interests_add_to_zero(self):
        table = record("topics", "--interests", "--all")
        self.assertEqual(
            {row["kind"] for row in table}, {"vertex", "cluster", "community", "author"}
        )
        for row in table:
            self.assertAlmostEqual(
                sum(value for key, value in row.items() if key[0] == "t"), 0, delta=1e-6
            )

    def test_an_exported_network_gives_the_same_map(self):
        path = self.scratch / "citee.csv"
        output("network", "citee", "-o", path)
        ours = by_id(rows("-d", path, "map"))
        self.assertEqual(len(ours), len(cached_rows("map")))
        for row in cached_rows("map"):
            self.assertAlmostEqual(float(ours[row["author_id"]]["x"]), float(row["x"]), delta=1e-9)


def cycle(nodes):
    return list(zip(nodes, [*nodes[1:], nodes[0]]))


SHAPES = {
    "star": [(0, i) for i in range(1, 90)],
    "clique": list(itertools.combinations(range(70), 2)),
    "cycle": cycle(range(120)),
    "bipartite": list(itertools.product(range(30), range(30, 80))),
    "twins": cycle(range(40)) + cycle(range(40, 80)),
    "grid": [
        (i, i + step)
        for i in range(144)
        for step in (1, 12)
        if i + step < 144 and (step == 12 or i % 12 < 11)
    ],
    "pair": [(0, 1)],
}


class Degenerate(Case):
    def check(self, *data):
        """Every command answers or explains, and prints no NaN."""
        answers = 0
        for command in [*ANALYSES, "author id:0", "ego id:0", "path id:0 id:1", "study"]:
            done = run(*data, *command.split())
            self.assertIn(done.returncode, (0, 1), (data, command, done.stderr))
            self.assertRegex(
                done.stderr if done.returncode else done.stdout,
                r"^coterie: \w.{15}" if done.returncode else r"\w",
            )
            self.assertNotRegex(
                done.stdout + done.stderr, r"(?i)\b(nan|inf|critical)\b|\(null\)", command
            )
            answers += done.returncode == 0
        self.assertGreaterEqual(answers, 2)
        output(*data, "report", "-o", self.scratch / "report")
        for path in (self.scratch / "report").iterdir():
            self.assertNotRegex(path.read_text(encoding="utf-8"), r"(?i)\b(nan|inf)\b", path.name)

    def test_edge_lists(self):
        for name, edges in SHAPES.items():
            with self.subTest(name):
                write_csv(self.scratch / f"{name}.csv", ["source", "target"], edges)
                self.check("-d", self.scratch / f"{name}.csv", "--set", "tree.alpha=1")

    def test_corpora(self):
        chance = random.Random(1)
        pairs = [chance.sample(range(80), 2) for _ in range(400)]
        citations = [(i, j) for i in range(400) for j in chance.sample(range(400), 8)]
        for name, papers, cited in (
            ("one paper", [(2000, [0, 1], "Alone")], []),
            ("one year", [(2000, pair) for pair in pairs], citations),
            ("no years", [("", pair) for pair in pairs], citations),
            (
                "far years",
                [(9999 if i % 2 else 1, pair) for i, pair in enumerate(pairs)],
                citations,
            ),
            ("no citations", [(2000 + i % 9, pair) for i, pair in enumerate(pairs)], []),
            (
                "solo",
                [(2000 + i % 9, pair[:1], "Same words") for i, pair in enumerate(pairs)],
                citations,
            ),
        ):
            with self.subTest(name):
                self.check(*self.corpus(papers, cited, folder=name))

    def test_what_is_missing_is_named(self):
        data = self.corpus([("", [0, 1]), ("", [1, 2]), ("", [3])], [(2, 0), (2, 1)])
        self.assertFails(1, "years", *data, "sankey")
        self.assertFails(1, "citations.max_age=any", *data, "map")
        self.assertFails(1, "too few citations", *data, "map", "--set", "citations.max_age=any")
        self.assertFails(1, "too few for 9 communities", *data, "tree", "--set", "node C.k=9")
        self.assertFails(1, "no titles", *data, "topics")
        self.assertEqual(rows(*data, "tree")[0]["keywords"], "1, 0, 2")


@needs_real_data
class OtherFields(Case):
    def check(self, data, words):
        table = [row for row in rows(*data, "map") if row["cluster"]]
        self.assertGreaterEqual(len(table), 1000)
        for vertex in "123":  # a triangle: each corner has its own authors, and none has nearly all
            self.assertTrue(
                0.02 < sum(float(row["w" + vertex]) > 0.8 for row in table) / len(table) < 0.5
            )
        keywords = " ".join(row["keywords"] for row in rows(*data, "areas"))
        for word in words:
            self.assertIn(word, keywords)
        self.assertGreaterEqual(int(rows(*data, "tree")[0]["size"]), 1000)
        self.assertGreaterEqual(
            record(*data, "tree", "--against", "newman")[0]["tree_modularity"], 0.7
        )
        self.assertGreater(len(rows(*data, "sankey")), 10)
        self.assertGreater(len(rows(*data, "diversity", "--by", "drift")), 500)

    def test_vis(self):
        self.check(VIS, ["visual analytics", "ensemble", "neural networks"])

    def test_madstat(self):
        self.check((*MADSTAT, "--study", "auto"), ["bayesian", "lasso", "longitudinal"])

    def test_newman_agrees_with_igraph(self):
        """python-igraph 0.10.2 gives this for community_leading_eigenvector(clusters=6)."""
        self.assertTrue(
            math.isclose(
                record(*MADSTAT, "tree", "--against", "newman")[0]["other_modularity"],
                0.5400784062532175,
                abs_tol=1e-9,
            )
        )
