import pytest

from game import questions


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("read a", "Cell a: three of diamonds."),
        ("Read 6.", "Column 6: seven of hearts, queen of clubs, ace of spades, ace of clubs, two"),
        ("read home", "Home: no clubs, no diamonds, no hearts, no spades."),
        ("find 7h", "The seven of hearts is in column 6, under 4 cards."),
        ("FIND 10♣", "The ten of clubs is in column 8, last."),
        ("next", "The ace of clubs is in column 6, under 1 card. The ace of diamonds"),
        ("moves", "8 moves: 1b, six of spades to cell b; "),
        (" 3 B ", "Two of hearts to cell b."),
        ("undo", "Undone: three of diamonds to cell a."),
        ("find zz", "Find which card?"),
        ("12", "The six of spades cannot go on"),
    ],
)
def test_the_field_takes_moves_and_questions(player, typed, answer):
    player.start("1", "6a")
    assert player.post("/command/", command=typed, htmx=False).status.startswith(answer)


def test_every_example_in_the_help_works(player):
    player.start("1")
    help_text = player.post("/command/", command="help").status
    for question in questions.QUESTIONS.values():
        assert question.example in help_text
        assert player.post("/command/", command=question.example)["outcome"] == "answered"


def test_what_was_typed_stays_text(player):
    player.start("1")
    page = player.post("/command/", command="<b id=x>{{7*7}}")
    assert "“<b id=x>{{7*7}}” is not a move" in page.status
