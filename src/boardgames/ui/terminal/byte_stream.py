"""Cutting a terminal's bytes into whole keys and reports, so that no part acts as another key."""

import codecs
import re
from collections.abc import Iterator
from math import inf

ESCAPE = "\x1b"
PASTE_START = "\x1b[200~"
_PASTE_END = b"\x1b[201~"
# How long to wait for the rest after an Esc alone, and after anything longer.
_ESCAPE_SECONDS, _SEQUENCE_SECONDS = 0.05, 1.0
_WHOLE = re.compile(
    rb"""\x1b\[M[\s\S]{3}                      # an old mouse report, whose bytes are not text
       | \x1b\[\[[A-E] | \x1b\[\d+\$(?!y)      # the Linux console's and rxvt's own keys
       | \x1b\[(?!M|\[)[0-?]*[ -/]*[@-~]
       | \x1bO\d*[@-~]
       | \x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"\x1b(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^X][^\x03\x07\x11\x1b]*\x1b?)"
)
_TAIL = re.compile(rb"\[[0-?]*[A-DFHMZm~]|O[A-DFHP-S]")


class ByteStream:
    """Gives one piece for each character, escape sequence or paste."""

    def __init__(self) -> None:
        self._held = b""
        self._heard = self._escaped = -inf

    def feed(self, data: bytes, now: float) -> Iterator[str]:
        """Call it with no data too, every few hundredths of a second while `is_waiting`."""
        if data:
            # A slow link may cut a sequence straight after its Esc, which has been given by now.
            cut = now - self._escaped < _SEQUENCE_SECONDS and not self._held and _TAIL.match(data)
            self._held += b"\x1b" + data if cut else data
            self._heard, self._escaped = now, -inf
        while self._held and (cut_off := self._next(now - self._heard)):
            piece, length = cut_off
            self._held = self._held[length:]
            if piece == ESCAPE and not self._held:
                self._escaped = now
            if piece:
                yield piece

    @property
    def is_waiting(self) -> bool:
        return bool(self._held)

    def _next(self, waited: float) -> tuple[str, int] | None:
        """The next piece, empty if it is dropped, and its length in bytes; None to wait."""
        held, is_late = self._held, waited > _SEQUENCE_SECONDS
        if held.startswith(PASTE_START.encode()):
            pasted, end, _ = held.partition(_PASTE_END)
            return (pasted.decode(errors="replace"), len(pasted + end)) if end or is_late else None
        if whole := _WHOLE.match(held):
            return whole[0].decode(errors="replace"), whole.end()
        if begun := _BEGUN.match(held):
            return ("", begun.end()) if is_late or begun.end() < len(held) else None
        if held == b"\x1b":
            return (ESCAPE, 1) if waited > _ESCAPE_SECONDS else None
        if held.startswith(b"\x1b"):
            # Alt with a letter is no key of ours.
            return ("", 2) if held[1:2].isalnum() else (ESCAPE, 1)
        return _character(held, waited > _SEQUENCE_SECONDS / 2)


def _character(held: bytes, is_late: bool) -> tuple[str, int] | None:
    """The first character and its length in bytes, or None if the rest of it may yet come."""
    text, _ = codecs.utf_8_decode(held[:4], "replace", is_late)
    if not text:
        return None
    return text[0], 1 if text[0] == "\N{REPLACEMENT CHARACTER}" else len(text[0].encode())
