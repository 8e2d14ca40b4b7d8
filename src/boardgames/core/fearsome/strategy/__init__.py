"""How the computer players think. Scores are whole numbers, so every machine agrees on them."""
