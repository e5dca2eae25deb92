"""Advice built on the solver: hints that win, verdicts, and the way back from a lost game."""
