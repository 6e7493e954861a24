"""On MADStat with no options, the answers are the published ones."""

import collections
import math
import re

from support import (
    MADSTAT,
    Case,
    by_id,
    cached_rows,
    needs_real_data,
    output,
    published,
    record,
    rows,
)

HALL, CARROLL, ZEGER = "15409", "5525", "46157"


def table(*arguments):
    return cached_rows(*MADSTAT, *arguments)


def size(edges):
    return len({row[end] for row in edges for end in ("source", "target")}), len(edges)


def position(row):
    return float(row["x"]), float(row["y"])


@needs_real_data
class Networks(Case):
    def test_counts(self):
        info = {row["key"]: row["value"] for row in table("info")}
        self.assertEqual(
            [info[key] for key in ("authors", "papers", "authorships", "citations")],
            ["47311", "83331", "173799", "522062"],
        )
        self.assertEqual(info["study"], "madstat")

    def test_coauthor(self):
        self.assertEqual(size(table("network", "coauthor")), (4383, 6056))
        self.assertEqual(size(table("network", "coauthor", "--set", "tree.min_papers=2"))[0], 10741)
        self.assertEqual(
            len(table("network", "coauthor", "--all", "--set", "tree.min_papers=1")), 102955
        )

    def test_citation(self):
        self.assertEqual(output(*MADSTAT, "network", "citation", "-f", "csv").count("\n"), 715749)

    def test_citee(self):
        self.assertEqual(size(table("network", "citee")), (2831, 71432))
        for strength, nodes in (50, 3125), (70, 2558):
            self.assertEqual(len(table("map", "--set", f"map.min_strength={strength}")), nodes)

    def test_eigenvalues(self):
        for row, value in zip(table("scree", "map"), (149.15960567, 81.32190563, 68.81382194)):
            self.assertAlmostEqual(float(row["eigenvalue"]), value, delta=1e-7)


@needs_real_data
class Map(Case):
    def test_positions(self):
        ours = by_id(table("map"))
        self.assertEqual(len(ours), 2831)
        for row in published("map"):
            mine = ours[row["author_id"]]
            self.assertLess(math.dist(position(mine), position(row)), 1e-6)
            self.assertEqual(mine["degree"], row["degree"])
            self.assertEqual(mine["cluster"] == "", row["cluster"] == "")
            self.assertEqual(mine["w1"] == "", row["cluster"] == "")

    def test_ten_seeds_reach_the_optimum_under_the_papers_numbers(self):
        theirs = by_id(published("map"))
        for seed in range(1, 11):
            inside = [row for row in rows(*MADSTAT, "map", "--seed", seed) if row["cluster"]]
            clusters = collections.defaultdict(list)
            for row in inside:
                clusters[row["cluster"]].append(position(row))
            squares = 0
            for points in clusters.values():
                centre = [sum(axis) / len(points) for axis in zip(*points)]
                squares += sum(math.dist(point, centre) ** 2 for point in points)
            self.assertLessEqual(squares, 779.992, seed)
            same = sum(row["cluster"] == theirs[row["author_id"]]["cluster"] for row in inside)
            self.assertGreater(same / len(inside), 0.97, seed)

    def test_vertices_and_labels(self):
        ours = {(row["kind"], row["id"]): row for row in table("areas")}
        self.assertEqual(len(ours), 18)
        for row in published("areas"):
            mine = ours[row["kind"], row["id"]]
            self.assertEqual(mine["label"], row["label"])
            self.assertLess(
                math.dist(position(mine), position(row)), 0.05 if row["kind"] == "vertex" else 0.15
            )

    def test_memberships(self):
        ours = by_id(table("map"))
        for author, shares in (HALL, (0.223, 0.195, 0.582)), (ZEGER, (0.411, 0.515, 0.074)):
            for column, share in zip(("w1", "w2", "w3"), shares):
                self.assertAlmostEqual(float(ours[author][column]), share, delta=0.01)

    def test_everyone_is_placed(self):
        everyone = table("map", "--all")
        self.assertGreaterEqual(len(everyone), 18475)
        self.assertEqual(sum(row["projected"] == "0" for row in everyone), 2831)

    def test_keywords(self):
        areas = by_id([row for row in table("areas") if row["kind"] == "cluster"], "id")
        places = by_id(table("map"))
        for author, words in (
            (HALL, "kernel|density"),
            (ZEGER, "longitudinal"),
            ("32420", "survival|censored"),
            ("19789", "bayesian"),
        ):
            first = areas[places[author]["cluster"]]["keywords"].split(", ")[:5]
            self.assertRegex(" ".join(first), words)

    def test_labels_do_not_outlive_their_parameters(self):
        labels = {row["label"] for row in table("areas", "--set", "map.years=2006-2015")}
        self.assertFalse(labels & {row["label"] for row in published("areas")})
        self.assertEqual(table("areas", "--set", "map.years=1991-2000"), table("areas"))


