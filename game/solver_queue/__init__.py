"""How requests share the solver: its start-up, its queue and its time limits."""
