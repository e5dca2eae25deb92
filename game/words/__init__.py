"""Sentences about cards, moves and challenges, which several features use."""
