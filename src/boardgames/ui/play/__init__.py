"""The screens that show a board: a game, a lesson, a replay, and what comes over them."""
