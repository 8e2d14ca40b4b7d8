"""What is worked out about a game: hints, reviews, puzzle makers and solvers. It has no words."""
