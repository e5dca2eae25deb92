from tests.support.games import DEAD_END


def test_a_hint_marks_a_move_that_the_rules_accept_and_does_not_make_it(player):
    start = player.start("617")
    page = player.post("/hint/")
    card, pile = page["hint"].split()
    assert (page.piles, page["moves"]) == (start.piles, "0")
    assert len(page.having("data-hinted")) == 2
    assert player.post("/move/", card=card, to=pile)["outcome"] == "moved"


def test_without_javascript_the_hint_is_marked_on_the_page(player):
    player.get("/deal/617/")
    page = player.post("/hint/", htmx=False)
    assert page["deal"] == "617"
    assert page["hint"].split()[0] in [each.get("data-card") for each in page.having("data-hinted")]


def test_a_stuck_game_has_no_hint(player):
    player.start("1", DEAD_END)
    assert player.post("/hint/")["hint"] is None
