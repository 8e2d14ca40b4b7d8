"""The screens around the games: the menu, set-up, the lists, the rulebook and the dialogs."""
