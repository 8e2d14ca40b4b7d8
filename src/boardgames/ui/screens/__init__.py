"""The screens that the games share."""
