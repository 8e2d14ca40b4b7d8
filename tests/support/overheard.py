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
    read, hush = sound.Mixer.read, sound.Mixer.hush

    def write(text):
        with path.open("a", encoding="utf-8") as file:
            file.write(text + "\n")

    def noting_read(mixer, count):
        if count and mixer._to_say and not mixer._said:
            write(CLIPS[mixer._to_say[0]]["words"])
        return read(mixer, count)

    def noting_hush(mixer):
        if mixer._said:
            write(f"(cut off after {mixer._said / sound.RATE:.1f} s)")
        hush(mixer)

    sound.BACKENDS = ("NULL",)
    sound.Mixer.read, sound.Mixer.hush = noting_read, noting_hush


if __name__ == "__main__":
    overhear(Path(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
