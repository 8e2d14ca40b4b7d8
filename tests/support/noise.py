"""What a terminal may send that nobody typed."""

REPORTS = [
    b"\x1b[MC\x84*",
    b"\x1b[M\xff\xff\xff",
    b"\x1b[57441;2u",
    b"\x1b[1089;5u",
    b"\x1b[?62;4c",
    b"\x1b[>41;390;0c",
    b"\x1b[8;24;80t",
    b"\x1b[48;24;80;480;800t",
    b"\x1b]11;rgb:0000/0000/0000\x07",
    b"\x1b]52;c;NSBJ\x1b\\",
    b"\x1bP>|XTerm(390)\x1b\\",
    b"\x1b_Gi=1;OK\x1b\\",
    b"\x1b[" + b"1;" * 30 + b"1m",
]
KEYS = [b"\x1b[A", b"\x1bOB", b"\x1b[3~", b"\x1b[<0;9;9M", b"\x1b[<35;999;999m", "é名".encode()]


def noise(rng, pieces):
    """Random bytes, and whole and broken sequences."""

    def piece():
        sequence = rng.choice(REPORTS + KEYS)
        return rng.choice([rng.randbytes(3), sequence, sequence[: rng.randrange(len(sequence))]])

    return b"".join(piece() for _ in range(pieces))
