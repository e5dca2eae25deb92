"""The searches that Numba compiles. `driver` is the way in, and `compiler` builds them.

All compiled code must be in this folder, as only edits here make a new cache.
"""
