"""Collecting garbage between tests, which is much cheaper than Python's own timing."""

import gc


def collect_rarely():
    """Look for garbage unasked only when there may be tens of megabytes of it."""
    gc.set_threshold(500_000)


def sweep():
    """Collect what is garbage now, and never look again at what is left."""
    gc.collect()
    gc.freeze()
