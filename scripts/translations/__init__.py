"""Keeps the catalogues in `game/locale/` in step with the code. It needs no gettext programs."""
