"""Fearsome Floors between its engine and the front ends."""

from boardgames.words import gettext

TITLE = gettext("Fearsome Floors")
BLURB = gettext("Race past the monster, for 2 to 7")
