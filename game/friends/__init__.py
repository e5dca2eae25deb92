"""A win sent to a friend as a challenge, and both results afterwards."""
