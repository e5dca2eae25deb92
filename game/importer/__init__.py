"""Starts a game from whatever a player pastes or uploads.

`games.parse_game` takes a paste through these steps:

1. `text/` strips quotes, markup and JSON, and leaves numbered lines of words.
2. The start of the game is found, by `boards/` if cards are shown, and else by `named_games` from
   a Deal ID or a link. There may be several candidates. `game_options` reads which game the text
   says it is, and `which_game` tells that from a board where it does not.
3. `moves/` reads the lines that are left, and plays them from each candidate.
4. `ranking` picks the likeliest `Reading`, and keeps the others as its alternatives.

`messages` tells the player what was chosen or skipped, and `errors` why a text was refused.
"""
