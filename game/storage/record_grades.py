"""The grade in a game's record, which is noted when a page first asks for it."""

from game.grades import Grade
from game.history import Game
from game.storage.browser import Browser


def note_grade(browser: Browser, game: Game, grade: Grade) -> None:
    """A game with no record gets none, and a grade that is already there stands."""
    if game.recorded:
        browser.records.note({game.record_id: {"grade": grade.value}})
