"""The playing table: opening a game, moving, undoing, winning and giving up."""
