"""The explorer in a terminal: in tmux, to read its screen, or on a bare pty, to read its bytes."""

import atexit
import fcntl
import functools
import os
import re
import select
import shlex
import shutil
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

from support import BUILD, PROGRAM, SAMPLE, SANITIZED, Case, environment

# In seconds. Only a test that fails waits this long.
PATIENCE = int(os.environ.get("COTERIE_TEST_PATIENCE", 120))
NAMED_KEY = re.compile(r"<([A-Z][\w-]+)>")


@functools.cache
def generated(scale):
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    subprocess.run([BUILD / "generate", "--scale", str(scale), folder], check=True)
    return "-d", folder


def small_field():
    """What the explorer opens unless a test says otherwise: it fills every pane, and quickly."""
    return generated(0.01)


def sample():
    """Under a sanitizer the sample's citation networks take too long to test."""
    return small_field() if SANITIZED else ("-d", str(SAMPLE))


def with_data(arguments):
    return arguments if "-d" in arguments else (*small_field(), *arguments)


def wait_for(condition, describe):
    deadline, pause = time.monotonic() + PATIENCE, 0.001
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {describe()}")
        time.sleep(pause)
        pause = min(2 * pause, 0.05)
    return result


class Tmux:
    """A server with one window. In keys, <Enter> and the like are tmux's names for them."""

    def __init__(self, folder, command, size, env):
        self.folder = folder
        self.socket = str(folder / "tmux")
        self.env = environment(SHELL="/bin/sh")
        self.call("start-server", ";", "set", "-g", "status", "off", ";",
                  "set", "-s", "escape-time", "0", ";",
                  "set", "-s", "default-terminal", "screen-256color", ";",
                  "new-session", "-d", "-x", size[0], "-y", size[1], "-c", folder,
                  "env", *(f"{name}={value}" for name, value in env.items()), *command)

    def call(self, *words):
        return subprocess.run(["tmux", "-u", "-S", self.socket, "-f", os.devnull, *map(str, words)],
                              env=self.env, capture_output=True, check=True, encoding="utf-8",
                              timeout=PATIENCE).stdout

    def send(self, keys):
        words = []
        for index, part in enumerate(NAMED_KEY.split(keys)):
            if part:
                words += ["send-keys", *([] if index % 2 else ["-l"]), "--", part, ";"]
        self.call(*words[:-1])

    def resize(self, width, height):
        self.call("resize-window", "-x", width, "-y", height)
        path = self.call("display", "-p", "#{pane_tty}").strip()
        terminal = os.open(path, os.O_RDONLY | os.O_NOCTTY)
        try:  # tmux takes its time to pass a size on
            wait_for(lambda: os.get_terminal_size(terminal) == (width, height), lambda: "the size")
        finally:
            os.close(terminal)

    def screen(self, styled=False):
        return self.call("capture-pane", "-p", *(["-e"] if styled else []))

    def until(self, condition, what):
        return wait_for(lambda: condition(screen := self.screen()) and screen,
                        lambda: f"{what} on\n{self.screen()}")

    def expect(self, *texts):
        return self.until(lambda screen: all(text in screen for text in texts), texts)

    def press(self, keys, *texts):
        """Types the keys, and waits until the screen holds the texts."""
        self.send(keys)
        return self.expect(*texts)

    def settle(self, keys=""):
        """The screen once the keys have had their effect and all on it is computed.

        Opening and closing the command line shows that the keys before it were taken."""
        self.send(keys + ":~~")
        self.until(lambda screen: "~~" in last_line(screen), "the command line")
        self.send("<C-u><Enter>")
        return self.until(lambda screen: "? help" in last_line(screen), "the hints")

    def cursor(self, keys=""):
        """The text of the line that the cursor is on, once the keys have had their effect."""
        self.settle(keys)
        reversed_texts = re.findall(r"\x1b\[(?:\d+;)*7m(.*?)(?:\x1b\[0[;m]|$)",
                                    self.screen(styled=True).partition("\n")[2], re.MULTILINE)
        return re.sub(r"\x1b\[[\d;]*m", "", "".join(reversed_texts[:1]))


