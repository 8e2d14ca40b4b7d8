"""Files: saved games, settings, progress and scores."""
