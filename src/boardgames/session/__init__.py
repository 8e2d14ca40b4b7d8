"""One game in progress: its seats, its history, and who may look."""
