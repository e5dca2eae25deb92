"""Reads a game from whatever a player pastes: a Deal ID, a link, a board or moves."""
