"""All that differs between the games, behind the one protocol in `protocol`."""
