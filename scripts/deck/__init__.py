"""Draws the deck. Run ``python -m scripts.deck`` to rewrite ``static/cards.svg``."""
