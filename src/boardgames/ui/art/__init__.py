"""Drawing in character cells: the canvas, its colours, sprites, faces and big letters."""
