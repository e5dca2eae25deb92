"""The wording of play. `narration` fills it in on the server, and `sentences.js` in the browser.

After a change, run ``python -m scripts.tables``. A blank takes a name and nothing more.
"""

NARRATION = {
    # A turn
    "run": "{card} and {more}",
    "to_pile": "{cards} to {pile}",
    "to_home": "{cards} home",
    "named": "the {cards}",
    "auto_played": "then {cards} went home",
    "undone": "undone: {move}",
    "undone_with": "undone: {move}, with {cards} back from home",
    "redone": "redone: {turn}",
    "more_home": "{count} more home.",
    "finished": "{cards} went home.",
    "restarted": "Back at the first position. Redo repeats your moves; a move begins a new try.",
    # A card in the hand
    "selected": "{card} selected",
    "way_home": "home",
    "way_to_cell": "to a free cell",
    "way_to_column": "to {pile}",
    "can_go": "It can go {ways}.",
    "run_can_go": "Its run can go {ways}.",
    "nowhere": "It has nowhere to go.",
    "choose_first": "Choose a card first, then where it should go.",
    "tap_a_card": "Choose a card first, and it makes its natural move.",
    "cancelled": "Selection cancelled.",
    # A hint
    "run_headed_by": "run headed by the {card}",
    "advice_home": "send the {cards} home from {source}",
    "advice_to_pile": "move the {cards} from {source} to {pile}",
    "unproved_hint": "Hint: {advice}. {why} This move is legal, but promises nothing.",
    "brief_unproved_hint": "unproved hint",
    "press_hint_again": "Press Hint again to play it",
    "type_hint_again": "Type hint again to play it",
    # A new game
    "game_kept": "Your unfinished game is kept.",
    # An empty pile
    "empty": "empty",
    "kings_only": "empty, takes only a king",
    # How a game ends
    "won_in": "You won in {moves}, with a score of {score}.",
    "won": "You won.",
    "stuck": "You are stuck: no legal move is left. Undo, restart or start a new game.",
    "stuck_at_once": "This game is stuck from the start, through no fault of yours. Deal another.",
    "back_and_forth": "The only moves left shuttle a card back and forth.",
    # Refusals
    "already_home": "The {card} is home, and only Undo brings a card back.",
    "not_there": "The {card} is not in {source}.",
    "same_pile": "The {card} is already in {pile}.",
    "covered": "The {card} is covered by cards that do not form a run with it.",
    "no_such_pile": "This game has no {pile}.",
    "cell_taken": "{pile} already holds the {last}.",
    "run_to_home": "That run has {length} cards; cards go home one at a time.",
    "run_to_cell": "That run has {length} cards; a cell holds only one.",
    "not_next_home": "The {card} cannot go home yet: the {needed} is next.",
    "does_not_fit": "The {card} cannot go on the {last}, which takes {taken}.",
    "own_suit": "only the {card}: this game builds by suit",
    "needs_a_king": "In this game an empty column takes only a king, or a run led by one.",
    "on_an_ace": "The {card} cannot go on the {last}: nothing goes on an ace.",
    "run_too_long": "That run has {length} cards; there is room to move {room}.",
    "run_too_long_for_empty": (
        "That run has {length} cards; there is room to move {room} into an empty column."
    ),
    "no_place": "The {card} has nowhere to go.",
    "no_other_place": "The {card} has no other place to go.",
    "too_many_turns": "A game holds at most {most} turns. Undo and Restart still work.",
    "nothing_to_undo": "There is nothing to undo.",
    "only_redo": "There is nothing to undo. Redo brings your moves back.",
    "nothing_to_redo": "There is nothing to redo.",
    "already_first": "This is already the first position.",
    "all_home": "Every card is already home.",
    "not_ready": "Not every card can go straight home yet.",
}

BROWSER_ONLY = {
    # The hand and the keys
    "no_free_cell": "No cell is free.",
    "none_for_home": "No card can go home yet.",
    "which_pile": "Which pile?",
    "pile_holds": "{pile}: {cards}.",
    "not_a_pile": "That is no pile. After S, press a column's number, a cell's letter, or H.",
    "nothing_read": "Nothing was read.",
    "no_message": "There is no message yet.",
    # The table
    "needed_marked": "The cards needed home next are marked.",
    "taps_one": "One tap moves a card. Tap it again for its next place, or drag it.",
    "taps_two": "Tap a card, then where it should go.",
    "paused": "Paused.",
    "resumed": "Resumed.",
    "is_paused": "The game is paused. Resume it to play.",
    "install_by_hand": "To install it, press your browser's Share button, then Add to Home Screen.",
    "link_copied": "Link copied. It shows the same cards to everyone.",
    "link_selected": "The link is selected, ready to copy.",
    # The line to the server
    "thinking": "Thinking…",
    "unsaved": "{moves} not saved yet",
    "line_down": (
        "The server cannot be reached. Your moves are kept on this device until it is back."
    ),
    "keep_page_open": "Keep this page open, as it cannot load again until then.",
    "all_saved": "All your moves are saved.",
    "connected": "Connected again.",
    "no_solver_here": "The solver is on the server, which cannot be reached.",
    "deal_needs_server": "Another game needs the server, which cannot be reached.",
    "needs_server": "That needs the server, which cannot be reached.",
    "new_game": "New game: {game}.",
    "daily": "daily {day}",
    "daily_game": "Here is the daily deal.",
    "resumed_game": "Back at {game}.",
    "resume": "Resume {game}",
    "as_saved": "This is your game as saved.",
    "in_step": "In step with your other devices.",
    "waiting_shown": "Here is your game, with the moves that were waiting to be saved.",
    "waiting_saved": "The moves that were waiting are saved ({game}).",
    # The settings page
    "deal": "deal {deal}",
    "custom_board": "custom board",
    "waiting_moves": "{moves} ({game}).",
    "waiting_sound_off": "Mute.",
    "waiting_sound_on": "Sound back on.",
    "waiting_setting": "A change of setting.",
    "waiting_grew": "More is waiting now, so nothing was done. Check the list, then press again.",
    "waiting_gone": "Nothing is waiting any more.",
    "waiting_dropped": "What was waiting to be saved has been dropped.",
}

PHRASES = NARRATION | BROWSER_ONLY


def phrase(name: str, /, **blanks: object) -> str:
    return PHRASES[name].format_map(blanks)
