"""Finds the boards that some lines of cards could be."""
