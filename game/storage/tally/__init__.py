"""Running figures over a player's records, of a bounded size however many games there are."""
