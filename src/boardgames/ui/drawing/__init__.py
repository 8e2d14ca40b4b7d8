"""A canvas of half-block pixels and text, and the tools that draw on it."""
