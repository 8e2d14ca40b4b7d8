"""The full-screen front end. Pages paint whole frames, and one Textual widget shows them."""
