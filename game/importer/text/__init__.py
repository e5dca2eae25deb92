"""Cleans a paste into lines, and tells what kind of thing a line or a word is."""
