// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": ",",
"nouns": {
"card_A": {
"name": "ace of {suit}"
},
"card_2": {
"name": "two of {suit}"
},
"card_3": {
"name": "three of {suit}"
},
"card_4": {
"name": "four of {suit}"
},
"card_5": {
"name": "five of {suit}"
},
"card_6": {
"name": "six of {suit}"
},
"card_7": {
"name": "seven of {suit}"
},
"card_8": {
"name": "eight of {suit}"
},
"card_9": {
"name": "nine of {suit}"
},
"card_T": {
"name": "ten of {suit}"
},
"card_J": {
"name": "jack of {suit}"
},
"card_Q": {
"name": "queen of {suit}"
},
"card_K": {
"name": "king of {suit}"
},
"column": {
"name": "column {name}"
},
"cell": {
"name": "cell {name}"
},
"home": {
"name": "home"
},
"deal": {
"name": "deal {deal}"
},
"titled_deal": {
"name": "{game} deal {deal}"
},
"custom_board": {
"name": "custom deal"
},
"titled_board": {
"name": "{game} custom deal"
},
"daily": {
"name": "daily deal {day}"
}
},
"phrases": {
"of_C": "clubs",
"of_D": "diamonds",
"of_H": "hearts",
"of_S": "spades",
"suit_C": "clubs",
"suit_D": "diamonds",
"suit_H": "hearts",
"suit_S": "spades",
"rank_A": "ace",
"rank_2": "two",
"rank_3": "three",
"rank_4": "four",
"rank_5": "five",
"rank_6": "six",
"rank_7": "seven",
"rank_8": "eight",
"rank_9": "nine",
"rank_T": "ten",
"rank_J": "jack",
"rank_Q": "queen",
"rank_K": "king",
"brief_card": "{rank} {suit}",
"card_at": "{card}, {place}",
"last_card_at": "{card}, {place}, last",
"empty": "empty",
"kings_only": "empty, takes only a king",
"next": "{first}, {second}",
"and": "{first} and {second}",
"or": "{first} or {second}",
"then": "{first} {second}",
"to_pile": "{card} to {pile}",
"to_home": "{card} home",
"moved": "{move:Name}.",
"undone": "Undone: {move}.",
"redone": "Redone: {move}.",
"brief_move": "{card}, {pile}",
"restarted": "Back at the start of this deal. Redo brings your moves back. Any other move starts a new try.",
"selected": "{card:Name} selected.",
"way_home": "home",
"way_to_cell": "to a free cell",
"way_to_column": "to {pile}",
"can_go": "It can go {ways}.",
"run_can_go": "Its run can go {ways}.",
"nowhere": "It has nowhere to go.",
"choose_first": "Choose a card first, then where it should go.",
"tap_a_card": "Choose a card, and it moves to the most likely place.",
"cancelled": "Selection cancelled.",
"pile_holds": "{pile:Name}: {cards}.",
"advice_home": "Send the {card} home from {source}.",
"advice_to_pile": "Move the {card} from {source} to {pile}.",
"advice_for_run": "Move the {card} and the cards on it from {source} to {pile}.",
"hint": "Hint: {advice}",
"unproved_hint": "This move is legal, but it may not lead to a win.",
"brief_hint": "Hint: {move}.",
"brief_unproved_hint": "Unchecked hint: {move}.",
"press_hint_again": "Press Hint again to play this move.",
"type_hint_again": "Type hint again to play this move.",
"turn_of": "Turn {turn} of {last}.",
"game_kept": "Your unfinished game is kept.",
"won": "You won.",
"stuck": "You are stuck: no legal move is left. Undo, restart or start a new game.",
"stuck_at_once": "No card can move in this deal. That is bad luck: start a new game.",
"back_and_forth": "The only moves left take one card back and forth.",
"already_home": "The {card} is home, and only Undo brings a card back.",
"not_there": "The {card} is not in {source}.",
"same_pile": "The {card} is already in {pile}.",
"covered": "The {card} is covered. Move the cards on it first.",
"no_such_pile": "This game has no {pile}.",
"cell_taken": "{pile:Name} already holds the {last}.",
"run_to_home": "Cards go home one at a time.",
"run_to_cell": "A free cell holds only one card.",
"not_next_home": "The {card} cannot go home yet: the {needed} is next.",
"does_not_fit": "The {card} cannot go on the {last}. Only the {taken} can.",
"wrong_suit": "The {card} cannot go on the {last}. Only the {taken} can, as this game builds by suit.",
"needs_a_king": "In this game only a king can start an empty column.",
"on_an_ace": "The {card} cannot go on the {last}: nothing goes on an ace.",
"no_place": "The {card} has nowhere to go.",
"no_other_place": "The {card} has no other place to go.",
"too_many_turns": "This game has reached the limit of {most} turns. Undo and Restart still work.",
"nothing_to_undo": "There is nothing to undo.",
"only_redo": "There is nothing to undo. Redo brings your moves back.",
"nothing_to_redo": "There is nothing to redo.",
"already_first": "You are already at the start of this deal.",
"all_home": "Every card is already home.",
"not_ready": "Not every card can go straight home yet.",
"no_free_cell": "No cell is free.",
"none_for_home": "No card can go home yet.",
"which_pile": "Which pile?",
"not_a_pile": "That is not a pile. After S, press a column’s number, a cell’s letter, or H.",
"nothing_read": "Nothing was read.",
"no_message": "There is no message yet.",
"needed_marked": "The cards that go home next are marked.",
"taps_one": "One tap moves a card. Tap it again for its next place, or drag it.",
"taps_two": "Tap a card, then where it should go.",
"paused": "Paused.",
"resumed": "Resumed.",
"is_paused": "The game is paused. Resume it to play.",
"install_by_hand": "To install it, press your browser’s Share button, then Add to Home Screen.",
"link_copied": "Link copied. It shows the same cards to everyone.",
"link_selected": "The link is selected, ready to copy.",
"thinking": "Thinking…",
"line_down": "The server cannot be reached. Your moves are kept on this device until it is back.",
"keep_page_open": "Keep this page open, as it cannot load again until then.",
"all_saved": "All your moves are saved.",
"connected": "Connected again.",
"no_solver_here": "The solver is on the server, which cannot be reached.",
"deal_needs_server": "Another game needs the server, which cannot be reached.",
"needs_server": "That needs the server, which cannot be reached.",
"new_game": "New game: {game}.",
"daily_game": "Here is the daily deal.",
"resumed_game": "Back in {game}, where you left it.",
"resume": "Resume {game}",
"as_saved": "This is your game as it was last saved.",
"in_step": "This game is up to date with your other devices.",
"waiting_shown": "Here is your game, with the moves that are not saved yet.",
"waiting_saved": "Your moves in {game} are now saved.",
"waiting_sound_off": "Sound off.",
"waiting_sound_on": "Sound back on.",
"waiting_setting": "A changed setting.",
"waiting_grew": "The list has grown, so nothing was done. Check it, then press the button again.",
"waiting_gone": "Everything is saved now.",
"waiting_dropped": "The unsaved moves and changes have been discarded."
},
"plurals": {
"run_to_pile": [
"{card} and {count} more card to {pile}",
"{card} and {count} more cards to {pile}"
],
"auto_played": [
"Then the {cards} went home.",
"Then the {cards} went home."
],
"many_auto_played": [
"Then {count} card went home.",
"Then {count} cards went home."
],
"came_back": [
"The {cards} came back from home.",
"The {cards} came back from home."
],
"many_came_back": [
"{count} card came back from home.",
"{count} cards came back from home."
],
"more_home": [
"{count} more home.",
"{count} more home."
],
"finished": [
"{count} card went home.",
"{count} cards went home."
],
"won_in": [
"You won in {count} move, with a score of {score}.",
"You won in {count} moves, with a score of {score}."
],
"run_too_long": [
"That run has {count} card, and you can move only {room} at once.",
"That run has {count} cards, and you can move only {room} at once."
],
"run_too_long_for_empty": [
"That run has {count} card, and you can move only {room} to an empty column.",
"That run has {count} cards, and you can move only {room} to an empty column."
],
"unsaved": [
"{count} move not saved yet",
"{count} moves not saved yet"
],
"waiting_moves": [
"{count} move in {game}.",
"{count} moves in {game}."
]
}
};

speak({ ...words, plural: (n) => (n != 1) });
