"""The explorer's keys and panes, in tmux."""

import re
import unittest

from support import SAMPLE, cached_rows, record, rows
from terminal import TerminalCase, last_line, sample, small_field

TABS = ["Authors", "Map", "Paths", "Tree", "Diversity", "Flows", "Ego", "Field"]


def ranked():
    return cached_rows("diversity", "--by", "coauthor", *small_field())


def leaders(count):
    """The most cited authors, with whom the list starts."""
    return cached_rows("search", "", "--limit", count, *small_field())


def who(author):
    return "id:" + author["author_id"]


def find(author):
    return f"/{author['name']}<Enter>"


def body(screen):
    return screen.splitlines()[1:-1]


class Finding(TerminalCase):
    def test_an_author_is_found_once_and_shown_in_every_pane(self):
        author = rows("search", "", *sample())[2]
        explorer = self.explorer(*sample(), size=(120, 40))
        self.assertIn(f"({who(author)})", explorer.settle(find(author)))
        for number, tab in enumerate(TABS, 1):
            with self.subTest(tab):
                screen = explorer.settle(str(number))
                top, _, rest = screen.partition("\n")
                self.assertIn(f"[{number} {tab}]", top)
                self.assertIn("@ " + author["name"], top)
                self.assertIn("authorships" if tab == "Field" else "Size" if tab == "Tree"
                              else author["name"], rest)
                self.assertNotRegex(screen, r"\b(nan|inf|null)\b")
                self.assertIn(f"[{number} {tab}]", explorer.press("?", "Help: "))
                explorer.send("<Escape>")

    def test_the_list_narrows_and_arrows_choose(self):
        matches = rows("search", "mar", *small_field())
        explorer = self.explorer()
        explorer.press("/mar", f"({who(matches[0])})")
        explorer.press("<Down><C-n><C-n><Up>", f"({who(matches[2])})")
        self.assertIn("@" + matches[2]["name"][:12], explorer.settle("<Enter>"))

    def test_every_printable_key_types_in_a_prompt(self):
        explorer = self.explorer()
        before = explorer.settle()
        explorer.press("/q2 ?:é one", "/q2 ?:é one")
        explorer.press("<C-w><BSpace><BSpace>!", "/q2 ?:!")
        explorer.press("<C-u>zzzzqqqq<Enter>", "No name is like 'zzzzqqqq'")
        self.assertEqual(explorer.settle("/abc<Escape>"), before)

    def test_a_search_returns_to_its_pane_and_moving_only_previews(self):
        first, second = leaders(2)
        explorer = self.explorer(size=(120, 30))
        screen = explorer.settle("j")
        self.assertIn(f"({who(second)})", screen)
        self.assertIn("@ " + first["name"], screen)
        self.assertRegex(explorer.settle("7" + find(second)), rf"\[7 Ego\].*@ {second['name']}")

    def test_keys_typed_before_anything_is_ready_all_land(self):
        second = leaders(2)[1]
        explorer = self.explorer(size=(120, 30), ready=False)
        self.assertRegex(explorer.settle(f"j {find(leaders(3)[2])}2"),
                         rf"(?s)\[2 Map\].*@ {leaders(3)[2]['name']}.*{second['name']}.*\*1")
        explorer = self.explorer(size=(120, 30), ready=False)
        self.assertIn("@ " + ranked()[2]["name"], explorer.settle("5gjj<Enter>8"))


