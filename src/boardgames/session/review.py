"""Working out a review a little at a time."""

from boardgames.games.review import Review, Reviewing


class ReviewJob:
    """It shares nothing that changes, so any thread can step it. To cancel it, stop stepping."""

    def __init__(self, reviewing: Reviewing) -> None:
        self._reviewing = reviewing
        self.progress = 0.0
        self.review: Review | None = None

    def step(self) -> Review | None:
        """Do a moment's work. Gives the review once `progress` has come to 1."""
        if self.review is None:
            try:
                self.progress = next(self._reviewing)
            except StopIteration as end:
                self.review, self.progress = end.value, 1.0
        return self.review

    def finish(self) -> Review:
        while (review := self.step()) is None:
            pass
        return review
