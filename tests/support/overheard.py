"""The program, with the words of each clip that it plays written to a file, for a tester to read.

    python -m tests.support.overheard WORDS.txt [the program's own arguments]

The sound goes to a device that plays nothing, in real time. A clip that is cut off is marked so.
"""

import json
import sys
from pathlib import Path

from boardgames.cli import main
from boardgames.ui import sound

CLIPS = json.loads((sound.VOICE / "clips.json").read_bytes())


def overhear(path):
    track = sound._track

    def write(text):
        with path.open("a", encoding="utf-8") as file:
            file.write(text + "\n")

    def noted(file):
        write(CLIPS[file.stem]["words"])
        said = 0
        try:
            for sample in track(file):
                said += 1
                yield sample
        except GeneratorExit:
            write(f"(cut off after {said / sound.RATE:.1f} s)")

    sound.BACKENDS = ("NULL",)
    sound._track = lambda file: noted(file) if file.parent == sound.VOICE else track(file)


if __name__ == "__main__":
    overhear(Path(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
