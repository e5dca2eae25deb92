"""Links, text and pictures that carry a game elsewhere, and the page that plays a replay."""
