"""Walks a Floaty caller's decision tree, to add up its misses over every layout."""

from boardgames.core.floaty.bot.census import take_census


def answers(census, square):
    """The clues after each answer that a call can get."""
    clues = census.narrowed()
    struck = census.by_square()[square]
    if struck < census.layouts:
        yield clues.after(square, hit=False, found=0)
    for spot, count in census.by_spot.items():
        if spot & ~clues.hits == 1 << square:
            struck -= count
            yield clues.after(square, hit=True, found=spot)
    if struck:
        yield clues.after(square, hit=True, found=0)


class Tree:
    """The tree of the caller `choose`, a function from a census to a square."""

    def __init__(self, choose):
        self._choose = choose
        self._known = {}

    def misses(self, clues):
        """The misses from here on, added up over the layouts that fit the clues."""
        if clues.lengths in ((), (1,)):
            # The last single is as likely on any square as on any other.
            return sum(range(clues.room.bit_count())) * len(clues.lengths)
        if clues not in self._known:
            census = take_census(clues)
            narrowed = census.narrowed()
            if narrowed not in self._known:
                self._known[narrowed] = (
                    self.misses_calling(census, self._choose(census)) if census.layouts > 1 else 0
                )
            self._known[clues] = self._known[narrowed]
        return self._known[clues]

    def misses_calling(self, census, square):
        """The same, if the next call is `square` and the caller takes over after it."""
        now = census.layouts - census.by_square()[square]
        return now + sum(map(self.misses, answers(census, square)))
