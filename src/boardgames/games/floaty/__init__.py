"""Floaty Fight! between its engine and the front ends."""

from boardgames.words import gettext

TITLE = gettext("Floaty Fight!")
BLURB = gettext("Hide-and-seek in the pool, for two")