class Moving(TerminalCase):
    def test_the_keys_that_move_through_a_ranking(self):
        explorer = self.explorer()
        explorer.settle("5")

        def rank(keys):
            return int(re.search(r"[\d,]+", explorer.cursor(keys))[0].replace(",", ""))

        self.assertEqual([rank(keys) for keys in ("g", "jj", "k", "<Down>", "<Up>", "<Home>")],
                         [1, 3, 2, 3, 2, 1])
        self.assertGreater(rank("<NPage>"), 5)
        self.assertEqual(rank("<PPage>"), 1)
        self.assertGreater(rank("G"), 30)
        self.assertEqual(rank("G"), rank("g<End>"))
        heading, header = body(explorer.screen())[:2]
        self.assertIn("Coauthor diversity", heading)
        self.assertRegex(header, "Rank +Name")

    def test_enter_and_p_go_through_people_and_papers_and_esc_retraces(self):
        author = leaders(1)[0]
        coauthor = record("author", who(author), *small_field())["top_coauthors"][0]
        explorer = self.explorer()
        explorer.settle("<Enter>")
        for _ in range(60):
            if re.search(rf"{coauthor['name']} +{coauthor['papers']}\b", explorer.cursor("j")):
                break
        steps = [explorer.settle()]
        steps.append(explorer.settle("p"))
        self.assertIn(f"{coauthor['papers']} ", body(steps[-1])[0])
        steps.append(explorer.settle("<Enter>"))
        for text in (author["name"], coauthor["name"], "Cites "):
            self.assertIn(text, steps[-1])
        self.assertEqual(explorer.settle("<Escape>"), steps[1])
        self.assertEqual(explorer.settle("<Escape>"), steps[0])
        self.assertIn(f"({who(coauthor)})", explorer.settle("<Enter>"))
        self.assertEqual(explorer.settle("<Escape>"), steps[0])
        explorer.press("<Escape><Escape>", "nothing to go back to")

    def test_the_cursor_stays_on_its_line_while_a_profile_is_recomputed(self):
        explorer = self.explorer()
        explorer.settle("<Enter>")
        for label in ("Community", "Most cited papers"):
            for _ in range(30):
                if label in explorer.cursor("j"):
                    break
            self.assertIn(label, explorer.cursor(f":set papers.max_authors={len(label)}<Enter>"))

    def test_tab_and_z_change_the_region(self):
        explorer = self.explorer()
        shared = explorer.settle()
        self.assertIn("Papers", explorer.cursor("<Tab>"))
        self.assertIn(leaders(1)[0]["name"], explorer.cursor("h"))
        self.assertIn("Papers", explorer.cursor("l"))
        self.assertNotIn("h-index", explorer.settle("<Tab>z"))
        self.assertEqual(body(explorer.settle("z")), body(shared))

    def test_the_map_zooms_pans_and_steps(self):
        explorer = self.explorer(size=(100, 30))
        whole = explorer.settle("2")
        zoomed = explorer.settle("++")
        self.assertNotEqual(zoomed, whole)
        for there, back in ("HL", "JK"):
            self.assertNotEqual(explorer.settle(there), zoomed)
            self.assertEqual(explorer.settle(back), zoomed)
        self.assertEqual(explorer.settle("--"), whole)
        self.assertEqual(explorer.settle("+L0"), whole)
        self.assertNotIn("@ " + leaders(1)[0]["name"], explorer.settle("l<Enter>").split("\n")[0])
        self.assertRegex(explorer.cursor("]]]["), r"^> *2 ")
        self.assertIn("Sub-area 2:", explorer.settle("<Enter>"))
        self.assertIn("[2 Map]", explorer.settle("m"))

    def test_brackets_step_through_windows_kinds_periods_and_pages(self):
        explorer = self.explorer("--set", "sankey.periods=1975-1997,1995-2007,2005-2015")
        for pane, expected in (("3", ""), ("5", "Citer diversity"), ("6", ""), ("7", "citers"),
                               ("8", "[areas]")):
            with self.subTest(pane):
                first = explorer.settle(pane + ("g" if pane in "56" else ""))
                second = explorer.settle("]")
                self.assertNotEqual(second, first)
                self.assertIn(expected, second)
                self.assertEqual(explorer.settle("["), first)
        pages = {re.search(r"\[(\w+)\]", body(explorer.settle("]"))[0])[1] for _ in range(9)}
        self.assertLessEqual({"data", "areas", "topics", "journals", "study"}, pages)

    def test_the_tree_folds_and_lists_a_leaf(self):
        explorer = self.explorer()
        self.assertIn("C1", explorer.settle("4g"))
        self.assertNotRegex(explorer.settle("<Enter>"), r"\n.{0,8} C1 ")
        self.assertRegex(explorer.settle("<Enter>"), r"\n.{0,8} C1 ")
        self.assertIn("Community C", explorer.settle("G<Enter>"))
        self.assertIn("[2 Map]", explorer.settle("m"))

    def test_a_flow_lists_who_moved_and_an_ego_network_is_walked(self):
        explorer = self.explorer(size=(120, 30))
        count = explorer.cursor("6").split()[-1]
        self.assertRegex(explorer.settle("<Enter>"), rf"\b{count} authors? ")
        start = explorer.settle("7")
        member = re.split("  |…", explorer.cursor()[1:])[0]
        self.assertIn("@ " + member, explorer.settle("<Enter>"))
        self.assertEqual(explorer.settle("<Escape>"), start)