@needs_real_data
class Trajectories(Case):
    def test_knots(self):
        ours = {(row["author_id"], row["window"]): row for row in table("trajectory", "--all")}
        self.assertEqual(len({author for author, _ in ours}), 17337)
        self.assertEqual(len(published("trajectories")), 273)
        for row in published("trajectories"):
            self.assertLess(
                math.dist(position(ours[row["author_id"], row["window"]]), position(row)), 1e-6
            )

    def test_hui_zou(self):
        self.assertEqual(
            [int(row["window"]) for row in table("trajectory", "Hui Zou")], list(range(9, 22))
        )

    def test_drift_ignores_weak_knots(self):
        strong = by_id(table("diversity", "--by", "drift"), "name")
        weak = by_id(
            table("diversity", "--by", "drift", "--set", "trajectory.min_support=1"), "name"
        )
        self.assertEqual(len(table("diversity", "--by", "drift")), 6365)
        for name, with_weak, without in ("Lueping Zhao", 5.68, 0.26), (
            "Charles J. Stone",
            5.01,
            1.09,
        ):
            self.assertAlmostEqual(float(weak[name]["se_distance"]), with_weak, delta=0.01)
            self.assertAlmostEqual(float(strong[name]["se_distance"]), without, delta=0.01)


@needs_real_data
class Communities(Case):
    def test_leaves(self):
        nodes = by_id(table("tree"), "node")
        leaves = set(nodes) - {row["parent"] for row in nodes.values()}
        named = {row["node"] for row in published("tree")}
        self.assertEqual(
            leaves,
            {node for node in named if not any(other.startswith(node + "-") for other in named)},
        )
        self.assertEqual(len(leaves), 26)
        self.assertEqual(nodes["C1-1-1"]["label"], "Shen-Wong-Hettmansperger")
        self.assertEqual(nodes["C3-3"]["label"], "Pepe-Leisenring-Sun")
        self.assertEqual(nodes["C4"]["label"], "Biostatistics (UNC)")

    def test_members(self):
        for seed in range(1, 6):
            ours = by_id(rows(*MADSTAT, "tree", "--members", "--seed", seed))
            self.assertEqual(len(ours), 4383)
            same = sum(ours[row["author_id"]]["node"] == row["node"] for row in published("tree"))
            self.assertGreaterEqual(same / 4383, 0.995, seed)

    def test_modularity_chooses_the_papers_k(self):
        first = [row for row in table("tree", "--set", "tree.k=auto") if row["parent"] == "C"]
        self.assertEqual(len(first), 6)

    def test_migration(self):
        ours = {
            (row["author_id"], row["period"]): row["community"]
            for row in table("sankey", "--members")
        }
        theirs = {
            (row["author_id"], row["period"]): row["community"] for row in published("sankey")
        }
        self.assertEqual(set(ours), set(theirs))
        for period in "123":
            same = sum(ours[key] == theirs[key] for key in theirs if key[1] == period)
            self.assertGreaterEqual(same / 1687, 0.99, period)


@needs_real_data
class Diversity(Case):
    def test_coauthor(self):
        ours = by_id(table("diversity", "--by", "coauthor"))
        self.assertEqual(len(ours), 23452)
        for row in published("ego_coauthor"):
            mine = ours[row["author_id"]]
            self.assertEqual(mine["size"], row["coauthors"])
            self.assertAlmostEqual(float(mine["p_value"]), float(row["p_value"]), delta=1e-9)

    def test_citer_and_citee(self):
        for kind, defined, undefined in ("citer", 14750, 0), ("citee", 23805, 12):
            ours = by_id(table("diversity", "--by", kind))
            self.assertEqual(len(ours), defined)
            known = [row for row in published("ego_citation") if row["author_id"] in ours]
            self.assertEqual(len(known), 1000 - undefined)
            for row in known:
                mine = ours[row["author_id"]]
                self.assertEqual(mine["size"], row[f"{kind}s"])
                self.assertAlmostEqual(
                    float(mine["statistic"]) / float(row[f"{kind}_statistic"]), 1, delta=1e-6
                )


@needs_real_data
class People(Case):
    def test_counts(self):
        keys = "papers", "citations", "citations_without_self", "h_index", "coauthors"
        profiles = by_id(record(*MADSTAT, "compare", *(f"id:{i}" for i in (HALL, CARROLL, ZEGER))))
        for author, counts in (
            (HALL, [435, 6847, 5876, 40, 222]),
            (CARROLL, [216, 4415, 3630, 36, 234]),
            (ZEGER, [56, 3802, 3638, 23, 49]),
        ):
            self.assertEqual([profiles[author][key] for key in keys], counts)

    def test_search(self):
        for query, name in {
            "hardle": "Wolfgang Härdle",
            "Härdle": "Wolfgang Härdle",
            "hall peter": "Peter Hall",
            "Hall, P.": "Peter Hall",
            "jianq fan": "Jianqing Fan",
            "tibshrani": "Robert Tibshirani",
            "xiaoli meng": "Xiao-li Meng",
            "o'hagan": "Anthony Ohagan",
            "van der laan": "Mark Van Der Laan",
        }.items():
            self.assertEqual(rows(*MADSTAT, "search", query, "--limit", 1)[0]["name"], name, query)

    def test_namesakes(self):
        message = self.assertFails(1, "Jun 1 Liu", *MADSTAT, "papers", "jun liu")
        self.assertGreater(len(re.findall(r"id:\d+", message)), 1)
        self.assertIn("by Jun 1 Liu", output(*MADSTAT, "papers", "Jun 1 Liu"))

    def test_threads_change_nothing(self):
        for command in (
            ["map", "--all"],
            ["trajectory", "--all"],
            ["tree"],
            ["sankey"],
            ["topics"],
            ["diversity", "--by", "citer"],
        ):
            outputs = {output(*MADSTAT, *command, "-f", "csv", "--threads", n) for n in (1, 2, 7)}
            self.assertEqual(len(outputs), 1, command)