class Explorer(Tmux):
    """The explorer under a shell that keeps its errors and its exit status."""

    SCRIPT = '"$@" 2>errors; echo $? >ending; mv ending status; exec cat'

    def __init__(self, folder, arguments, size, env):
        super().__init__(folder, ["sh", "-c", self.SCRIPT, "sh", PROGRAM, *arguments], size, env)

    def ended(self):
        return (self.folder / "status").exists()

    def errors(self):
        return (self.folder / "errors").read_text(errors="replace")

    def until(self, condition, what):
        screen = super().until(lambda screen: condition(screen) or self.ended(), what)
        assert condition(screen), f"the explorer ended before {what}: {self.errors()}"
        return screen

    def outcome(self):
        wait_for(self.ended, lambda: f"the end on\n{self.screen()}")
        return int((self.folder / "status").read_text()), self.errors()


class Pty:
    """The explorer as the leader of a session on a terminal of its own."""

    def __init__(self, folder, arguments, env, prelude, controlling):
        self.ours, self.theirs = os.openpty()
        self.resize(80, 24)
        self.modes = termios.tcgetattr(self.theirs)
        self.output = b""
        self.log = folder / "errors"
        # A session leader that opens a terminal makes it its controlling one.
        opening = f"<>{shlex.quote(os.ttyname(self.theirs))}" if controlling else ""
        with open(self.log, "wb") as log:
            self.child = subprocess.Popen(
                ["sh", "-c", f'{prelude}; exec "$@" {opening} >&0', "sh", PROGRAM, *arguments],
                cwd=folder, stdin=self.theirs, stderr=log, start_new_session=True,
                env=environment(**{"TERM": "xterm-256color", **env}))

    def resize(self, width, height):
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def drain(self):
        while self.ours is not None and select.select([self.ours], [], [], 0)[0]:
            self.output += os.read(self.ours, 1 << 16)
        return self.output

    def expect(self, text):
        """Waits for these bytes, and forgets all up to them."""
        wait_for(lambda: self.child.poll() is not None or text in self.drain(),
                 lambda: f"{text} in {self.output[-2000:]}")
        assert text in self.drain(), f"the explorer ended before {text}: {self.outcome()}"
        before, _, self.output = self.output.partition(text)
        return before

    def send(self, keys):
        os.write(self.ours, keys)

    def rests(self):
        """True once it has read all that was sent and all its threads sleep, or it has ended."""
        self.drain()
        unread = struct.unpack("i", fcntl.ioctl(self.theirs, termios.FIONREAD, bytes(4)))[0]
        try:
            states = {path.read_text().rpartition(") ")[2][0]
                      for path in Path(f"/proc/{self.child.pid}/task").glob("*/stat")}
        except OSError:  # a thread has just ended
            return False
        return self.child.poll() is not None or (not unread and states == {"S"})

    def hang_up(self):
        os.close(self.ours)
        self.ours = None

    def outcome(self):
        wait_for(lambda: (self.drain(), self.child.poll())[1] is not None,
                 lambda: f"the end after {self.output[-2000:]}")
        self.drain()
        return self.child.returncode, self.log.read_text(errors="replace")

    def close(self):
        self.child.kill()
        self.child.wait()
        os.close(self.theirs)
        if self.ours is not None:
            self.hang_up()


def last_line(screen):
    return screen.removesuffix("\n").rpartition("\n")[2]


class TerminalCase(Case):
    """Each explorer runs in a folder of its own, and must end cleanly: no sanitizer may speak."""

    maxDiff = None

    def folder(self):
        path = self.scratch / str(len(os.listdir(self.scratch)))
        path.mkdir()
        return path

    def explorer(self, *arguments, size=(80, 24), ready=True, **env):
        explorer = Explorer(self.folder(), with_data(arguments), size, env)
        self.addCleanup(explorer.call, "kill-server")
        self.addCleanup(self.quit, explorer)
        explorer.expect("[1 Authors]")
        if ready:
            explorer.settle()
        return explorer

    def quit(self, explorer):
        if not explorer.ended():
            explorer.send("<Escape>:quit!<Enter>")
        self.assertEqual(explorer.outcome(), (0, ""))

    def pty(self, *arguments, prelude=":", controlling=True, **env):
        terminal = Pty(self.folder(), with_data(arguments), env, prelude, controlling)
        self.addCleanup(terminal.close)
        return terminal
