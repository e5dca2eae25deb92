"""The wording that the browser has too. `narration` fills it in here, and `sentences.js` there.

After a change, run ``python -m scripts.translations``.
"""

from game.language import Label, Message, Name, Noun, Plural, joining

NOUNS = {
    "card_A": Noun("ace of {suit}"),
    "card_2": Noun("two of {suit}"),
    "card_3": Noun("three of {suit}"),
    "card_4": Noun("four of {suit}"),
    "card_5": Noun("five of {suit}"),
    "card_6": Noun("six of {suit}"),
    "card_7": Noun("seven of {suit}"),
    "card_8": Noun("eight of {suit}"),
    "card_9": Noun("nine of {suit}"),
    "card_T": Noun("ten of {suit}"),
    "card_J": Noun("jack of {suit}"),
    "card_Q": Noun("queen of {suit}"),
    "card_K": Noun("king of {suit}"),
    "column": Noun("column {name}"),
    "cell": Noun("cell {name}"),
    # Translators: The four piles on which the suits are built up, also called the foundations.
    "home": Noun("home"),
    "deal": Noun("deal {deal}"),
    # Translators: As in "Eight Off deal 617".
    "titled_deal": Noun("{game} deal {deal}"),
    # Translators: Cards that were imported, and so have no deal number.
    "custom_board": Noun("custom deal"),
    "titled_board": Noun("{game} custom deal"),
    "daily": Noun("daily deal {day}"),
}

_NAMES: dict[str, Message | Label] = {
    "of_C": Label("in a card's name", "clubs"),
    "of_D": Label("in a card's name", "diamonds"),
    "of_H": Label("in a card's name", "hearts"),
    "of_S": Label("in a card's name", "spades"),
    "suit_C": Label("suit", "clubs"),
    "suit_D": Label("suit", "diamonds"),
    "suit_H": Label("suit", "hearts"),
    "suit_S": Label("suit", "spades"),
    "rank_A": Label("rank", "ace"),
    "rank_2": Label("rank", "two"),
    "rank_3": Label("rank", "three"),
    "rank_4": Label("rank", "four"),
    "rank_5": Label("rank", "five"),
    "rank_6": Label("rank", "six"),
    "rank_7": Label("rank", "seven"),
    "rank_8": Label("rank", "eight"),
    "rank_9": Label("rank", "nine"),
    "rank_T": Label("rank", "ten"),
    "rank_J": Label("rank", "jack"),
    "rank_Q": Label("rank", "queen"),
    "rank_K": Label("rank", "king"),
    "brief_card": Label("a card, in as few syllables as can be", "{rank} {suit}"),
    "card_at": Label("a card, for a screen reader", "{card}, {place}"),
    # Translators: The card at the end of a column, which nothing covers.
    "last_card_at": Label("a card, for a screen reader", "{card}, {place}, last"),
    "empty": Label("said of a pile, after its name", "empty"),
    "kings_only": Label("said of a pile, after its name", "empty, takes only a king"),
    "next": joining.NEXT,
    "and": joining.AND,
    "or": joining.OR,
    "then": joining.THEN,
}

