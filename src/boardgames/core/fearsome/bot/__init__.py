"""The computer players. The rules never import them.

`levels` is the way in. It calls `search`, which tries each move in `playouts` of the rest of the
round. They are played on `sketches`, which are quick stand-ins for positions, and `hunts` moves the
monster on those. The `evaluation` then judges the outcome by its `features` and their `weights`.
"""