class Narrowing(TerminalCase):
    def test_sorting_and_filtering(self):
        explorer = self.explorer(size=(100, 30))
        plain = explorer.settle("5g")
        self.assertNotEqual(explorer.settle("v"), plain)
        explorer.press("vvs", "Sorted by Name, rising")
        explorer.press("s", "Sorted by Size, falling")
        largest = max(ranked(), key=lambda row: int(row["size"]))
        self.assertIn(largest["name"], explorer.cursor())
        explorer.press("S", "Sorted by Size, rising")
        screen = explorer.settle(f"fsize>={largest['size']}<Enter>")
        self.assertIn("filter: size>=", last_line(screen))
        self.assertIn(largest["name"], explorer.cursor())
        self.assertNotIn("filter:", explorer.settle("<Escape>"))
        explorer.press("fnothing=1", "no column 'nothing'")
        self.assertIn("Rank", explorer.settle("<Escape>"))


class Marks(TerminalCase):
    def test_marked_authors_are_compared_chained_and_plotted(self):
        first, second, third = leaders(3)
        explorer = self.explorer(size=(120, 50))
        explorer.press("c", "Mark an author")
        explorer.press(" ", "Marked " + first["name"])
        self.assertIn("*3", last_line(explorer.settle("j j ")))
        for keys in ("c", ":compare<Enter>"):
            self.assertRegex(explorer.settle(keys), "Citations +" + " +".join(
                f"{int(author['citations']):,}" for author in (first, second, third)))
            explorer.send("<Escape>")
        for keys in ("C", ":path<Enter>"):
            self.assertIn(f"{second['name']} and {third['name']} are", explorer.settle(keys))
            explorer.send("<Escape>")
        self.assertIn(third["name"], explorer.settle("3"))
        explorer.press("1 ", "Took the mark off " + third["name"])
        self.assertNotIn("*", last_line(explorer.settle("u")))
        self.assertIn(f"{first['papers']} papers by", explorer.settle(":papers<Enter>"))


class Bars(TerminalCase):
    def test_help_lists_the_keys_and_commands(self):
        explorer = self.explorer(size=(100, 100))
        before = explorer.settle()
        for keys in ("?", "<F1>", ":help<Enter>"):
            screen = explorer.settle(keys)
            for text in ("h-index", "Space", "Ctrl-C", ":set KEY=VALUE", ":save"):
                self.assertIn(text, screen)
            self.assertEqual(explorer.settle("?"), before)

    def test_the_sample_is_always_called_fictional(self):
        for size in ((80, 24), (40, 12)):
            explorer = self.explorer("-d", SAMPLE, size=size, ready=False)
            for keys, text in (("8 ", "Marked"), ("/mar", "/mar"), ("<Escape>:", "rename"),
                               ("nonsense<Enter>", "no command"), ("e", "Export to"),
                               ("<Escape>5fsize>10 papers>10<Enter>", "filter:"),
                               (":set study.seed=2<Enter>q", "Quit")):
                with self.subTest(size=size, keys=keys):
                    explorer.press(keys, text, "fictional")

    def test_a_switches_between_braille_and_ascii(self):
        explorer = self.explorer()
        braille = explorer.settle("2")
        self.assertRegex(braille, "[⠁-⣿]")
        self.assertNotRegex(explorer.settle("a"), "[─-⣿]")
        self.assertEqual(explorer.settle("a<C-l>"), braille)

    def test_a_large_window_is_used(self):
        explorer = self.explorer(size=(300, 100))
        self.assertIn("Nearest", explorer.settle())
        for pane in "246":
            lines = body(explorer.settle(pane))
            self.assertGreater(sum(len(line) > 150 for line in lines), 20)


if __name__ == "__main__":
    unittest.main()