_NARRATION: dict[str, Message | Label] = {
    "to_pile": Label("a move", "{card} to {pile}"),
    "to_home": Label("a move", "{card} home"),
    # Translators: {move} is like "seven of hearts to column 3".
    "moved": Message("{move:Name}."),
    "undone": Message("Undone: {move}."),
    "redone": Message("Redone: {move}."),
    "brief_move": Label("a move, in as few syllables as can be", "{card}, {pile}"),
    "restarted": Message(
        "Back at the start of this deal. Redo brings your moves back. "
        "Any other move starts a new try."
    ),
    # A card in the hand
    "selected": Message("{card:Name} selected."),
    "way_home": Label("where a card can go", "home"),
    "way_to_cell": Label("where a card can go", "to a free cell"),
    "way_to_column": Label("where a card can go", "to {pile}"),
    # Translators: {ways} is like "home, to a free cell or to column 3".
    "can_go": Message("It can go {ways}."),
    "run_can_go": Message("Its run can go {ways}."),
    "nowhere": Message("It has nowhere to go."),
    "choose_first": Message("Choose a card first, then where it should go."),
    "tap_a_card": Message("Choose a card, and it moves to the most likely place."),
    "cancelled": Message("Selection cancelled."),
    "pile_holds": Label("a pile, read aloud", "{pile:Name}: {cards}."),
    # A hint
    "advice_home": Message("Send the {card} home from {source}."),
    "advice_to_pile": Message("Move the {card} from {source} to {pile}."),
    "advice_for_run": Message("Move the {card} and the cards on it from {source} to {pile}."),
    # Translators: {advice} is a whole sentence, like "Move the ace of clubs from column 1 to…".
    "hint": Message("Hint: {advice}"),
    "unproved_hint": Message("This move is legal, but it may not lead to a win."),
    "brief_hint": Message("Hint: {move}."),
    "brief_unproved_hint": Message("Unchecked hint: {move}."),
    "press_hint_again": Message("Press Hint again to play this move."),
    "type_hint_again": Message("Type hint again to play this move."),
    # A replay
    # Translators: Where a replay or a solution has got to.
    "turn_of": Message("Turn {turn} of {last}."),
    # A new game
    "game_kept": Message("Your unfinished game is kept."),
    # How a game ends
    "won": Message("You won."),
    "stuck": Message("You are stuck: no legal move is left. Undo, restart or start a new game."),
    "stuck_at_once": Message("No card can move in this deal. That is bad luck: start a new game."),
    "back_and_forth": Message("The only moves left take one card back and forth."),
    # Refusals
    "already_home": Message("The {card} is home, and only Undo brings a card back."),
    "not_there": Message("The {card} is not in {source}."),
    "same_pile": Message("The {card} is already in {pile}."),
    "covered": Message("The {card} is covered. Move the cards on it first."),
    "no_such_pile": Message("This game has no {pile}."),
    "cell_taken": Message("{pile:Name} already holds the {last}."),
    "run_to_home": Message("Cards go home one at a time."),
    "run_to_cell": Message("A free cell holds only one card."),
    "not_next_home": Message("The {card} cannot go home yet: the {needed} is next."),
    # Translators: {taken} is two cards, like "six of hearts or six of diamonds".
    "does_not_fit": Message("The {card} cannot go on the {last}. Only the {taken} can."),
    "wrong_suit": Message(
        "The {card} cannot go on the {last}. Only the {taken} can, as this game builds by suit."
    ),
    "needs_a_king": Message("In this game only a king can start an empty column."),
    "on_an_ace": Message("The {card} cannot go on the {last}: nothing goes on an ace."),
    "no_place": Message("The {card} has nowhere to go."),
    "no_other_place": Message("The {card} has no other place to go."),
    "too_many_turns": Message(
        "This game has reached the limit of {most} turns. Undo and Restart still work."
    ),
    "nothing_to_undo": Message("There is nothing to undo."),
    "only_redo": Message("There is nothing to undo. Redo brings your moves back."),
    "nothing_to_redo": Message("There is nothing to redo."),
    "already_first": Message("You are already at the start of this deal."),
    "all_home": Message("Every card is already home."),
    "not_ready": Message("Not every card can go straight home yet."),
}

