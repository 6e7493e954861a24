"""Looking people up, on a corpus small enough to count by hand."""

from support import Case, by_id, cached_rows, output, record, rows

NAMES = {
    1: "Ann Ødegård",
    2: "Bo 1 Lin",
    3: "Bo 2 Lin",
    4: "Xiao-yu O'Dell",
    5: "Carl van der Veld",
    6: "Dee Solo",
    7: "Ann Ode",
    8: "王小明",
}
PAPERS = [
    (2000, [1, 2], "First"),
    (2003, [1, 2, 4], "Second"),
    (2005, [4, 5], "Third"),
    (2010, [3], "Fourth"),
    (2012, [6], "Fifth"),
    (2012, [7, 8], "Sixth"),
]
CITATIONS = [(1, 0), (2, 0), (3, 0), (3, 1), (4, 1), (4, 4), (5, 3)]


class People(Case):
    def setUp(self):
        super().setUp()
        self.data = self.corpus(PAPERS, CITATIONS, NAMES)

    def test_counts(self):
        profile = record(*self.data, "author", "ann", "odegard")
        self.assertEqual(
            [
                profile[key]
                for key in (
                    "author_id",
                    "papers",
                    "citations",
                    "citations_without_self",
                    "h_index",
                    "coauthors",
                )
            ],
            ["1", 2, 5, 4, 2, 2],
        )
        self.assertEqual(
            [(tie["name"], tie["papers"]) for tie in profile["top_coauthors"]],
            [("Bo 1 Lin", 2), ("Xiao-yu O'Dell", 1)],
        )
        self.assertEqual(
            profile["top_citers"][0], {"author_id": "3", "name": "Bo 2 Lin", "citations": 2}
        )
        self.assertEqual(record(*self.data, "author", "id:6")["citations"], 0)

    def test_what_is_missing_has_a_reason(self):
        profile = record(*self.data, "author", "Dee Solo")
        reasons = {item["part"]: item["reason"] for item in profile["missing"]}
        self.assertIsNone(profile["community"])
        self.assertEqual(reasons["Community"], "no coauthor")
        self.assertEqual(reasons["Coauthors"], "no coauthors")
        self.assertIn("too", reasons["Sub-area"])
        self.assertIn(
            "no coauthor with 2 joint papers",
            output(*self.data, "author", "id:5", "--set", "tree.min_papers=2"),
        )

    def test_search(self):
        for query, author in {
            "odegard": "1",
            "ØDEGÅRD, a.": "1",
            "xiaoyu odell": "4",
            "o dell xiao yu": "4",
            "vander veld": "5",
            "carl vel": "5",
            "odgeard": "1",
            "lin bo 2": "3",
            "bo lin": "2",
            "ann ode": "7",
            "小明": "8",
            "id:6": "6",
        }.items():
            self.assertEqual(rows(*self.data, "search", query)[0]["author_id"], author, query)
        self.assertEqual(rows(*self.data, "search", "zzz"), [])
        self.assertIn(
            ",Ann Ødegård,", output(*self.data, "search", "Ødegård", "-f", "csv", env={"LANG": "C"})
        )

    def test_an_unclear_name_is_never_guessed(self):
        listing = self.assertFails(1, "2 authors match", *self.data, "author", "Bo Lin")
        self.assertRegex(listing, r"Bo 1 Lin .* 2000-2003 .* Ann Ødegård +id:2\n")
        self.assertFails(1, "Carl van der Veld", *self.data, "author", "Carl van der Vel")
        self.assertFails(1, "no author has the id", *self.data, "author", "id:99")
        self.assertEqual(record(*self.data, "author", "Bo 2 Lin")["author_id"], "3")
        self.assertEqual(
            [row["author_id"] for row in record(*self.data, "author", "id:3")["namesakes"]],
            ["2", "3"],
        )

    def test_papers(self):
        self.assertEqual(
            [(row["title"], row["citations"]) for row in rows(*self.data, "papers", "id:1")],
            [("First", "3"), ("Second", "2")],
        )

    def test_path(self):
        self.assertEqual(
            [
                (row["from_id"], row["to_id"], row["paper_ids"], row["last_year"])
                for row in rows(*self.data, "path", "id:1", "id:5")
            ],
            [("1", "4", "1", "2003"), ("4", "5", "2", "2005")],
        )
        self.assertIn("No chain of coauthors", output(*self.data, "path", "id:1", "id:7"))

    def test_compare(self):
        self.assertIn(
            "Ann Ødegård and Bo 1 Lin: 2 in 2000-2003",
            output(*self.data, "compare", "id:1", "id:2", "id:6"),
        )

    def test_a_crowded_paper_makes_no_ties(self):
        data = self.corpus(
            [(2000, range(3000)), (2001, [0, 1]), (2002, [5000])], [(2, 0), (2, 1)], folder="crowd"
        )
        self.assertEqual(by_id(rows(*data, "info"), "key")["papers_over_max_authors"]["value"], "1")
        self.assertEqual(len(rows(*data, "network", "coauthor", "--all")), 1)
        self.assertEqual(len(rows(*data, "network", "citation")), 2)
        self.assertEqual(record(*data, "author", "id:7")["citations"], 1)


class Standing(Case):
    def test_the_percentile_is_among_the_named_peers(self):
        places = by_id(cached_rows("map", "--all"))
        author = next(key for key, row in places.items() if row["cluster"])
        profile = record("author", f"id:{author}")
        first, last = map(int, profile["peer_group"][-9:].split("-"))
        same_area = [
            f"id:{key}"
            for key, row in places.items()
            if row["cluster"] == places[author]["cluster"]
        ]
        peers = [
            row["citations"]
            for row in record("compare", *same_area)
            if first <= row["first_year"] <= last
        ]
        own = profile["citations"]
        below = sum(count < own for count in peers) + (peers.count(own) - 1) / 2
        self.assertEqual(profile["peers"], len(peers))
        self.assertAlmostEqual(profile["peer_percentile"], 100 * below / (len(peers) - 1), places=6)
