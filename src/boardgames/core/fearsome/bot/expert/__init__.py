"""The expert: a search of the round, judged by an evaluation that was fitted by self-play."""