_BROWSER_ONLY: dict[str, Message | Label] = {
    # The hand and the keys
    "no_free_cell": Message("No cell is free."),
    "none_for_home": Message("No card can go home yet."),
    "which_pile": Message("Which pile?"),
    "not_a_pile": Message(
        "That is not a pile. After S, press a column’s number, a cell’s letter, or H."
    ),
    "nothing_read": Message("Nothing was read."),
    "no_message": Message("There is no message yet."),
    # The table
    "needed_marked": Message("The cards that go home next are marked."),
    "taps_one": Message("One tap moves a card. Tap it again for its next place, or drag it."),
    "taps_two": Message("Tap a card, then where it should go."),
    "paused": Message("Paused."),
    "resumed": Message("Resumed."),
    "is_paused": Message("The game is paused. Resume it to play."),
    "install_by_hand": Message(
        "To install it, press your browser’s Share button, then Add to Home Screen."
    ),
    "link_copied": Message("Link copied. It shows the same cards to everyone."),
    "link_selected": Message("The link is selected, ready to copy."),
    # The connection to the server
    "thinking": Message("Thinking…"),
    "line_down": Message(
        "The server cannot be reached. Your moves are kept on this device until it is back."
    ),
    "keep_page_open": Message("Keep this page open, as it cannot load again until then."),
    "all_saved": Message("All your moves are saved."),
    "connected": Message("Connected again."),
    "no_solver_here": Message("The solver is on the server, which cannot be reached."),
    "deal_needs_server": Message("Another game needs the server, which cannot be reached."),
    "needs_server": Message("That needs the server, which cannot be reached."),
    "new_game": Message("New game: {game}."),
    "daily_game": Message("Here is the daily deal."),
    "resumed_game": Message("Back in {game}, where you left it."),
    "resume": Label("button", "Resume {game}"),
    "as_saved": Message("This is your game as it was last saved."),
    "in_step": Message("This game is up to date with your other devices."),
    "waiting_shown": Message("Here is your game, with the moves that are not saved yet."),
    "waiting_saved": Message("Your moves in {game} are now saved."),
    # The settings page
    "waiting_sound_off": Label("a change that is not saved yet", "Sound off."),
    "waiting_sound_on": Label("a change that is not saved yet", "Sound back on."),
    "waiting_setting": Label("a change that is not saved yet", "A changed setting."),
    "waiting_grew": Message(
        "The list has grown, so nothing was done. Check it, then press the button again."
    ),
    "waiting_gone": Message("Everything is saved now."),
    "waiting_dropped": Message("The unsaved moves and changes have been discarded."),
}

PLURALS = {
    # Translators: The count is of the cards that move along with the one that is named.
    "run_to_pile": Plural(
        "{card} and {count} more card to {pile}", "{card} and {count} more cards to {pile}"
    ),
    # Translators: {cards} names from one to four cards. The count is how many.
    "auto_played": Plural("Then the {cards} went home.", "Then the {cards} went home."),
    "many_auto_played": Plural("Then {count} card went home.", "Then {count} cards went home."),
    "came_back": Plural("The {cards} came back from home.", "The {cards} came back from home."),
    "many_came_back": Plural(
        "{count} card came back from home.", "{count} cards came back from home."
    ),
    # Translators: Said aloud after a move, of the cards that then went home by themselves.
    "more_home": Plural("{count} more home.", "{count} more home."),
    "finished": Plural("{count} card went home.", "{count} cards went home."),
    "won_in": Plural(
        "You won in {count} move, with a score of {score}.",
        "You won in {count} moves, with a score of {score}.",
    ),
    "run_too_long": Plural(
        "That run has {count} card, and you can move only {room} at once.",
        "That run has {count} cards, and you can move only {room} at once.",
    ),
    "run_too_long_for_empty": Plural(
        "That run has {count} card, and you can move only {room} to an empty column.",
        "That run has {count} cards, and you can move only {room} to an empty column.",
    ),
    "unsaved": Plural("{count} move not saved yet", "{count} moves not saved yet"),
    "waiting_moves": Plural("{count} move in {game}.", "{count} moves in {game}."),
}

PHRASES = _NAMES | _NARRATION | _BROWSER_ONLY


def phrase(name: str, /, count: int = 0, **blanks: object) -> str:
    return PLURALS[name](count, **blanks) if name in PLURALS else PHRASES[name](**blanks)


def noun(name: str, /, **blanks: object) -> Name:
    return NOUNS[name](**blanks)
