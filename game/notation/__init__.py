"""Moves and boards, to and from text."""
