"""Pure rules: the standard library only, no I/O, no clock and no global randomness."""
