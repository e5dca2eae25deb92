"""What each kind of mistake is called, and the advice against it."""

from typing import NamedTuple

from game.language import Label, Message
from game.review.themes import Theme


class About(NamedTuple):
    name: Label
    advice: Message
    habit: Label


THEMES = {
    Theme.CELL: About(
        Label("title of a lesson or puzzle", "Keep a cell free"),
        Message("A free cell is easy to fill and hard to empty. Save it until you need it."),
        Label("a kind of mistake", "Filling a free cell too soon"),
    ),
    Theme.COLUMN: About(
        Label("title of a lesson or puzzle", "Empty a column"),
        Message("An empty column gives you the most room. Make one, and do not waste it."),
        Label("a kind of mistake", "Missing or wasting an empty column"),
    ),
    Theme.BURY: About(
        Label("title of a lesson or puzzle", "Do not bury low cards"),
        Message("Before you add to a column, check it for aces and other low cards."),
        Label("a kind of mistake", "Burying a low card"),
    ),
    Theme.HOME: About(
        Label("title of a lesson or puzzle", "Do not rush cards home"),
        Message("You may still need a card in its column: a black 3 can hold a red 2."),
        Label("a kind of mistake", "Sending a card home too soon"),
    ),
    Theme.ORDER: About(
        Label("title of a lesson or puzzle", "Move in the right order"),
        Message("When you want to make two moves, check which must come first."),
        Label("a kind of mistake", "Making two moves in the wrong order"),
    ),
    Theme.BLOCK: About(
        Label("title of a lesson or puzzle", "Do not block a move"),
        Message("One move can take the card or the place that your next moves need."),
        Label("a kind of mistake", "Blocking a move that you needed"),
    ),
}
