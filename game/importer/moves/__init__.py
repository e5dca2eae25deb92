"""Reads the moves below a deal or a board, and plays them."""
