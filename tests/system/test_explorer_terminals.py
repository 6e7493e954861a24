"""The explorer over SSH: odd terminals and locales, odd names, signals, and every way out."""

import re
import shlex
import signal
import termios
import unicodedata
import unittest

from support import PROGRAM
from terminal import TerminalCase, Tmux, last_line, small_field

ENTER_SCREEN, LEAVE_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|4[0-8])[;m]")


def columns(text):
    return sum(0 if unicodedata.combining(character)
               else 2 if unicodedata.east_asian_width(character) in "WF" else 1
               for character in text)


class Terminals(TerminalCase):
    def test_without_utf_8_all_is_ascii(self):
        for locale in ("C", "xx_XX.UTF-8"):
            with self.subTest(locale):
                explorer = self.explorer(LANG=locale)
                for pane in "12345678":
                    self.assertTrue(explorer.settle(pane).isascii())
                self.assertGreater(len(re.findall(r"[.:#]", explorer.settle("2"))), 30)
                explorer.press("a", "Braille needs a UTF-8 locale")

    def test_an_accent_can_be_typed_without_utf_8(self):
        data = self.corpus([(2000, "ab"), (2001, "a")], names={"a": "Al Hardy", "b": "Wo Härdle"})
        self.assertIn("Wo Hardle  (id:b)",
                      self.explorer(*data, LANG="C").settle("/Härdle<Enter>"))

    def test_unknown_and_old_terminals_show_the_same(self):
        keys = "5<Down><NPage><Up>"
        expected = self.explorer().settle(keys)
        for name in ("xterm-kitty", "no-such-terminal", "vt100"):
            with self.subTest(name):
                self.assertEqual(self.explorer(TERM=name).settle(keys), expected)

    def test_a_dumb_terminal_or_none_is_pointed_to_the_commands(self):
        self.assertFails(1, "coterie --help")
        terminal = self.pty(TERM="dumb")
        status, errors = terminal.outcome()
        self.assertEqual(status, 1)
        self.assertRegex(errors, r"\Acoterie: .*TERM.*coterie --help.*\n\Z")
        self.assertEqual(termios.tcgetattr(terminal.theirs), terminal.modes)

    def test_no_color_is_honoured_and_loses_nothing(self):
        coloured, plain = self.explorer(), self.explorer(NO_COLOR="1")
        for pane in "126":
            self.assertEqual(plain.settle(pane), coloured.settle(pane))
            self.assertRegex(coloured.screen(styled=True), COLOUR)
            self.assertNotRegex(plain.screen(styled=True), COLOUR)

    def test_the_mouse_is_left_alone_and_unknown_keys_do_nothing(self):
        explorer = self.explorer()
        before = explorer.settle("5")
        self.assertEqual(explorer.call("display", "-p", "#{mouse_any_flag}"), "0\n")
        self.assertEqual(explorer.settle("<F5><C-Right><IC>\x1b[27;5;13~"), before)


class Names(TerminalCase):
    def open_with(self, names):
        ids = [str(number) for number in range(len(names))]
        return self.explorer(*self.corpus([(2000, ids, name) for name in names], [(0, 1)],
                                          dict(zip(ids, names))))

    def test_wide_and_combining_characters_line_up(self):
        names = ["山田 太郎", "Zoe\u0308 Q\u0323uist", "Plain Name", "漢" * 40, "x" + "漢" * 40]
        screen = self.open_with(names).settle()
        self.assertIn(names[0], screen)
        self.assertIn("Q\u0323uist", screen)
        self.assertEqual(len({columns(line.partition("│")[0])
                              for line in screen.splitlines()[1:-1]}), 1)

    def test_hostile_names_stay_text(self):
        names = ["A \x1b]2;owned\a\x1b[2J B", "%n%s%s", "<script>", "Line\nbreak", "=SUM(A1)",
                 "C \x9b2J\u202e D"]
        explorer = self.open_with(names)
        screen = explorer.settle()
        for text in ("%n%s%s", "<script>", "Line break", "=SUM(A1)", "]2;owned"):
            self.assertIn(text, screen)
        for keys in ("j ", "j ", "j ", "j ", "j ", "c", "1p", "<Enter>", "7", "y"):
            screen = explorer.settle(keys)
            self.assertIn(" 8 Field", screen.partition("\n")[0])
            self.assertNotRegex(screen, "[\x9b\u202e]")
        self.assertNotIn("owned", explorer.call("display", "-p", "#{pane_title}"))


class WaysOut(TerminalCase):
    def started(self, **options):
        terminal = self.pty(**options)
        self.assertIn(ENTER_SCREEN, terminal.expect(b"h-index"))
        terminal.output = HIDE_CURSOR + terminal.output
        self.assertNotEqual(termios.tcgetattr(terminal.theirs), terminal.modes)
        return terminal

    def assertRestored(self, terminal):
        self.assertEqual(termios.tcgetattr(terminal.theirs), terminal.modes)
        self.assertIn(LEAVE_SCREEN, terminal.output)
        self.assertNotIn(HIDE_CURSOR, terminal.output.rpartition(SHOW_CURSOR)[2])

    def test_keys_that_quit(self):
        for keys in (b"q", b"\x03\x03", b":q\r"):  # the first Ctrl-C may find work to cancel
            with self.subTest(keys):
                terminal = self.started()
                terminal.send(keys)
                self.assertEqual(terminal.outcome(), (0, ""))
                self.assertRestored(terminal)

    def test_signals(self):
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT,
                       signal.SIGTRAP):
            with self.subTest(number.name):
                terminal = self.started(prelude="ulimit -c 0")
                terminal.child.send_signal(number)
                self.assertEqual(terminal.outcome(), (-number, ""))
                self.assertRestored(terminal)

    def test_data_that_cannot_be_loaded(self):
        terminal = self.pty("-d", "missing")
        status, errors = terminal.outcome()
        self.assertEqual(status, 1)
        self.assertRegex(errors, r"\Acoterie: .*missing.*\n\Z")
        self.assertRestored(terminal)

    def test_a_dropped_connection_ends_it(self):
        for prelude in (":", "trap '' HUP"):
            with self.subTest(prelude):
                terminal = self.started(prelude=prelude)
                terminal.send(b":set map.k=4\r")  # unsaved changes must not make it wait
                terminal.expect(b":save")
                terminal.hang_up()
                self.assertIn(terminal.outcome(), ((0, ""), (-signal.SIGHUP, "")))

    def test_a_dropped_connection_ends_it_where_no_signal_arrives(self):
        terminal = self.started(controlling=False)
        terminal.hang_up()
        self.assertEqual(terminal.outcome(), (0, ""))

    def test_ctrl_z_and_fg(self):
        shell = Tmux(self.folder(), ["sh", "-i"], (80, 24), {"PS1": "ready> ", "ENV": ""})
        self.addCleanup(shell.call, "kill-server")
        shell.expect("ready>")
        shell.press(f"{shlex.join([PROGRAM, *small_field()])} 2>errors<Enter>", "[1 Authors]")
        before = shell.settle("5")
        self.assertNotIn("Diversity", shell.press("<C-z>", "Stopped", "ready>"))
        shell.press("echo $((6 * 7))<Enter>", "$((6 * 7))\n42\n")
        shell.press("fg<Enter>", before)
        self.assertIn("? help", last_line(shell.settle("<Down>")))
        shell.press("q", "ready>")
        shell.press("echo status $?<Enter>", "status 0")
        self.assertEqual((shell.folder / "errors").read_text(), "")


if __name__ == "__main__":
    unittest.main()
