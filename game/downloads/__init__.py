"""Download my data, and loading that file in another browser."""
