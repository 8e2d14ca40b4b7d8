"""The full-screen front end: a Textual app."""
