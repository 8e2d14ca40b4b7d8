"""The screens without a terminal, on a clock that moves only when told to."""

from functools import partial

from rich.cells import cell_len

from boardgames.core.fearsome.board import column_and_row, parse_square
from boardgames.ui import navigation
from boardgames.ui.drawing.palette import Look
from boardgames.ui.fearsome.dungeon import lay_out
from boardgames.ui.shell import Shell
from boardgames.ui.surface import segments
from tests.support.games import session_of

FULL_COLOUR = Look()


def lines_of(canvas):
    return ["".join(each.text for each in segments(canvas, row)) for row in range(canvas.height)]


def text_of(canvas):
    return "\n".join(line.replace("▀", " ").rstrip() for line in lines_of(canvas))


def dungeon_cell(canvas, name):
    squares = lay_out(canvas).squares
    column, row = column_and_row(parse_square(name))
    return squares.box(column, row)[0] + 1, squares.text_row(row)


class ShellWithoutThreads(Shell):
    def in_background(self, page, job, done):
        page.after(0, partial(done, job()), "job")


class Driver:
    def __init__(self, home, save=None, size=(80, 24), look=FULL_COLOUR, speed=None):
        self.now, self.size = 0.0, size
        self.shell = ShellWithoutThreads(home, look, lambda: self.now)
        if speed:
            self.shell.settings.set("speed", speed)
        if save:
            navigation.play(self.shell, session_of(save))
        else:
            navigation.main_menu(self.shell)
        self.draw()

    def draw(self):
        self.canvas = self.shell.frame(*self.size)
        return self

    @property
    def text(self):
        return text_of(self.canvas)

    @property
    def words(self):
        """The text as one line, for finding a sentence that has wrapped."""
        return " ".join(self.text.split())

    @property
    def session(self):
        return self.shell.pages[0].table.session

    def wait(self, seconds=1.0):
        end = self.now + seconds
        while (pause := self.shell.seconds_to_wait()) is not None and self.now + pause <= end:
            self.now += pause + 1e-9
            self.shell.tick()
        self.now = max(self.now, end)
        return self.draw()

    def press(self, keys, gap=0.01):
        """Keys with spaces between; `pause` waits a second."""
        for key in keys.split():
            if key != "pause":
                self.shell.key(" " if key == "space" else key)
            self.wait(1.0 if key == "pause" else gap)
        return self

    def type(self, text):
        return self.press(" ".join("space" if char == " " else char for char in text))

    def click_at(self, x, row, times=1):
        for _ in range(times):
            self.shell.click(x, row)
            self.wait(0.1)
        return self

    def click(self, text, times=1):
        """Click the last place that shows this text."""
        lines = lines_of(self.canvas)
        row = max(index for index, line in enumerate(lines) if text in line)
        return self.click_at(cell_len(lines[row][: lines[row].index(text)]), row, times)

    def click_square(self, name, times=1):
        return self.click_at(*dungeon_cell(self.canvas, name), times)

    def resize(self, *size):
        self.size = size
        return self.draw()
