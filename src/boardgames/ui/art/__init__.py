"""Drawing in character cells: the canvas, the palette and big letters."""
