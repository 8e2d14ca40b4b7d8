"""All that differs between the games, behind the one protocol in `protocol`."""

from pathlib import Path

ASSETS = Path(__file__).parents[1] / "assets"
